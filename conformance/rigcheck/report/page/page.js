const filters = document.querySelector("#filters");
const matrix = document.querySelector("#matrix");
const dialog = document.querySelector("dialog");
const rows = [...matrix.querySelectorAll("tr[data-id]")];

function wanted(row) {
  const { words, area, level, verdict, differs } = filters.elements;
  const text = `${row.dataset.id} ${row.cells[0].textContent}`.toLowerCase();
  return (
    words.value.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!area.value || row.parentElement.id === area.value) &&
    (!level.value || row.dataset.level === level.value) &&
    (!verdict.value || row.dataset.marks.split(" ").includes(verdict.value)) &&
    (!differs.checked || "differs" in row.dataset)
  );
}

function applyFilters() {
  for (const row of rows) row.hidden = !wanted(row);
  for (const area of matrix.tBodies) area.hidden = !area.querySelector("tr[data-id]:not([hidden])");
  const shown = rows.filter((row) => !row.hidden).length;
  filters.elements.shown.value = `${shown} of ${rows.length} requirements`;
}

filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// On pageshow, since a browser may restore the filters of an earlier visit.
addEventListener("pageshow", applyFilters);

matrix.addEventListener("click", (event) => {
  const panel = event.target.closest("button")?.nextElementSibling;
  if (!panel) return;
  dialog.querySelector("article").replaceChildren(panel.content.cloneNode(true));
  dialog.showModal();
  dialog.scrollTop = 0;
});

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close(); // the backdrop
});
