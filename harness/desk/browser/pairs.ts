// The pairs of students whose work is alike, and what staff have said of each.
import { type Signal, signal } from "@preact/signals";
import type { Author, Pair, Similarity } from "../../result/similarity.js";
import type { Marking } from "../views.js";
import { get, wordsFor } from "./api.js";
import { edit, versionsLike } from "./editing.js";
import { hidesNames, nameOf, type Person } from "./names.js";
import { studentsById } from "./state.js";

export const similarity: Signal<Similarity | undefined> = signal();
export const similarityTrouble: Signal<string> = signal("");

export async function loadSimilarity(): Promise<void> {
  try {
    similarity.value = await get<Similarity>("similar", {});
    similarityTrouble.value = "";
  } catch (error) {
    similarityTrouble.value = wordsFor(error);
  }
}

export function personOf({ id, name, from }: Author): Person {
  return (from === undefined && studentsById.value.get(id)) || { id, name, alias: "" };
}

export function authorName(author: Author): string {
  if (author.from === undefined) return nameOf(personOf(author));
  return hidesNames.value ? "A student of an earlier term" : `${author.name} (${author.from.replace(/.*[/\\]/, "")})`;
}

export function pairName({ a, b }: Pair): string {
  return `${authorName(a)} and ${authorName(b)}`;
}

export function addressOfPair({ key }: Pair): string {
  return `#/pair/${key}`;
}

export function noteFact({ key }: Pair, value: string | null = null): Marking<"pair"> {
  return { kind: "pair", key, field: "note", value };
}

function dismissalFact({ key, work }: Pair): Marking<"pair"> {
  return { kind: "pair", key, field: "dismissed", value: work };
}

/** The entry that dismisses a pair, as long as neither student's work has been replaced since. */
export function dismissalOf(pair: Pair): { who: string; when: string } | undefined {
  return versionsLike(dismissalFact(pair)).find(({ fact }) => fact.value === pair.work);
}

export function toggleDismissed(pair: Pair): void {
  if (dismissalOf(pair)) edit([{ ...dismissalFact(pair), value: null }], "bringing the pair back");
  else edit([dismissalFact(pair)], "dismissing the pair");
}
