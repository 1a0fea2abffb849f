// The three lists: what to fix in the agent, what to add to its adapter, and every requirement.

const differs = (result) => byCase.get(result.id).some((other) => other.verdict !== result.verdict);
const inArea = (area, chosen) => `${area}.`.startsWith(`${chosen}.`);

function filtered({ q, agent, area, level, verdict, differs: onlyDifferences }) {
  const words = q.replaceAll("`", "").toLowerCase().split(/\s+/);
  return results.filter(
    (result) =>
      (!agent || result.run.key === agent) &&
      (!area || inArea(result.area, area)) &&
      (!level || result.level === level) &&
      (!verdict || [result.verdict, result.heading?.toLowerCase(), ...marks([result])].includes(verdict)) &&
      (!onlyDifferences || differs(result)) &&
      words.every((word) => result.words.includes(word)),
  );
}

const agentName = (run, filters) =>
  runs.length > 1 && !filters.agent && el("span", { class: "agent" }, run.key);
const heading = (title, number, note) => [
  el("h3", {}, title, " ", el("span", { class: "number" }, number)),
  note && el("p", { class: "muted" }, prose(note)),
];

function toFix(shown, filters) {
  const found = grouped(shown, (result) => result.heading);
  return headings
    .filter(({ key }) => found.has(key))
    .map(({ key, title, note }) => {
      const causes = grouped(found.get(key), (result) =>
        JSON.stringify([result.run.key, result.cause, result.listed?.reason]),
      );
      const mustsFirst = [...causes.values()].sort((a, b) => a[0].level.localeCompare(b[0].level));
      const rows = mustsFirst.map((group) => el("li", {}, problem(group, filters)));
      return el(
        "section",
        {},
        heading(title, found.get(key).length, note),
        el("ul", { class: "rows" }, rows),
      );
    });
}

function problem(group, filters) {
  const [first] = group;
  const oneRequirement = group.every((result) => result.requirement === first.requirement);
  const names = group
    .slice(0, 3)
    .map((result) => (oneRequirement ? result.name : result.id))
    .join(", ");
  const listed = ["KNOWN", "NOW_PASSING"].includes(first.heading);
  return el(
    "a",
    { href: caseAddress(first) },
    sign(first.verdict),
    el(
      "span",
      { class: "title" },
      agentName(first.run, filters),
      el("b", {}, oneRequirement ? first.requirement : count(group.length)),
      oneRequirement && tag(first.level),
      marks(group).map((mark) => tag(mark, "doubt")),
      el("span", { class: "muted" }, names, group.length > 3 && ` and ${group.length - 3} more`),
    ),
    oneRequirement && el("span", {}, prose(texts[first.requirement])),
    el("span", { class: "seen" }, listed ? prose(first.listed.reason) : first.headline),
  );
}

function toMap(shown, filters) {
  const gaps = (lacked) =>
    [
      ...grouped(
        shown.filter((result) => Boolean(result.lacked.length) === lacked),
        (result) => result.run,
      ),
    ].flatMap(([run, own]) => {
      const wants = own.flatMap((result) => {
        const features = lacked ? result.lacked.slice(0, 1) : result.needs;
        return features.length ? features.map((feature) => ({ feature, result })) : [{ result }];
      });
      return [...grouped(wants, ({ feature, result }) => feature ?? result.headline).values()]
        .sort((a, b) => b.length - a.length)
        .map((group) =>
          gap(
            group[0].feature,
            group.map(({ result }) => result),
            lacked,
            agentName(run, filters),
          ),
        );
    });
  return [
    [
      "Not mapped",
      gaps(false),
      "Open one to see what to add to the adapter. Words in capitals there are for you to fill in.",
    ],
    [
      "Lacked",
      gaps(true),
      "These cases do not count, since the adapter lists what they need under `lacks`, or they are for another wire.",
    ],
  ].map(
    ([title, rows, note]) =>
      rows.length > 0 &&
      el("section", {}, heading(title, rows.length, note), el("ul", { class: "rows" }, rows)),
  );
}

function gap(feature, cases, lacked, agent) {
  const [first] = cases;
  const summary = el(
    "summary",
    {},
    el(
      "span",
      { class: "title" },
      agent,
      el("b", {}, feature ?? first.headline),
      el("span", { class: "muted" }, count(cases.length)),
    ),
    el("span", {}, prose(feature ? remedies[feature]?.about : first.hint)),
  );
  // Filled when opened, since twelve agents have thousands of these.
  const fill = ({ target }) =>
    target.children.length === 1 &&
    target.append(
      el(
        "div",
        {},
        feature && !lacked && remedy(feature),
        el(
          "ul",
          { class: "ids" },
          cases.map((result) => el("li", {}, el("a", { href: caseAddress(result) }, result.id))),
        ),
      ),
    );
  return el("li", {}, el("details", { toggle: fill }, summary));
}

