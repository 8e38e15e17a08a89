// What has changed under the entries that one student's mark rests on. The mark is pending until a person confirms each.
import { groupBy } from "../collections.js";
import { count, listed } from "../words.js";
import { flagKey } from "./class-rulings.js";
import type { Against, Entry } from "./facts.js";
import type { StaffRecord } from "./record.js";
import { topicOf } from "./topics.js";

export interface Doubt {
  /** The same for every student who is in the same position. */
  text: string;
  /** It is confirmed once each of these is resolved. */
  keys: string[];
}

/** One value that counts towards the mark. */
export interface Counted {
  /** The entries that give it. It is in doubt only if they all are. */
  entries: Entry<"mark" | "remark" | "kept" | "price">[];
  /** What it is called in a sentence that begins "Staff entered". */
  label: string;
  /** What it would be made against today. */
  now?: Against;
  /** Whether it is a judgement of the work. */
  judgesWork?: boolean;
  /** Whether it is an amount, which means something else out of other points. */
  isAmount?: boolean;
}

const REPLACED = "The work has been replaced since staff entered";

export function replacedWorkText(labels: readonly string[], comments: number): string {
  const things = [...labels, ...(comments > 0 ? [count(comments, "comment")] : [])];
  return `${REPLACED} ${listed(things)}. Check that it should still count.`;
}

/** A doubt that is about no entry. It comes back with new work. */
export function doubtAbout(text: string, work: string | undefined): Doubt {
  return { text, keys: [flagKey(text, work)] };
}

function scoreWords(score: number | null | undefined): string {
  return typeof score === "number" ? String(score) : "no score";
}

function changeUnder({ label, now, isAmount, entries }: Counted, then: Against | undefined): string | undefined {
  if (!now || !then) return undefined;
  if (then.part !== now.part) return `Staff entered ${label} when ${now.part} was called ${then.part}.`;
  if (isAmount && then.points !== now.points)
    return `Staff entered ${label} when ${now.part} was worth ${then.points} points. It is now worth ${now.points}.`;
  if (then.rubric !== now.rubric) return `Staff entered ${label} before its items, or their points, were changed.`;
  const isMoot = Number(entries[0]?.value) === now.automatic;
  if (then.automatic === undefined || then.automatic === now.automatic || isMoot) return undefined;
  return `Staff entered ${label} in place of ${scoreWords(then.automatic)}. Without it, the part would now get ${scoreWords(now.automatic)}.`;
}

/** Finds the doubts about one student. `resolved` is all that staff have resolved or confirmed for them. */
export class DoubtFinder {
  readonly #confirmed: Set<string>;
  /** Version 1 had one flag for all the marks on earlier work. To resolve that was to confirm them. */
  readonly #hasOlderConfirmation: boolean;

  constructor(
    private readonly record: StaffRecord,
    private readonly work: string | undefined,
    resolved: readonly Entry<"resolved">[],
  ) {
    this.#confirmed = new Set(resolved.map(({ key }) => key));
    this.#hasOlderConfirmation = resolved.some(
      ({ version, key, value }) => version === 1 && value?.startsWith(REPLACED) && key === flagKey(value, work),
    );
  }

  isOpen({ keys }: Doubt): boolean {
    return !keys.every((key) => this.#confirmed.has(key));
  }

  among(values: readonly Counted[]): Doubt[] {
    const open = values.filter((counted) => !this.#confirmed.has(this.#keyOf(counted)));
    const changed = open.flatMap((counted) => {
      const texts = counted.entries.map((entry) => changeUnder(counted, this.record.against(entry)));
      return texts.includes(undefined) ? [] : { counted, text: texts[0] ?? "" };
    });
    return [
      ...this.#onEarlierWork(open.filter((counted) => this.#isOutdated(counted))),
      ...[...groupBy(changed, ({ text }) => text)].map(([text, same]) => ({
        text,
        keys: same.map(({ counted }) => this.#keyOf(counted)),
      })),
    ];
  }

  #isOutdated({ judgesWork, entries }: Counted): boolean {
    if (!judgesWork || (this.#hasOlderConfirmation && entries.some(({ version }) => version === 1))) return false;
    return entries.every((entry) => "work" in entry && entry.work !== undefined && entry.work !== this.work);
  }

  #onEarlierWork(outdated: readonly Counted[]): Doubt[] {
    if (outdated.length === 0) return [];
    const marks = outdated.filter(({ entries }) => entries[0]?.kind === "mark");
    const labels = new Set(marks.map(({ label }) => label));
    const text = replacedWorkText([...labels], outdated.length - marks.length);
    return [{ text, keys: outdated.map((counted) => this.#keyOf(counted)) }];
  }

  /** A confirmation is of one value, as things stand. It holds in every copy, and ends at the next change. */
  #keyOf({ entries: [entry], now, judgesWork }: Counted): string {
    const value = entry && [topicOf(entry), entry.value];
    return flagKey(JSON.stringify([value, now]), judgesWork ? this.work : undefined);
  }
}
