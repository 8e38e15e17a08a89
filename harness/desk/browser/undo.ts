// Takes back this marker's last action, unless a colleague has changed the same thing since.
import { studentOf } from "../../staff/topics.js";
import { count } from "../../words.js";
import type { DeskChange } from "../views.js";
import { type Step, steps } from "./editing.js";
import { discard, enqueue, flush, outbox, type Pending, refusedIds } from "./outbox.js";
import { addressOfStudent, go, studentsById, tell } from "./state.js";

/** For an entry that an undo has put back, the id that it now has. */
const laterIds = new Map<string, string>();

function presentId(id: string): string {
  const later = laterIds.get(id);
  return later === undefined ? id : presentId(later);
}

function stillWaiting(changes: readonly { id: string }[]): Pending[] {
  const ids = new Set(changes.map(({ id }) => id));
  return outbox.value.filter(({ id }) => ids.has(id));
}

/** An action that was refused, and has been typed over or discarded, left nothing to undo. */
function hasLeftNothing({ changes }: Step): boolean {
  return changes.every(({ id }) => refusedIds.has(id)) && stillWaiting(changes).length === 0;
}

function reversed({ id, fact, before }: Step["changes"][number]): Omit<DeskChange, "id">[] {
  const undoing = { replaces: [presentId(id)], isUndo: true };
  if (before.length === 0) return [{ ...undoing, fact: { ...fact, value: null } }];
  return before.map((held) => ({ ...undoing, fact: held.fact, restores: presentId(held.id) }));
}

function showStudentOf({ changes }: Step): void {
  const isOnTheirScreen = ({ fact }: Step["changes"][number]): boolean => !["resolved", "timely"].includes(fact.kind);
  const [id, another] = new Set(changes.filter(isOnTheirScreen).flatMap(({ fact }) => studentOf(fact) ?? []));
  const student = another === undefined && studentsById.value.get(id ?? "");
  if (student) go(addressOfStudent(student));
}

function outcomeOf({ label }: Step, sent: readonly Pending[], left: readonly Pending[]): string {
  const refused = left.filter(({ refusal }) => refusal !== undefined);
  if (left.length === 0) return `Undid ${label}.`;
  if (refused.length === 0) return `Undoing ${label} is not saved yet.`;
  if (refused.length === sent.length) return `Could not undo ${label}. ${refused[0]?.refusal}`;
  return `Undid ${label}, except for ${count(refused.length, "thing")} that others have changed since.`;
}

async function undoLast(): Promise<void> {
  const made = steps.value;
  await flush();
  const step = made.findLast((own) => steps.value.includes(own) && !hasLeftNothing(own));
  if (!step) {
    tell("There is nothing to undo.");
    return;
  }
  steps.value = steps.value.filter((own) => own !== step);
  showStudentOf(step);
  discard(stillWaiting(step.changes).filter(({ id }) => refusedIds.has(id)));
  const sent = enqueue(step.changes.filter(({ id }) => !refusedIds.has(id)).flatMap(reversed));
  await flush();
  const left = stillWaiting(sent);
  for (const { id, restores } of sent) if (restores !== undefined && !refusedIds.has(id)) laterIds.set(restores, id);
  discard(left.filter(({ refusal }) => refusal !== undefined));
  tell(outcomeOf(step, sent, left));
}

let undoing: Promise<void> = Promise.resolve();

export function undo(): void {
  undoing = undoing.then(undoLast);
}
