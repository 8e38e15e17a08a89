// Puts an entry of the record into words.
import { clipped } from "../../words.js";
import type { Held, Marking } from "../views.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function byline({ who, when }: Pick<Held, "who" | "when">): string {
  const time = new Date(when);
  return Number.isNaN(time.getTime()) ? who : `${who}, ${TIME.format(time)}`;
}

export function subjectOf(fact: Marking): string {
  if (fact.kind === "mark") return fact.column;
  if (fact.kind === "price") return `the price of "${fact.title}" in ${fact.problem}`;
  if (fact.kind === "pair") return fact.field === "note" ? "a note on a pair" : "the dismissal of a pair";
  return { remark: "a comment", kept: "a kept comment", resolved: "a flag", done: "done" }[fact.kind];
}

export function valueWords(fact: Marking): string {
  if (fact.value === null) return "taken back";
  switch (fact.kind) {
    case "mark":
      return fact.reason ? `${fact.value}, because: ${fact.reason}` : fact.value;
    case "price":
      return `${fact.value.cost}, because: ${fact.value.reason}`;
    case "resolved":
      return `resolved "${clipped(fact.value, 60)}"`;
    case "pair":
      return fact.field === "note" ? fact.value : "dismissed";
    case "done":
      return "yes";
    default:
      return fact.value.text + (fact.value.points ? ` (${signed(fact.value.points)} in ${fact.value.part})` : "");
  }
}
