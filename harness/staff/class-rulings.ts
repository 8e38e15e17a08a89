// What staff have settled for the whole class: kept comments, the prices of mistakes, answers, and flags that are resolved.
import { groupBy } from "../collections.js";
import { digest } from "../digest.js";
import { clipped, listed } from "../words.js";
import type { MarkingEntry } from "./facts.js";
import { authorOf, type Entry } from "./facts.js";
import { byTime, type StaffRecord } from "./record.js";
import { topicOf, versionsOf } from "./topics.js";

export interface Rulings {
  /** The versions of each kept comment, by its key. More than one is a conflict. */
  kept: Map<string, Entry<"kept">[]>;
  /** The versions of each price. */
  prices: Entry<"price">[][];
  /** The versions of each answer to a question on words. */
  answers: Entry<"answer">[][];
  /** The versions of each answer on a case that an old kit lacked. */
  forgiven: Entry<"forgiven">[][];
  conflicts: string[];
}

export const SETTLE = "Choose one with `dicegrade review`.";

/** A flag's words may come again about new work, and are then a new flag. */
export function flagKey(text: string, work: string = ""): string {
  return digest(`${work}\n${text}`).slice(0, 16);
}

/** The different values that are held on each topic. */
export function versionsByTopic<One extends MarkingEntry>(entries: readonly One[]): One[][] {
  const topics = groupBy(entries.toSorted(byTime), topicOf);
  return [...topics.values()].map(versionsOf).filter((versions) => versions.length > 0);
}

export function authorsOf(versions: readonly Entry[]): string {
  return listed([...new Set(versions.map((version) => authorOf(version).who))]);
}

export function rulingsIn(record: StaffRecord): Rulings {
  const kept = versionsByTopic(record.current("kept"));
  const prices = versionsByTopic(record.current("price"));
  const answers = versionsByTopic(record.current("answer"));
  const isDisputed = (versions: readonly Entry[]): boolean => versions.length > 1;
  return {
    kept: new Map(kept.map((versions) => [versions[0]?.key ?? "", versions])),
    prices,
    answers,
    forgiven: versionsByTopic(record.current("forgiven")),
    conflicts: [
      ...kept.filter(isDisputed).map((versions) => {
        const text = clipped(versions[0]?.value?.text ?? "", 60);
        return `The kept comment "${text}" has different versions, from ${authorsOf(versions)}. ${SETTLE}`;
      }),
      ...prices
        .filter(isDisputed)
        .map(
          (versions) =>
            `A mistake in ${versions[0]?.problem} has different prices, from ${authorsOf(versions)}. ${SETTLE}`,
        ),
      ...answers
        .filter(isDisputed)
        .map((versions) => `${authorsOf(versions)} disagree on what "${versions[0]?.own}" means. ${SETTLE}`),
    ],
  };
}

/** Those of some flags about the whole class that nobody has resolved. */
export function unresolvedInClass(flags: readonly string[], record: StaffRecord): string[] {
  const resolved = record.current("resolved").filter(({ student, value }) => student === undefined && value !== null);
  return flags.filter((text) => !resolved.some(({ key }) => key === flagKey(text)));
}
