// Reads and changes what staff have said, as this marker sees it: what is saved, with the outbox laid over it.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { studentOf, versionsOf } from "../../classroom/staff/topics.js";
import { groupBy } from "../../collections.js";
import type { Held, Marking } from "../views.js";
import { addressOf, enqueue, outbox, type Pending } from "./outbox.js";
import { addressOfStudent, classView, go, studentsById, studentView, tell } from "./state.js";

/** What one action changed, and what was there before. */
interface Step {
  label: string;
  /** By address. */
  before: Map<string, Marking[]>;
}

/** One spell of typing in a field. It is undone as a whole. */
export interface Spell {
  step?: Step;
}

export const steps: Signal<Step[]> = signal([]);
/** The ids that this marker's next change on a topic must replace, if it is to replace their own last one alone. */
const ownIds = new Map<string, string[]>();

const saved: ReadonlySignal<Map<string, Held[]>> = computed(() => {
  const { held = [], students = [] } = classView.value ?? {};
  const open = studentView.value;
  const listed = students.flatMap((student) => (student.id === open?.id ? [] : student.held));
  return groupBy([...held, ...listed, ...(open?.held ?? [])], ({ fact }) => addressOf(fact));
});

const waiting: ReadonlySignal<Map<string, Held[]>> = computed(() => {
  const who = classView.value?.me ?? "";
  const held = outbox.value.map(({ id, fact, made }) => ({ id, fact, who, when: new Date(made).toISOString() }));
  return groupBy(held, ({ fact }) => addressOf(fact));
});

function heldAt(address: string): Held[] {
  return waiting.value.get(address) ?? saved.value.get(address) ?? [];
}

/** The different values on the topic of `like`. More than one is a conflict. */
export function versionsLike<Said extends Marking>(like: Said): Held<Said>[] {
  const held = heldAt(addressOf(like)) as Held<Said>[];
  const facts = versionsOf(held.map(({ fact }) => fact));
  return held.filter(({ fact }) => facts.includes(fact));
}

export function factLike<Said extends Marking>(like: Said): Said | undefined {
  return versionsLike(like)[0]?.fact;
}

/** Every standing fact of one kind, about one student or about the class. */
export function allOfKind<Kind extends Marking["kind"]>(kind: Kind, student?: string): Held<Marking<Kind>>[] {
  const addresses = new Set([...saved.value.keys(), ...waiting.value.keys()]);
  return [...addresses].flatMap((address) => {
    const fact = heldAt(address)[0]?.fact;
    return fact?.kind === kind && studentOf(fact) === student ? versionsLike(fact as Marking<Kind>).slice(0, 1) : [];
  });
}

export function refusalOf(like: Marking): string | undefined {
  return outbox.value.find(({ fact }) => addressOf(fact) === addressOf(like))?.refusal;
}

function noteOwn(changes: readonly Pending[]): void {
  for (const [address, own] of groupBy(changes, ({ fact }) => addressOf(fact)))
    ownIds.set(
      address,
      own.flatMap(({ id, replaces }) => [id, ...replaces]),
    );
}

/** A change replaces only what the marker could see when they began it. Anything that came in since becomes a conflict. */
export function edit(facts: readonly Marking[], label: string, spell?: Spell): void {
  const step = spell?.step ?? { label, before: new Map() };
  const changes = facts.map((fact) => {
    const address = addressOf(fact);
    if (step.before.has(address)) return { fact, replaces: ownIds.get(address) ?? [] };
    const before = versionsLike(fact).map((version) => version.fact);
    step.before.set(address, before.length > 0 ? before : [{ ...fact, value: null }]);
    return { fact, replaces: heldAt(address).map(({ id }) => id) };
  });
  noteOwn(enqueue(changes, spell !== undefined));
  if (!steps.value.includes(step)) steps.value = [...steps.value, step];
  if (spell) spell.step = step;
}

export function undo(): void {
  const step = steps.value.at(-1);
  if (!step) {
    tell("There is nothing to undo.");
    return;
  }
  steps.value = steps.value.slice(0, -1);
  const facts = [...step.before.values()].flat();
  noteOwn(
    enqueue(
      facts.map((fact) => ({ fact, replaces: ownIds.get(addressOf(fact)) ?? [] })),
      false,
    ),
  );
  const [id, another] = new Set(facts.flatMap((fact) => (fact.kind === "resolved" ? [] : (studentOf(fact) ?? []))));
  const student = another === undefined && studentsById.value.get(id ?? "");
  if (student) go(addressOfStudent(student));
  tell(`Undid ${step.label}.`);
}

/** A key that is new, and sorts after those that were made before it. */
export function newKey(): string {
  return `${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}
