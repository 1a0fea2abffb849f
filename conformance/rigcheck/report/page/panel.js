// One case of one agent, in a panel.

const accountsOf = new Map();
const WORDS = {
  model: "The model",
  checking: "Checking",
  diff: "Difference",
  stderr: "Standard error",
  helper: "The helper",
  shared: "At first",
  alone: "Alone",
};
const IN_PROSE = ["hint", "helper", "inferred", "shared", "alone"];

/** A run's transcripts are read only when one is wanted. */
function account(result) {
  const { run } = result;
  if (!accountsOf.has(run))
    accountsOf.set(run, parsed(document.querySelectorAll("template.accounts")[runs.indexOf(run)]));
  return accountsOf.get(run)[result.id];
}

function panel(result, close) {
  const { seconds, sections, run: command, repro } = account(result);
  const text = sections.find(([label]) => label === result.level)?.[1];
  const told = sections.filter(([label]) => label !== result.level);
  // The commands stand above the long parts, except where those belong to one of two attempts.
  const long = result.intermittent
    ? []
    : told.filter(([label]) => ["transcript", "helper", "stderr"].includes(label));
  const siblings = byRequirement.get(result.requirement).filter((other) => other.run === result.run);
  return [
    el(
      "div",
      { class: "top" },
      el(
        "h2",
        { id: "panel-title" },
        el("small", {}, result.run.label),
        result.requirement,
        " ",
        tag(result.level),
      ),
      el("button", { type: "button", click: close, autofocus: "autofocus" }, "Close"),
    ),
    el(
      "div",
      { class: "body", tabindex: "0", role: "region", "aria-label": "The case" },
      el("p", { class: "text" }, prose(text)),
      switcher("Cases", siblings, result, (other) => other.name),
      switcher("Agents", byCase.get(result.id), result, (other) => other.run.key),
      el(
        "h3",
        {},
        tag(result.verdict, result.verdict),
        result.heading === "NEW" && tag("new", "new"),
        marks([result]).map((mark) => tag(mark, "doubt")),
        el("span", {}, result.name),
        el("small", {}, `${seconds.toFixed(2)} s`),
      ),
      result.listed &&
        el(
          "p",
          { class: "note" },
          el("b", {}, `The baseline says ${result.listed.verdict}. `),
          prose(result.listed.reason),
        ),
      result.heading === "NOW_PASSING" && el("p", { class: "note" }, prose(stale)),
      labelled(told.filter((section) => !long.includes(section))),
      result.verdict === "unsupported" && whatToAdd(result),
      el("h4", {}, "Run it again"),
      copyable(command, "the command"),
      repro && [
        el("h4", {}, "Hand it on"),
        el("p", { class: "muted" }, "For a headless case, this writes a script that needs no rigcheck."),
        copyable(repro, "this line"),
      ],
      labelled(long),
    ),
  ];
}

function switcher(title, choices, chosen, nameOf) {
  const link = (other) =>
    el(
      "a",
      { href: caseAddress(other), "aria-current": other === chosen && "true", "data-keeps-focus": title },
      sign(other.verdict),
      nameOf(other),
    );
  return (
    choices.length > 1 &&
    el("nav", { "aria-label": title }, el("span", {}, title), el("div", {}, choices.map(link)))
  );
}

function whatToAdd({ needs, lacked }) {
  if (lacked.length && !lacked[0].startsWith("wire.")) {
    return el(
      "p",
      { class: "note" },
      prose(
        `The adapter lists \`${lacked[0]}\` under \`lacks\`, so this case does not count. There is nothing to add.`,
      ),
    );
  }
  return needs.map((feature) => [
    el("h4", {}, "Add ", el("code", {}, feature), " to the adapter"),
    remedies[feature].about && el("p", { class: "muted" }, prose(remedies[feature].about)),
    remedy(feature),
  ]);
}

function labelled(sections) {
  const rows = sections.map(([label, content]) =>
    el(
      "div",
      { class: `of-${label}` },
      el("dt", {}, WORDS[label] ?? label),
      el("dd", {}, body(label, content)),
    ),
  );
  return rows.length > 0 && el("dl", {}, rows);
}

function body(label, content) {
  if (label === "transcript") {
    return el(
      "ol",
      {},
      content.map(([who, text]) => el("li", { class: `by-${who}` }, el("b", {}, who), entry(text))),
    );
  }
  if (label === "diff") {
    const kinds = { "-": "expected", "+": "unexpected", "@": "muted" };
    return el(
      "pre",
      {},
      content.split("\n").map((line) => el("span", { class: kinds[line[0]] }, `${line}\n`)),
    );
  }
  return IN_PROSE.includes(label) ? prose(content) : el("pre", {}, content);
}

/** A long entry is folded, so that the order of events stays in view. */
function entry(text) {
  const start = text.split("\n").slice(0, 5).join("\n").slice(0, 400);
  const shown = el("pre", {}, text);
  if (text.length - start.length < 80) return shown;
  shown.textContent = `${start}…`;
  function unfold({ target }) {
    const open = target.getAttribute("aria-expanded") === "false";
    shown.textContent = open ? text : `${start}…`;
    target.setAttribute("aria-expanded", open);
    target.textContent = open ? "Show less" : "Show all";
  }
  return el(
    "div",
    {},
    shown,
    el("button", { type: "button", click: unfold, "aria-expanded": "false" }, "Show all"),
  );
}
