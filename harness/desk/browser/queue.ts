// The students whom the marker is working through, and the moves between them.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { matcherFor, searchText } from "../../report/name-search.js";
import type { ListedStudent, MistakeGroupView } from "../views.js";
import { isDoubtOpen, isOpen } from "./flags.js";
import { hidesNames, nameOf } from "./names.js";
import { isSameMarker } from "./sharing.js";
import { ordered } from "./sorting.js";
import { addressOfStudent, classView, fetchAhead, go, openStudent, tell, wantedStudent } from "./state.js";

export interface Filter {
  search: string;
  show: "everyone" | "left" | "attention" | "low";
  marker?: string;
  section?: string;
  mistake?: Pick<MistakeGroupView, "problem" | "mistake" | "title">;
}

export const EVERYONE: Filter = { search: "", show: "everyone" };
export const filter: Signal<Filter> = signal(EVERYONE);

const searched: ReadonlySignal<string[]> = computed(() =>
  ordered.value.map((student) => searchText(nameOf(student), hidesNames.value ? "" : student.id)),
);

export function needsAttention(student: ListedStudent): boolean {
  const { id, flags, doubts } = student;
  return flags.some((flag) => isOpen(flag, id)) || doubts.some((doubt) => isDoubtOpen(doubt, id));
}

export function isLow({ lowProblems }: ListedStudent): boolean {
  return lowProblems.length > 0;
}

export function hasOpenAppeal({ appeals }: ListedStudent): boolean {
  return appeals.some(({ state }) => state === "open");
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
      (show !== "low" || isLow(student)) &&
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

/** Goes on from the open student, and round to the top. */
function goToNextWho(isWanted: (student: ListedStudent) => boolean, otherwise: string): void {
  const { before, after } = sides();
  goTo([...after, ...before].find(isWanted), otherwise);
}

export function goToLow(): void {
  goToNextWho(isLow, "Nobody else in the list has real work with a low mark.");
}

export function goToAppeal(): void {
  goToNextWho(hasOpenAppeal, "Nobody else in the list has an appeal that waits.");
}

function unmarked(): ListedStudent[] {
  const { before, after } = sides();
  return [...after, ...before].filter(({ isLeft }) => isLeft);
}

/** The marker's own students come first, and then those of nobody. A colleague's come only when their list is chosen. */
function nextUnmarked(): ListedStudent | undefined {
  const left = unmarked();
  if (filter.value.marker !== undefined) return left[0];
  const own = left.find(({ marker }) => isSameMarker(marker, classView.value?.me ?? ""));
  return own ?? left.find(({ marker }) => marker === "");
}

export function goToUnmarked(): void {
  const ofOthers = "The rest are other markers'. To help one of them, choose their name under Class.";
  goTo(nextUnmarked(), unmarked().length > 0 ? ofOthers : "Nobody else in the list is left to mark.");
}

effect(() => {
  if (openStudent.value) fetchAhead([sides().after[0], nextUnmarked()].flatMap((student) => student?.id ?? []));
});

export function workThrough(mistake: NonNullable<Filter["mistake"]>): void {
  filter.value = { ...EVERYONE, mistake };
  goTo(queue.value[0], "Nobody has this mistake now.");
}
