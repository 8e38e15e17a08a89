const table = document.getElementById("students");
const search = document.getElementById("search");
const rows = [...table.tBodies[0].rows];
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

search.addEventListener("input", () => {
  for (const row of rows) row.hidden = !plain(row.textContent).includes(plain(search.value.trim()));
  document.getElementById("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
});

for (const heading of table.tHead.rows[0].cells) {
  heading.firstElementChild.addEventListener("click", () => {
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const text = (row) => row.cells[heading.cellIndex].textContent;
    const number = (row) => Number(/[\d.]+/.exec(text(row))?.[0] ?? -1);
    const order = heading.classList.contains("number")
      ? (a, b) => number(a) - number(b)
      : (a, b) => text(a).localeCompare(text(b), undefined, { numeric: true });
    table.tBodies[0].append(...rows.toSorted((a, b) => direction * order(a, b)));
  });
}
