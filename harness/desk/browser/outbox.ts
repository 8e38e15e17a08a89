// The changes that are not yet on the disk. They are kept in the browser until they are, so no typing is lost.
import { type Signal, signal } from "@preact/signals";
import { studentOf, topicOf } from "../../staff/topics.js";
import type { DeskChange, Marking, SaveAnswer } from "../views.js";
import { post, SHELF, storedUnder, withStorage, wordsFor } from "./api.js";
import { reloadAll } from "./state.js";

export interface Pending extends DeskChange {
  made: number;
  /** Why the server will not take it. */
  refusal?: string;
}

const PREFIX = `${SHELF} change `;

export const outbox: Signal<Pending[]> = signal(storedUnder<Pending>(PREFIX).sort((a, b) => a.made - b.made));
/** The id of every change that has been refused. */
export const refusedIds: Set<string> = new Set();
/** Why the last try at saving failed. */
export const saveTrouble: Signal<string> = signal("");

export function addressOf(fact: Marking): string {
  return `${studentOf(fact) ?? ""}\n${topicOf(fact)}`;
}

/** Each change has a key of its own in the storage, so that two tabs cannot overwrite each other's. */
function update(gone: readonly Pending[], added: readonly Pending[]): void {
  const ids = new Set(gone.map(({ id }) => id));
  outbox.value = [...outbox.value.filter(({ id }) => !ids.has(id)), ...added];
  withStorage((storage) => {
    for (const id of ids) storage.removeItem(PREFIX + id);
    for (const change of added) storage.setItem(PREFIX + change.id, JSON.stringify(change));
  });
}

export function discard(changes: readonly Pending[]): void {
  update(changes, []);
}

async function sendOnce(): Promise<boolean> {
  const sent = outbox.value.filter(({ refusal }) => refusal === undefined);
  if (sent.length === 0) return false;
  try {
    const { refused } = await post<SaveAnswer>("save", sent);
    saveTrouble.value = "";
    for (const id of Object.keys(refused)) refusedIds.add(id);
    // Until the views have the changes in them, the outbox has to go on showing them.
    if (!(await reloadAll())) return false;
    const stillHere = sent.filter((change) => outbox.value.includes(change));
    const marked = stillHere.flatMap((change) =>
      refused[change.id] ? { ...change, refusal: refused[change.id] } : [],
    );
    update(stillHere, marked);
    return true;
  } catch (error) {
    saveTrouble.value = wordsFor(error);
    return false;
  }
}

let sending: Promise<unknown> = Promise.resolve();

/** Sends all that is waiting, after whatever is on its way. */
export function flush(): Promise<unknown> {
  sending = sending.then(sendOnce);
  return sending;
}

/** The changes take the place of any that are waiting on the same topics, and replace whatever those would have. */
export function enqueue(changes: readonly Omit<DeskChange, "id">[]): Pending[] {
  const addresses = new Set(changes.map(({ fact }) => addressOf(fact)));
  const earlier = outbox.value.filter(({ fact }) => addresses.has(addressOf(fact)));
  const added = changes.map((change): Pending => {
    const own = earlier.filter(({ fact }) => addressOf(fact) === addressOf(change.fact));
    const inherited = own.flatMap(({ id, replaces }) => [id, ...replaces]);
    const replaces = [...new Set([...change.replaces, ...inherited])];
    return { ...change, id: crypto.randomUUID(), replaces, made: Date.now() };
  });
  update(earlier, added);
  flush();
  return added;
}
