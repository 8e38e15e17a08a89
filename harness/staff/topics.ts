// What each fact is about. Facts on one topic replace each other, and two that do not know of each other conflict.
import type { Fact, Marking } from "./facts.js";

export function isMarking<Given extends Fact>(fact: Given): fact is Given & Marking {
  return !["deadline", "roster", "basis", "sheet", "appeal"].includes(fact.kind);
}

/** Undefined for a fact about the whole class. */
export function studentOf(fact: Fact): string | undefined {
  return "student" in fact ? fact.student : undefined;
}

/** The topic within one student's marks, or within the class's. */
export function topicOf(fact: Marking): string {
  if (fact.kind === "mark") return `mark ${fact.column}`;
  if (fact.kind === "price" || fact.kind === "answer") return `${fact.kind} ${fact.problem} ${fact.mistake}`;
  if (fact.kind === "patch") return `patch ${fact.problem}`;
  if (fact.kind === "forgiven") return `forgiven ${fact.edition} ${fact.problem} ${fact.case}`;
  if (fact.kind === "pair") return `pair ${fact.key} ${fact.field}`;
  return fact.kind === "done" || fact.kind === "timely" ? fact.kind : `${fact.kind} ${fact.key}`;
}

/** One fact for each different value. More than one is a conflict. To take a value back never beats giving one. */
export function versionsOf<Given extends Marking>(facts: readonly Given[]): Given[] {
  const standing = facts.filter(({ value }) => value !== null);
  return [...new Map(standing.map((fact) => [JSON.stringify(fact.value), fact])).values()];
}
