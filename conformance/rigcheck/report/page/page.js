// Makes the page show what the address says, and turns what the user does into a new address.

const [form, dialog, list, overview, cases] = ["#filters", "dialog", "#list", "#overview", "#cases"].map(
  find,
);
const reportTitle = document.title;
const ROW_TITLE_PIXELS = 300;
const CELL_PIXELS = 68;
let listed = null;
let typing = false;

function show() {
  state = readAddress();
  const wanted = JSON.stringify({ ...state, case: "", of: "" });
  const open = chosenCase();
  // The list stays as it is under the panel, so that closing returns to the same place in it.
  if (wanted !== listed) showList();
  listed = wanted;
  showNotes(open);
  showProfile();
  showPanel(open);
}

function chosenCase() {
  const found = byCase.get(state.case) ?? byRequirement.get(state.case) ?? [];
  const key = state.of || state.agent;
  const own = found.filter((result) => !key || result.run.key === key);
  return own.length ? gravest(own) : null;
}

/** Those of the address that the form can hold. A link from another report may have others. */
function filters() {
  const offered = (key) =>
    !form.elements[key].options || [...form.elements[key].options].some(({ value }) => value === state[key]);
  return Object.fromEntries(FILTERS.map((key) => [key, offered(key) ? state[key] : ""]));
}

function showList() {
  const chosen = filters();
  for (const [key, value] of Object.entries(chosen))
    form.elements[key][key === "differs" ? "checked" : "value"] = value;
  form.querySelector("[type=reset]").disabled = !FILTERS.some((key) => state[key]);
  const shown = filtered(chosen);
  const views = VIEWS.map((view) => ({ ...view, results: shown.filter(view.holds) }));
  // Without a choice: the first list that has anything, except that a verdict is looked for in all cases.
  const fitting = { pass: "all", inferred: "all", unsupported: "adapter" }[chosen.verdict];
  const view =
    views.find(({ key }) => key === (state.view || fitting)) ??
    views.find(({ results }) => results.length) ??
    views[0];
  const tab = ({ key, title, results }) =>
    el(
      "a",
      {
        href: address({ view: key, case: "", of: "" }),
        "aria-current": key === view.key && "true",
        "data-keeps-focus": "view",
      },
      title,
      " ",
      el("span", { class: "number" }, results.length),
    );
  find("#views").replaceChildren(...views.map(tab));
  find("#shown").textContent = `${view.title}: ${count(view.results.length)}`;
  list.replaceChildren(
    el("div", {}, view.results.length ? view.render(view.results, chosen) : nothing(shown)),
  );
  fitTable();
}

function nothing(shown) {
  const link = (changes, text) => el("a", { href: address({ ...changes, case: "", of: "" }) }, text);
  return el(
    "p",
    { class: "nothing" },
    shown.length
      ? ["Nothing is in this list. ", link({ view: "all" }, `See all ${count(shown.length)}`)]
      : ["No case matches. ", link(NO_FILTERS, "Clear the filters")],
  );
}

function showNotes(open) {
  const chosen = filters();
  const unknown = FILTERS.filter((key) => chosen[key] !== state[key]).map((key) => `${key} ${state[key]}`);
  if (state.case && !open) unknown.push(`case ${state.case}${state.of && ` for ${state.of}`}`);
  const notes = unknown.map((what) => el("p", { class: "warning" }, `This report has no ${what}.`));
  for (const run of runs.filter(({ key }) => !chosen.agent || key === chosen.agent)) {
    const area = (chosen.agent || runs.length === 1) && chosen.area && run.areas[chosen.area];
    if (area) {
      const lead = area.status === "incomplete" ? "To complete it, " : "";
      notes.push(
        el(
          "p",
          { class: "note" },
          el("b", {}, `${run.label}, ${chosen.area}: `),
          tag(area.status, area.status),
          " ",
          lead,
          prose(area.remark),
        ),
      );
    }
    if (run.gone.length) {
      notes.push(
        el(
          "p",
          { class: "warning" },
          el("b", {}, `${run.label}: `),
          `Not in the spec: ${run.gone.join(", ")}. `,
          prose(stale),
        ),
      );
    }
  }
  find("#notes").replaceChildren(...notes);
}

function showProfile() {
  const buttons = [...overview.querySelectorAll("nav button")];
  const named = (name) => buttons.find(({ value }) => value === name);
  const profile = (named(state.profile) ?? named(state.area.split(".")[0]) ?? buttons[0])?.value;
  for (const button of buttons) button.setAttribute("aria-pressed", button.value === profile);
  for (const part of overview.querySelectorAll("[data-profile]"))
    part.toggleAttribute("data-elsewhere", part.dataset.profile !== profile);
  overview.style.setProperty(
    "--areas",
    overview.querySelectorAll(".columns ul:not([data-elsewhere]) li").length,
  );
}

function showPanel(result) {
  document.title = result ? `${result.id}, ${result.run.label}` : reportTitle;
  if (!result) return dialog.close();
  dialog.replaceChildren(...panel(result, closePanel));
  if (!dialog.open) dialog.showModal();
  else dialog.querySelector("button").focus();
}

function closePanel() {
  go(address({ case: "", of: "" }));
}

function fitTable() {
  const table = list.querySelector("table");
  table?.classList.toggle(
    "stacked",
    list.clientWidth < ROW_TITLE_PIXELS + CELL_PIXELS * (table.rows[0].cells.length - 1),
  );
}

function goToCases() {
  cases.focus({ preventScroll: true });
  cases.scrollIntoView();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const href = link.getAttribute("href");
  const given = Object.fromEntries(new URLSearchParams(href.slice(1)));
  // A case opens over whatever is shown. Any other link of the overview starts afresh, so no filter can hide its target.
  if (given.case) go(address({ case: given.case, of: given.of }));
  else if (overview.contains(link)) go(address({ ...NO_FILTERS, view: "", ...given }));
  else go(href);
  const { keepsFocus } = link.dataset;
  if (keepsFocus) find(`[data-keeps-focus="${keepsFocus}"][aria-current]`).focus();
  else if (!given.case) goToCases();
});

form.addEventListener("input", ({ target }) => {
  const value = target.type === "checkbox" && !target.checked ? "" : target.value;
  // A search is one step in the history, however many letters it has.
  go(address({ [target.name]: value, case: "", of: "" }), { replace: typing && target.name === "q" });
  typing = target.name === "q";
});
form.addEventListener("focusout", () => (typing = false));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  form.elements.q.focus();
  go(address(NO_FILTERS));
});

overview
  .querySelector("nav")
  .addEventListener("click", ({ target }) => target.value && go(address({ profile: target.value })));
find("#skip").addEventListener("click", goToCases);

// Only a click that both begins and ends on the backdrop: a drag to select text may end there too.
let pressedBackdrop = false;
dialog.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === dialog));
dialog.addEventListener("pointerup", ({ target }) => (pressedBackdrop &&= target === dialog));
dialog.addEventListener("click", () => pressedBackdrop && closePanel());
dialog.addEventListener("close", () => !dialog.open && chosenCase() && closePanel()); // by Escape

addEventListener("resize", fitTable);
addEventListener("popstate", () => {
  typing = false;
  show();
});
show();
if (
  performance.getEntriesByType("navigation")[0]?.type === "navigate" &&
  [...FILTERS, "view"].some((key) => state[key])
)
  cases.scrollIntoView();