const inWords = (verdict) => (verdict === "absent" ? "not run" : verdict);

function everything(shown, filters) {
  const columns = runs.filter((run) => !filters.agent || run.key === filters.agent);
  const areas = [...grouped(shown, (result) => result.area)].sort(([a], [b]) => a.localeCompare(b));
  const bodies = areas.map(([area, own]) =>
    el(
      "tbody",
      {},
      el("tr", { class: "area" }, el("th", { scope: "rowgroup", colspan: columns.length + 1 }, area)),
      [...grouped(own, (result) => result.requirement).values()].map((matching) =>
        matrixRow(matching, columns),
      ),
    ),
  );
  const names = columns.map((run) => el("th", { scope: "col", title: run.label }, el("div", {}, run.key)));
  const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Requirement"), names));
  const key = [
    ...GRAVEST_FIRST.map((verdict) => `${SIGNS[verdict]} ${inWords(verdict)}`),
    "? intermittent or inferred",
    "2/5 of the requirement's cases",
  ];
  const caption = el(
    "caption",
    {},
    key.map((words) => [el("span", {}, words), " "]),
  );
  return el("table", { style: `--runs: ${columns.length}`, keydown: moveInTable }, caption, head, bodies);
}

/** A cell counts every case of its requirement, so that no filter can make it look better than it is. */
function matrixRow(matching, columns) {
  const { requirement, level, area } = matching[0];
  const all = byRequirement.get(requirement);
  const cases = new Set(all.map((result) => result.id)).size;
  const title = el("a", { href: caseAddress(gravest(matching)) }, requirement.slice(area.length + 1));
  const cells = columns.map((run) => {
    const [own, wanted] = [all, matching].map((some) => some.filter((result) => result.run === run));
    return el(
      "td",
      {},
      own.length
        ? cell(own, cases, gravest(wanted.length ? wanted : own))
        : el("span", { class: "absent" }, el("i", {}, run.key), "not run"),
    );
  });
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, title, " ", tag(level), el("small", {}, prose(texts[requirement]))),
    cells,
  );
}

function cell(own, cases, opens) {
  const counts = { absent: cases - own.length };
  for (const { verdict } of own) counts[verdict] = (counts[verdict] ?? 0) + 1;
  const present = GRAVEST_FIRST.filter((verdict) => counts[verdict]);
  const [verdict] = present;
  const doubts = marks(own);
  const title = [...present.map((each) => `${counts[each]} ${inWords(each)}`), ...doubts].join(", ");
  const isNew = own.some((result) => result.heading === "NEW");
  const label = `${opens.run.key}: ${title}${isNew ? ", some newly" : ""}`;
  return el(
    "a",
    {
      class: verdict + (isNew ? " new" : ""),
      href: caseAddress(opens),
      title,
      "aria-label": label,
      tabindex: "-1",
    },
    el("i", {}, opens.run.key),
    SIGNS[verdict] +
      (counts[verdict] < cases ? ` ${counts[verdict]}/${cases}` : "") +
      (doubts.length ? " ?" : ""),
  );
}

/** Tab stops once in each row, and the arrows reach the cells. */
function moveInTable(event) {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const from = event.target.closest("td, th");
  if (!step || !from || event.altKey || event.metaKey) return;
  const { rows } = event.currentTarget;
  let [x, y] = [from.cellIndex + step[0], from.parentElement.rowIndex + step[1]];
  for (; rows[y] && x >= 0 && x < rows[0].cells.length; x += step[0], y += step[1]) {
    const link = rows[y].cells[x]?.querySelector("a");
    if (link) {
      event.preventDefault();
      return link.focus();
    }
  }
}

const VIEWS = [
  {
    key: "fix",
    title: "To fix",
    holds: (result) => result.heading && result.heading !== "UNSUPPORTED",
    render: toFix,
  },
  {
    key: "adapter",
    title: "Adapter gaps",
    holds: (result) => result.verdict === "unsupported",
    render: toMap,
  },
  { key: "all", title: "All cases", holds: () => true, render: everything },
];
