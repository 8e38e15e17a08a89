// Runs in the class page. It searches and sorts the table of students, and unfolds every list for printing.
import { matcherFor, searchText } from "./name-search.js";

const table = document.getElementById("students") as HTMLTableElement;
const search = document.getElementById("search") as HTMLInputElement;
const status = document.getElementById("status") as HTMLSelectElement;
const shown = document.getElementById("shown") as HTMLElement;
const rows = [...(table.tBodies[0]?.rows ?? [])];
const headings = [...(table.tHead?.rows[0]?.cells ?? [])];

function textIn(row: HTMLTableRowElement, column: number): string {
  return row.cells[column]?.textContent ?? "";
}

const searched = new Map(rows.map((row) => [row, searchText(textIn(row, 0), textIn(row, 1))]));

function filter(): void {
  const matches = matcherFor(search.value);
  for (const row of rows) {
    const hasStatus = ["", row.dataset.status, row.dataset.attention].includes(status.value);
    row.hidden = !hasStatus || !matches(searched.get(row) ?? "");
  }
  shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

function sortBy(heading: HTMLTableCellElement): void {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const text = (row: HTMLTableRowElement): string => textIn(row, heading.cellIndex);
  const number = (row: HTMLTableRowElement): number => Number(/[\d.]+/.exec(text(row))?.[0] ?? -1);
  const order = (a: HTMLTableRowElement, b: HTMLTableRowElement): number =>
    heading.classList.contains("number")
      ? number(a) - number(b)
      : text(a).localeCompare(text(b), undefined, { numeric: true });
  table.tBodies[0]?.append(...rows.toSorted((a, b) => direction * order(a, b)));
}

function unfoldForPrinting(): void {
  const folded = [...document.querySelectorAll("details")].filter(({ open }) => !open);
  for (const details of folded) details.open = true;
  const foldAgain = (): void => {
    for (const details of folded) details.open = false;
  };
  addEventListener("afterprint", foldAgain, { once: true });
}

// After Back, the browser fills the fields in again, and tells them nothing. Some do so just after this event.
addEventListener("pageshow", () => setTimeout(filter));
search.addEventListener("input", filter);
status.addEventListener("input", filter);
for (const heading of headings) heading.firstElementChild?.addEventListener("click", () => sortBy(heading));
addEventListener("beforeprint", unfoldForPrinting);
