// The students whom the marker is working through, and the moves between them.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { matcherFor, searchText } from "../../report/name-search.js";
import type { ListedStudent, MistakeGroupView } from "../views.js";
import { isOpen } from "./flags.js";
import { hidesNames, nameOf } from "./names.js";
import { addressOfStudent, classView, fetchAhead, go, openStudent, tell, wantedStudent } from "./state.js";

export interface Filter {
  search: string;
  show: "everyone" | "left" | "attention";
  marker?: string;
  section?: string;
  mistake?: Pick<MistakeGroupView, "problem" | "mistake" | "title">;
}

export const EVERYONE: Filter = { search: "", show: "everyone" };
export const filter: Signal<Filter> = signal(EVERYONE);

/** While names are hidden, their order must not give them away. */
const ordered: ReadonlySignal<ListedStudent[]> = computed(() => {
  const students = classView.value?.students ?? [];
  return hidesNames.value ? students.toSorted((a, b) => a.alias.localeCompare(b.alias)) : students;
});

const searched: ReadonlySignal<string[]> = computed(() =>
  ordered.value.map((student) => searchText(nameOf(student), hidesNames.value ? "" : student.id)),
);

export function needsAttention(student: ListedStudent): boolean {
  return student.flags.some((flag) => isOpen(flag, student.id));
}

export const queue: ReadonlySignal<ListedStudent[]> = computed(() => {
  const { search, show, marker, section, mistake } = filter.value;
  const matches = matcherFor(search);
  const group = classView.value?.mistakes.find(
    (own) => own.problem === mistake?.problem && own.mistake === mistake.mistake,
  );
  const makers = new Set(group?.students);
  return ordered.value.filter(
    (student, place) =>
      (search === "" || matches(searched.value[place] ?? "")) &&
      (show !== "left" || student.isLeft) &&
      (show !== "attention" || needsAttention(student)) &&
      (marker === undefined || student.marker === marker) &&
      (section === undefined || student.section === section) &&
      (mistake === undefined || makers.has(student.id)),
  );
});

/** The queue on each side of the open student, who may have dropped out of it by being marked. */
function sides(): { before: ListedStudent[]; after: ListedStudent[] } {
  const places = new Map(ordered.value.map(({ id }, place) => [id, place]));
  const placeOf = (student: ListedStudent | undefined): number => places.get(student?.id ?? "") ?? -1;
  const here = placeOf(wantedStudent.value);
  return {
    before: queue.value.filter((student) => placeOf(student) < here),
    after: queue.value.filter((student) => placeOf(student) > here),
  };
}

function goTo(student: ListedStudent | undefined, otherwise: string): void {
  if (student) go(addressOfStudent(student));
  else tell(otherwise);
}

export function goToNext(): void {
  goTo(sides().after[0], "This is the last one in the list.");
}

export function goToPrevious(): void {
  goTo(sides().before.at(-1), "This is the first one in the list.");
}

function nextUnmarked(): ListedStudent | undefined {
  const { before, after } = sides();
  return [...after, ...before].find(({ isLeft }) => isLeft);
}

export function goToUnmarked(): void {
  goTo(nextUnmarked(), "Nobody else in the list is left to mark.");
}

effect(() => {
  if (openStudent.value) fetchAhead([sides().after[0], nextUnmarked()].flatMap((student) => student?.id ?? []));
});

export function workThrough(mistake: NonNullable<Filter["mistake"]>): void {
  filter.value = { ...EVERYONE, mistake };
  goTo(queue.value[0], "Nobody has this mistake now.");
}
