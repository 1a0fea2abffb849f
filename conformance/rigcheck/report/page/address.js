// All that the page shows follows from its address, so links, reload and Back work.

const FILTERS = ["q", "agent", "area", "level", "verdict", "differs"];

function readAddress() {
  const text = location.hash.slice(1);
  // A bare id, as a person would type it, is a search.
  const given = new URLSearchParams(text.includes("=") ? text : `q=${text}`);
  return Object.fromEntries(
    [...FILTERS, "view", "profile", "case", "of"].map((key) => [key, given.get(key) ?? ""]),
  );
}

let state = readAddress();

function address(changes) {
  const kept = Object.entries({ ...state, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(kept).toString().replaceAll("%2F", "/")}`;
}

const NO_FILTERS = Object.fromEntries(FILTERS.map((key) => [key, ""]));
const caseAddress = (result) => address({ case: result.id, of: result.run.key });

function go(href, { replace = false } = {}) {
  if (href !== (location.hash || "#")) history[replace ? "replaceState" : "pushState"](null, "", href);
  show();
}
