// The order of the class.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ListedStudent } from "../views.js";
import { hidesNames, nameOf } from "./names.js";
import { classView } from "./state.js";

export type SortKey = "name" | "id" | "section" | "marker" | "total" | "status";

interface Sorting {
  key: SortKey;
  isDescending: boolean;
  /** Each student's place when the heading was clicked. The list then holds still while marks change. */
  places?: Map<string, number>;
}

const BY_NAME: Sorting = { key: "name", isDescending: false };
const COLLATOR = new Intl.Collator(undefined, { numeric: true });

export const sorting: Signal<Sorting> = signal(BY_NAME);
effect(() => {
  hidesNames.value;
  sorting.value = BY_NAME;
});

export function statusWords({ isLeft, status }: ListedStudent): string {
  return isLeft && status !== "unreadable" ? "to mark" : status;
}

/** While names are hidden, their order must not give them away. */
const byName: ReadonlySignal<ListedStudent[]> = computed(() => {
  const students = classView.value?.students ?? [];
  return hidesNames.value ? students.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b))) : students;
});

export const ordered: ReadonlySignal<ListedStudent[]> = computed(() => {
  const { places } = sorting.value;
  const placeOf = ({ id }: ListedStudent): number => places?.get(id) ?? places?.size ?? 0;
  return byName.value.toSorted((a, b) => placeOf(a) - placeOf(b));
});

function compare(key: SortKey, a: ListedStudent, b: ListedStudent): number {
  if (key === "name" || (key === "id" && hidesNames.value)) return 0;
  if (key === "total") return (a.total ?? -1) - (b.total ?? -1);
  return key === "status" ? COLLATOR.compare(statusWords(a), statusWords(b)) : COLLATOR.compare(a[key], b[key]);
}

/** A second click turns the order round. */
export function sortBy(key: SortKey): void {
  const isDescending = sorting.value.key === key && !sorting.value.isDescending;
  const students = byName.value.toSorted((a, b) => compare(key, a, b));
  if (isDescending) students.reverse();
  sorting.value = { key, isDescending, places: new Map(students.map(({ id }, place) => [id, place])) };
}
