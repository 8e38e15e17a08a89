// Puts an entry of the record into words.
import { clipped, count, listed } from "../../words.js";
import type { Held, Marking } from "../views.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function timeWords(when: string): string {
  const time = new Date(when);
  return Number.isNaN(time.getTime()) ? when : TIME.format(time);
}

/** A mark from a sheet is known by the sheet, since whoever ran `grade` did not give it. */
export function byline({ who, when, fact }: Pick<Held, "who" | "when"> & { fact?: Marking }): string {
  const sheet = fact?.kind === "mark" ? fact.from?.split(/[/\\]/).slice(-2).join("/") : undefined;
  return `${sheet ?? who}, ${timeWords(when)}`;
}

export function subjectOf(fact: Marking): string {
  if (fact.kind === "mark") return fact.column;
  if (fact.kind === "price") return `the price of "${fact.title}" in ${fact.problem}`;
  if (fact.kind === "answer") return `what "${fact.own}" means in ${fact.problem}`;
  if (fact.kind === "patch") return `the patch of ${fact.problem}`;
  if (fact.kind === "decision") return "the appeal";
  if (fact.kind === "forgiven") return `an old kit's ${fact.case}`;
  if (fact.kind === "pair") return fact.field === "note" ? "a note on a pair" : "the dismissal of a pair";
  return { remark: "a comment", kept: "a kept comment", resolved: "a flag", done: "done", timely: "on time" }[
    fact.kind
  ];
}

function patchWords({ hunks, mistakes, rejected }: NonNullable<Marking<"patch">["value"]>): string {
  const code = clipped(hunks.map(({ text }) => text.trim()).join(" "), 60);
  return listed([
    ...(hunks.length > 0 ? [`mends ${count(mistakes, "mistake")}${code && ` with “${code}”`}`] : []),
    ...(rejected.length > 0 ? [`rejects ${count(rejected.length, "automatic mend")}`] : []),
  ]);
}

export function valueWords(fact: Marking): string {
  if (fact.value === null) return "taken back";
  switch (fact.kind) {
    case "mark":
      return fact.reason ? `${fact.value}, because: ${fact.reason}` : fact.value;
    case "price":
      return `${fact.value.cost}, because: ${fact.value.reason}`;
    case "answer":
      return fact.value ? `the same as "${fact.expected}"` : "a wrong answer";
    case "resolved":
      return `resolved "${clipped(fact.value, 60)}"`;
    case "pair":
      return fact.field === "note" ? fact.value : "dismissed";
    case "patch":
      return patchWords(fact.value);
    case "decision":
      return fact.value.isAccepted ? "accepted" : `declined, because: ${fact.value.reason}`;
    case "forgiven":
    case "done":
    case "timely":
      return fact.value ? "yes" : "no";
    default:
      return fact.value.text + (fact.value.points ? ` (${signed(fact.value.points)} in ${fact.value.part})` : "");
  }
}
