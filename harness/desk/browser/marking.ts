// What a marker can do to the open student, by key or by mouse.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Wording } from "../../staff/facts.js";
import { byCodeUnit, clipped } from "../../words.js";
import type { Lines, ListedStudent, Marking, StudentView } from "../views.js";
import { allOfKind, edit, factLike, newKey } from "./editing.js";
import { classView, tell, wantedStudent } from "./state.js";

/** The lines that are chosen. `head` is the end that moves. */
export const selection: Signal<{ file: string; anchor: number; head: number } | undefined> = signal();
/** The comment that is being written. It has no entry until it has words. */
export const openRemark: Signal<{ key: string; lines?: Lines } | undefined> = signal();

const wantedId = computed(() => wantedStudent.value?.id);
effect(() => {
  wantedId.value;
  selection.value = undefined;
  openRemark.value = undefined;
});

type Subject = ListedStudent & Partial<Pick<StudentView, "against">>;

export function about({ id, name, work }: Subject): { student: string; name: string; work?: string } {
  return { student: id, name, work };
}

export function markFact(student: Subject, column: string, value: string | null = null): Marking<"mark"> {
  return { kind: "mark", ...about(student), column, value, against: student.against?.[column] };
}

export function keptFact(key: string, value: Marking<"kept">["value"] = null): Marking<"kept"> {
  return { kind: "kept", key, value };
}

/** The kept comment that a comment uses, if it uses one. */
export function keptOf({ value }: Marking<"remark">): Marking<"kept"> | undefined {
  return value?.kept === undefined ? undefined : factLike(keptFact(value.kept));
}

export function wordingOf(fact: Marking<"remark">): Wording {
  const { text = "", points, part } = keptOf(fact)?.value ?? fact.value ?? {};
  return { text, points, part };
}

export function doneFact(student: Subject): Marking<"done"> {
  return { kind: "done", ...about(student), value: true };
}

export function selectedLines(): Lines | undefined {
  if (!selection.value) return undefined;
  const { file, anchor, head } = selection.value;
  return { file, from: Math.min(anchor, head), to: Math.max(anchor, head) };
}

/** Moves the choice of lines, on into the next file if need be. */
export function moveSelection({ files }: StudentView, by: 1 | -1, extendsIt: boolean): void {
  const { file = files[0]?.path, anchor = 1, head = by === 1 ? 0 : 2 } = selection.value ?? {};
  const place = files.findIndex(({ path }) => path === file);
  const [here, next] = [files[place], files[place + by]];
  const line = head + by;
  if (here && line >= 1 && line <= here.lines.length)
    selection.value = { file: here.path, anchor: extendsIt ? anchor : line, head: line };
  else if (next && !extendsIt) {
    const end = by === 1 ? 1 : next.lines.length;
    selection.value = { file: next.path, anchor: end, head: end };
  }
}

export function startRemark(): void {
  openRemark.value = { key: newKey(), lines: selectedLines() };
}

export function isTicked(student: Subject, heading: string): boolean {
  return factLike(markFact(student, heading))?.value === "yes";
}

export function toggleItem(student: Subject, heading: string, label: string = heading): void {
  edit([markFact(student, heading, isTicked(student, heading) ? null : "yes")], `"${clipped(label, 40)}"`);
}

export function isCalledDone(student: Subject): boolean {
  const fact = factLike(doneFact(student));
  return fact !== undefined && fact.work === student.work;
}

export function toggleDone(student: Subject): void {
  edit([{ ...doneFact(student), value: isCalledDone(student) ? null : true }], '"done"');
}

/** The kept comments that are on offer, the oldest first, so that each keeps its key. */
export const offered: ReadonlySignal<Marking<"kept">[]> = computed(() =>
  allOfKind("kept")
    .flatMap(({ fact }) => (fact.value?.retired ? [] : fact))
    .sort((a, b) => byCodeUnit(a.key, b.key)),
);

export function remarkUsing(student: Subject, kept: Marking<"kept">, key: string, lines?: Lines): Marking<"remark"> {
  const { text = "", points, part } = kept.value ?? {};
  return { kind: "remark", ...about(student), key, value: { text, points, part, kept: kept.key, lines } };
}

function overlap(a: Lines, b: Lines): boolean {
  return a.file === b.file && a.from <= b.to && b.from <= a.to;
}

/** Puts a kept comment on, or takes it off. Only with other lines chosen can a student get it a second time. */
export function toggleKept(student: Subject, kept: Marking<"kept">): void {
  const chosen = selectedLines();
  const isHere = ({ value }: Marking<"remark">): boolean => !chosen || !value?.lines || overlap(value.lines, chosen);
  const uses = allOfKind("remark", student.id).flatMap(({ fact }) => (fact.value?.kept === kept.key ? fact : []));
  const removals = uses.filter(isHere).map((fact) => ({ ...fact, value: null }));
  const label = `"${clipped(kept.value?.text ?? "", 40)}"`;
  edit(removals.length > 0 ? removals : [remarkUsing(student, kept, newKey(), chosen)], label);
  tell(`${removals.length > 0 ? "Took off" : "Added"} ${label}.`);
}

/** What the keys 1 to 9 apply: the rubric's items, and then the kept comments. */
export const numbered: ReadonlySignal<{ name: string; apply(student: Subject): void }[]> = computed(() =>
  [
    ...(classView.value?.parts ?? [])
      .flatMap(({ items }) => items)
      .map(({ heading, text }) => ({ name: heading, apply: (student: Subject) => toggleItem(student, heading, text) })),
    ...offered.value.map((kept) => ({ name: kept.key, apply: (student: Subject) => toggleKept(student, kept) })),
  ].slice(0, 9),
);

export function numberOf(name: string): number | undefined {
  return numbered.value.findIndex((own) => own.name === name) + 1 || undefined;
}
