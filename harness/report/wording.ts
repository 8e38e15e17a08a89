// Phrases that every report shares.
import type {
  Failure,
  Mistake,
  MistakePlace,
  ProblemResult,
  RequirementResult,
  Result,
  Step,
} from "../result/result.js";
import { isPlaceToChange } from "../result/result.js";
import { caseHandle } from "../transcript/case-handle.js";
import { count, located } from "../words.js";

export function outOf({ score, maxScore }: { score: number; maxScore: number }): string {
  return `${score}/${maxScore}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function caseSummary({ cases, status, failure }: ProblemResult): string {
  if (status === "missing") return "missing";
  if (failure?.verdict === "compile-error") return "does not compile";
  const having = (...verdicts: string[]): number => cases.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const [passed, near, notRun] = [having("pass"), having("near"), having("not-run")];
  if (passed === cases.length) return `${count(passed, "case")} ${passed === 1 ? "passes" : "pass"}`;
  const failed = cases.length - passed - near - notRun;
  const parts = [
    failed && `${failed} failed`,
    near && `${near} nearly right`,
    notRun && `${notRun} not run`,
    `${passed} passed`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function stepText({ kind, text }: Step): string {
  return kind === "waited" ? `(${text || "waits for input"})` : text;
}

const STEP_LABELS: Partial<Record<Step["kind"], string>> = {
  printed: "",
  waited: "",
  written: "",
  started: "arguments",
  had: "file",
  left: "arguments",
  exited: "ended",
  failed: "got",
};

/** The word in the margin beside a step. Printed lines have none. */
export function stepLabel({ kind }: Step): string {
  return STEP_LABELS[kind] ?? kind;
}

export function hasComparison({ expected, actual }: Failure): boolean {
  return expected.length + actual.length > 0;
}

/** Nothing has been written yet, so a list of failures would tell the student nothing. */
export function isFreshStart({ problems, flags }: Result): boolean {
  return problems.every(({ untouched }) => untouched) && !flags.some(({ code }) => code === "ungraded-code");
}

export const FRESH_START = "These are still the starter files, so there is nothing to check yet.";

export function firstSteps({ problems: [first] }: Result, command: string | undefined): string[] {
  return [
    `Read what ${first?.id} has to do, in the handout (README.md).`,
    `Write it in ${first?.file}.`,
    `Check it${command ? `: ${command} --problem ${first?.id}` : "."}`,
  ];
}

/** The command that runs the case of a mistake again. */
export function againCommand({ id }: ProblemResult, mistake: Mistake, command: string | undefined): string | undefined {
  return mistake.case && command && `${command} --problem ${id} --case ${caseHandle(mistake.case)}`;
}

/** What else is wrong with a file can wait while it is still the starter, or does not compile. */
export function filesForLater(problems: readonly ProblemResult[]): (string | undefined)[] {
  return problems.flatMap(({ untouched, file, failure }) => {
    if (failure?.verdict === "compile-error") return [file, failure.places[0]?.file];
    return untouched ? [file] : [];
  });
}

export function findingLine({ message, place, cost }: RequirementResult["findings"][number]): string {
  return located(place, message) + (cost ? ` (${signed(-cost)})` : "");
}

const ROLES: Record<NonNullable<MistakePlace["role"]>, { label: string; meaning: string }> = {
  proved: {
    label: "change",
    meaning: "We tried one small change here, and it put these results right.",
  },
  guess: { label: "look at", meaning: "This is our best guess. We found no one small change that mends the mistake." },
  printed: { label: "output at", meaning: "This line printed it." },
  rolled: { label: "roll at", meaning: "This line rolled last." },
  read: { label: "read at", meaning: "This line read the input." },
  changed: { label: "shown at", meaning: "This line last changed that part of the page." },
  last: { label: "last at", meaning: "This is the last line that was seen to run." },
  stopped: { label: "stops at", meaning: "The program was here when it stopped." },
  tested: { label: "test at", meaning: "This line of the tests failed." },
  called: { label: "from", meaning: "The call came from here." },
};

/** A word or two for the margin, and a sentence. A result that an earlier version stored has no roles. */
export function placeWords(place: MistakePlace, index: number): { label: string; meaning: string } {
  if (!place.role) return index === 0 ? { label: "at", meaning: "" } : ROLES.called;
  const words = ROLES[place.role];
  if (!isPlaceToChange(place) || place.marked) return words;
  return { ...words, meaning: `Something seems to be missing after this line. ${words.meaning}` };
}

/** A quoted line as the code before the marked expression, the expression, and the code after it. */
export function markedParts({ code, marked }: MistakePlace): [before: string, marked: string, after: string] {
  const { start = code.length, end = code.length } = marked ?? {};
  return [code.slice(0, start), code.slice(start, end), code.slice(end)];
}

/** Such as "3 cases and 2 hidden ones". */
export function failedCases({ cases, hiddenCases }: Mistake): string {
  if (cases.length === 0) return count(hiddenCases, "hidden case");
  return count(cases.length, "case") + (hiddenCases > 0 ? ` and ${count(hiddenCases, "hidden one")}` : "");
}

/** The first expected line and the program's own, in one phrase. A page's message already gives both. */
export function comparisonText(mistake: Mistake): string {
  const [[expected], [actual]] = [mistake.expected, mistake.actual];
  if (!hasComparison(mistake) || expected?.kind === "showed") return "";
  const quoted = (step: Step | undefined): string => {
    if (!step || step.kind === "called") return "nothing more";
    if (step.kind === "typed" || step.kind === "waited") return "a read of input";
    if (step.kind === "rolled") return "a roll";
    return step.text.trim() === "" ? "a blank line" : `"${step.text}"`;
  };
  if (mistake.kind === "extra-line") return `It prints ${quoted(actual)}.`;
  if (mistake.kind === "missing-line") return `It leaves out ${quoted(expected)}.`;
  return `Expected ${quoted(expected)}, and got ${quoted(actual)}.`;
}
