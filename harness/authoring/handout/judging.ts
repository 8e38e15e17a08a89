// What a handout says about how work is judged. Each sentence is there only when some case makes it true.
import type { Assignment } from "../../assignment/assignment.js";
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { isJudgedByOutput, isSearchedFor, isSuite } from "../../assignment/names.js";
import { groupBy } from "../../collections.js";
import type { Tolerance } from "../../judge/tolerance.js";
import type { Event } from "../../transcript/events.js";
import { count, listed } from "../../words.js";
import { code } from "./markdown.js";

function toleranceRule(tolerance: Tolerance): string | false {
  const { absolute, relative } = typeof tolerance === "number" ? { absolute: tolerance, relative: 0 } : tolerance;
  const margins = [
    absolute ? String(absolute) : [],
    relative ? `${Number((relative * 100).toPrecision(6))}% of the right one` : [],
  ].flat();
  return margins.length > 0 && `A number may be off by ${listed(margins, "or")}.`;
}

function rulesOf(problem: ProblemSpec, { manifest, cases, starter }: Assignment): string[] {
  const kinds = new Set((cases.get(problem.id) ?? []).flatMap(({ golden }) => golden.map(({ kind }) => kind)));
  const has = (...wanted: Event["kind"][]): boolean => wanted.some((kind) => kinds.has(kind));
  const { kind, printing, match, prompts } = problem;
  const showsText =
    (has("printed") && printing !== "ignored" && match !== "numbers" && !isSearchedFor(problem)) ||
    has("showed", "wrote");
  const exactness =
    manifest.marking === "by-mistake" || manifest.near === 0
      ? "For full marks, text must match exactly."
      : `Text must match exactly. A case in which only letter case, spacing or punctuation differ earns ${manifest.near}%.`;
  const isPrintingFree = printing === "ignored" || isSuite(problem);
  const rules = [
    kind === "tests" &&
      (problem.allOrNothing ? "Every test has to pass." : "Each test that passes earns an equal share."),
    kind === "student-tests" &&
      `Your tests must pass on the code that you were given. Staff then run them on ${count(problem.bugs?.length ?? 0, "version")} of it with a bug, and each that makes a test fail earns an equal share. The kit does not have those versions.`,
    showsText && exactness,
    match === "exact" && "Spaces at the end of a line count too.",
    match === "contains" && "Your output must hold the text that is shown, anywhere in it.",
    match === "pattern" && "Your output must fit the regular expression that is shown.",
    prompts === "free" && "You may word your questions as you like.",
    match === "numbers" &&
      "Only the numbers that you print are judged, in order. Word the rest as you like, with no other numbers in it.",
    toleranceRule(problem.tolerance),
    has("rolled") &&
      "Every roll counts: one roll more or fewer fails the case. Use random numbers for nothing but the dice.",
    has("typed") &&
      has("printed") &&
      problem.promptOrder &&
      prompts !== "free" &&
      !isPrintingFree &&
      "Print each question before you read its answer.",
    has("threw") && "Where an error must be thrown, its class is judged, and its message is not.",
    has("left") && "What you leave in the arguments is judged too.",
    has("exited") && "The exit code is judged.",
    has("had", "wrote", "removed") &&
      !isJudgedByOutput(problem) &&
      "Files are read and written in the working folder, which the checker keeps apart from your own files. All that you write there is judged.",
    isPrintingFree && "What you print is not judged.",
    !isPrintingFree &&
      kind !== "page" &&
      `For debugging, print with ${code(starter.conventions.phrases.debugPrint)}. It is shown to you, and is not judged.`,
    kind === "page" &&
      "The page is looked at once it has settled after each click, so pauses made with timers are fine.",
    kind === "page" && "The page can load nothing from the internet.",
  ];
  return rules.filter((rule) => rule !== false);
}

/** A rule that holds for only some of the problems names them. */
export function judgingRules(assignment: Assignment): string[] {
  const { problems } = assignment.manifest;
  const all = problems.flatMap((problem) => rulesOf(problem, assignment).map((rule) => ({ rule, id: problem.id })));
  return [...groupBy(all, ({ rule }) => rule)].map(([rule, own]) =>
    own.length === problems.length
      ? rule
      : `In ${listed(own.map(({ id }) => code(id)))}, ${rule.replace(/^\w/, (first) => first.toLowerCase())}`,
  );
}
