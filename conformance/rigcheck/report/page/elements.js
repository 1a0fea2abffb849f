// The runs, and the small pieces that the lists and the panel share. Text is only ever added as text.
"use strict";

const find = (selector) => document.querySelector(selector);
const parsed = (template) => JSON.parse(template.content.textContent);
const { runs, texts, remedies, headings, stale } = parsed(find("#index"));
const SIGNS = { fail: "✕", error: "!", unsupported: "⊘", absent: "–", pass: "✓" };
const GRAVEST_FIRST = Object.keys(SIGNS);

function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const count = (number, noun = "case") => `${number} ${noun}${number === 1 ? "" : "s"}`;
const prose = (text = "") => text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? el("code", {}, part) : part));
const sign = (verdict) =>
  el("span", { class: `sign ${verdict}`, role: "img", "aria-label": verdict }, SIGNS[verdict]);
const tag = (text, kind = "") => el("span", { class: `tag ${kind}` }, text);
const marks = (results) =>
  ["intermittent", "inferred"].filter((mark) => results.some((result) => result[mark]));
const gravity = (result) => GRAVEST_FIRST.indexOf(result.verdict) - (marks([result]).length ? 0.5 : 0);
const gravest = (results) =>
  results.reduce((worst, result) => (gravity(result) < gravity(worst) ? result : worst));

const results = runs.flatMap((run) =>
  run.results.map((result) => {
    const area = result.requirement.replace(/\.[^.]*$/, "");
    const name = result.id.slice(result.id.indexOf("/") + 1);
    const words = [
      result.id,
      texts[result.requirement],
      result.headline,
      result.listed?.reason,
      result.needs,
    ];
    return Object.assign(result, {
      run,
      area,
      name,
      words: words.join(" ").replaceAll("`", "").toLowerCase(),
    });
  }),
);
const byCase = grouped(results, (result) => result.id);
const byRequirement = grouped(results, (result) => result.requirement);

function copyable(text, what) {
  const code = el("code", {}, text);
  async function copy({ target }) {
    getSelection().selectAllChildren(code);
    // A page that is served without HTTPS has no clipboard, and the text stays selected for Ctrl-C.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    target.textContent = copied ? "Copied" : "Selected";
  }
  const blur = ({ target }) => (target.textContent = "Copy");
  const button = el(
    "button",
    { type: "button", click: copy, blur, title: `Copy ${what}`, "aria-live": "polite" },
    "Copy",
  );
  return el("div", { class: "copyable" }, el("pre", {}, code), button);
}

function remedy(feature) {
  const { advice, yaml } = remedies[feature];
  return [
    el("p", {}, prose(advice)),
    yaml && copyable(yaml, "these lines"),
    !feature.startsWith("wire.") &&
      el("p", { class: "muted" }, prose(`If the agent has no such thing, add \`${feature}\` to \`lacks\`.`)),
  ];
}
