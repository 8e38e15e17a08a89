// The changes that are not yet on the disk. They are kept in the browser until they are, so no typing is lost.
import { type Signal, signal } from "@preact/signals";
import { studentOf, topicOf } from "../../classroom/staff/topics.js";
import type { DeskChange, Marking, SaveAnswer } from "../views.js";
import { post, SHELF, withStorage, wordsFor } from "./api.js";
import { reloadAll } from "./state.js";

export interface Pending extends DeskChange {
  made: number;
  /** Why the server will not take it. */
  refusal?: string;
}

const PREFIX = `${SHELF} change `;
/** Typing is sent once it pauses for this long. */
const PAUSE_MILLISECONDS = 400;

function leftFromBefore(): Pending[] {
  const read = (storage: Storage): Pending[] =>
    Object.keys(storage).flatMap((key) => (key.startsWith(PREFIX) ? JSON.parse(storage[key]) : []));
  return (withStorage(read) ?? []).sort((a, b) => a.made - b.made);
}

export const outbox: Signal<Pending[]> = signal(leftFromBefore());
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

export function discard(change: Pending): void {
  update([change], []);
}

async function sendOnce(): Promise<boolean> {
  const sent = outbox.value.filter(({ refusal }) => refusal === undefined);
  if (sent.length === 0) return false;
  try {
    const { refused } = await post<SaveAnswer>("save", sent);
    saveTrouble.value = "";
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
let timer: ReturnType<typeof setTimeout> | undefined;

/** Sends all that is waiting, after whatever is on its way. */
export function flush(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  sending = sending.then(sendOnce);
  return sending;
}

/** Tries again with whatever could not be sent, unless the marker is in the middle of typing. */
export async function retry(): Promise<void> {
  if (timer === undefined) await flush();
}

/** The changes take the place of any that are waiting on the same topics, and replace whatever those would have. */
export function enqueue(changes: readonly Omit<DeskChange, "id">[], isTyping: boolean): Pending[] {
  const addresses = new Set(changes.map(({ fact }) => addressOf(fact)));
  const earlier = outbox.value.filter(({ fact }) => addresses.has(addressOf(fact)));
  const added = changes.map(({ fact, replaces }): Pending => {
    const own = earlier.filter((change) => addressOf(change.fact) === addressOf(fact));
    const inherited = own.flatMap((change) => [change.id, ...change.replaces]);
    return { id: crypto.randomUUID(), fact, replaces: [...new Set([...replaces, ...inherited])], made: Date.now() };
  });
  update(earlier, added);
  clearTimeout(timer);
  timer = setTimeout(flush, isTyping ? PAUSE_MILLISECONDS : 0);
  return added;
}
