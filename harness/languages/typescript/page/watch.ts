// Reads what one watched part of a page shows.
import type { Watch } from "../runtime/program.js";

const LONGEST = 2000;

function textOf(element: Element): string {
  const text = /^(INPUT|TEXTAREA|SELECT)$/.test(element.tagName)
    ? (element as HTMLInputElement).value
    : element.textContent;
  return (text ?? "").replace(/\s+/g, " ").trim();
}

function itemsOf(list: Element): string[] {
  if (list.tagName === "TEXTAREA")
    return (list as HTMLTextAreaElement).value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  const marked = list.querySelectorAll("li, option, td");
  const plain = /^(UL|OL|SELECT|TABLE)$/.test(list.tagName) ? [] : list.children;
  return [...(marked.length > 0 ? marked : plain)].map(textOf);
}

/** What a person would see of one watched thing, as the text of a transcript. */
export function readWatch(document: Document, { selector, read }: Watch): string {
  if (read === "count") return String(document.querySelectorAll(selector).length);
  const element = document.querySelector(selector);
  if (!element) return `(no element ${selector})`;
  if (read === "enabled") return element.matches(":disabled") ? "disabled" : "enabled";
  if (read === "text") return textOf(element).slice(0, LONGEST);
  const items = itemsOf(element);
  const amount = `${items.length} ${items.length === 1 ? "item" : "items"}`;
  return items.length === 0 ? "no items" : `${amount} (${items.join(", ").slice(0, LONGEST)})`;
}
