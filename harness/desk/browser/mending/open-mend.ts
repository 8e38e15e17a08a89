// Which problem of the open student's is in the editor.
import { computed, effect, type Signal, signal } from "@preact/signals";
import { sum } from "../../../collections.js";
import type { StudentView } from "../../views.js";
import { tell, wantedStudent } from "../state.js";

export const mendedProblem: Signal<string | undefined> = signal();

const wantedId = computed(() => wantedStudent.value?.id);
effect(() => {
  wantedId.value;
  mendedProblem.value = undefined;
});

/** Opens the problem that waits to be read, or else the one that has lost the most. */
export function startMending({ problems, lowProblems }: StudentView): void {
  const lostIn = ({ mistakes }: StudentView["problems"][number]): number => sum(mistakes.map(({ cost }) => cost));
  const [worst] = problems
    .filter((problem) => problem.file && lostIn(problem) > 0)
    .sort((a, b) => lostIn(b) - lostIn(a));
  mendedProblem.value = lowProblems[0] ?? worst?.id;
  if (mendedProblem.value === undefined) tell("This student has no program that loses points.");
}

export function closeMending(): void {
  mendedProblem.value = undefined;
}
