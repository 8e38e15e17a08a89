// Reads and changes what staff have said, as this marker sees it: what is saved, with the outbox laid over it.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { groupBy } from "../../collections.js";
import { studentOf, versionsOf } from "../../staff/topics.js";
import type { Held, Marking } from "../views.js";
import { addressOf, enqueue, outbox } from "./outbox.js";
import { classView, studentView } from "./state.js";

/** What one action changed, and what was there before. */
export interface Step {
  label: string;
  changes: { id: string; fact: Marking; before: Held[] }[];
}

export const steps: Signal<Step[]> = signal([]);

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

/** The entries on the topics of some facts. */
export function heldLike(likes: readonly Marking[]): Held[] {
  return likes.flatMap((like) => heldAt(addressOf(like)));
}

/**
 * Saves one action. It replaces only the entries that the marker had `seen` when they began it, so anything that has come
 * in since becomes a conflict.
 */
export function edit(facts: readonly Marking[], label: string, seen?: readonly string[]): void {
  const befores = facts.map((fact) => {
    // A value that was refused never counted, so it is not what an undo goes back to.
    if (refusalOf(fact) !== undefined) return saved.value.get(addressOf(fact)) ?? [];
    return heldAt(addressOf(fact)).filter(({ id }) => seen?.includes(id) ?? true);
  });
  const added = enqueue(facts.map((fact) => ({ fact, replaces: [...(seen ?? heldLike([fact]).map(({ id }) => id))] })));
  const changes = added.map(({ id, fact }, place) => ({ id, fact, before: befores[place] ?? [] }));
  steps.value = [...steps.value, { label, changes }];
}

/** A key that is new, and sorts after those that were made before it. */
export function newKey(): string {
  return `${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}
