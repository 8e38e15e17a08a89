// Writes a kit's README from the assignment's template.

import { posix } from "node:path";
import Mustache from "mustache";
import { type Assignment, wantedFiles } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf, isSuite, parametersOf, requirementId } from "../assignment/names.js";
import { constantsOf } from "../assignment/reference-constants.js";
import { exampleZipName } from "../assignment/zip-name.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { installed } from "../installation.js";
import { markOf } from "../marks/mark.js";
import type { Event } from "../transcript/events.js";
import { listed, nearest } from "../words.js";
import { exampleText, lastLineText } from "./handout/examples.js";
import { judgingRules } from "./handout/judging.js";
import { code } from "./handout/markdown.js";
import { policies } from "./handout/policies.js";
import { describe } from "./handout/requirements.js";
import { shownCompanion } from "./visible-assignment.js";

/** The handout's template, among the starter files. */
export const HANDOUT = "README.md.mustache";

/** A source goes with its header. Behind a given driver stand the starter's other programs. */
function filesToHandIn({ manifest, starter }: Assignment): string[] {
  const wanted = wantedFiles(manifest).map(({ name }) => name);
  const { isProgram, isHeader } = starter.conventions;
  const stems = wanted.map((name) => posix.parse(name).name);
  const hasGivenDriver = manifest.problems.some(({ file }) => manifest.given.includes(file));
  const goesWithThem = (path: string): boolean =>
    hasGivenDriver ? isProgram(path) : isHeader(path) && stems.includes(posix.parse(path).name);
  return [...new Set([...[...starter.files.keys()].filter(goesWithThem), ...wanted])].filter(
    (name) => !manifest.given.includes(name),
  );
}

/** One sentence that says what to write, and where. */
function taskOf(problem: ProblemSpec, signature: string | undefined, assignment: Assignment): string {
  const [file, companion] = [code(problem.file), code(shownCompanion(problem, assignment)?.name ?? "")];
  if (problem.kind === "tests") return `Write the code in ${file} that makes the tests in ${companion} pass.`;
  if (problem.kind === "student-tests")
    return `Write tests of ${companion} in ${file}, as you would for ${problem.runner ? code(problem.runner) : "vitest, Jest or `node:test`"}.`;
  if (assignment.manifest.given.includes(problem.file)) return `Write the code that ${file} uses.`;
  if (problem.kind === "script") return `In ${file}, write what steps like these need.`;
  return `Write ${signature ? code(signature) : "it"} in ${file}.`;
}

/** `parts` replaces some of the parts that a template can take in, by name. */
export function handoutText(
  assignment: Assignment,
  template: string | undefined,
  parts: Record<string, string> = {},
): string {
  const { manifest, cases } = assignment;
  const { conventions } = assignment.starter;
  const visible = new Map<string, [Event[], ProblemSpec]>();
  for (const problem of manifest.problems.filter((own) => !isSuite(own)))
    for (const { name, golden, hidden } of cases.get(problem.id) ?? [])
      if (!hidden) visible.set(`${problem.id}/${name}`, [golden, problem]);
  const caseAt = (key: string): [Event[], ProblemSpec] => {
    const found = visible.get(key.trim());
    if (found) return found;
    throw new UsageError(
      `${HANDOUT}: "${key.trim()}" is not a visible case. Did you mean ${nearest(key.trim(), visible.keys())}?`,
    );
  };
  const example = (key: string): string => exampleText(...caseAt(key));
  const problems = manifest.problems.map((problem) => {
    const name = functionOf(problem);
    const signature = name && conventions.signatureOf(name, parametersOf(problem));
    const first = [...visible.keys()].find((key) => key.startsWith(`${problem.id}/`));
    return {
      ...problem,
      signature,
      task: taskOf(problem, signature, assignment),
      firstExample: first ? example(first) : "",
    };
  });
  const happens = (kind: Event["kind"]): boolean =>
    [...cases.values()].flat().some(({ golden }) => golden.some((event) => event.kind === kind));
  const inputs = Object.entries({
    rolled: "dice",
    typed: "typing",
    clicked: "clicks",
    started: "arguments",
    had: "files",
  });
  const { parts: markedParts, outOf } = markOf({ problems: [], requirements: [] }, manifest);
  const hasNoStart = (problem: ProblemSpec): boolean =>
    isSuite(problem) || (conventions.isNative && problem.kind === "script");
  const runsAlone = problems.find((problem) => problem.kind !== "page" && !hasNoStart(problem))?.file ?? "";
  const view = {
    title: manifest.title,
    reference: Object.fromEntries(constantsOf(manifest, assignment.reference)),
    near: manifest.near,
    byMistake: manifest.marking === "by-mistake",
    costs: manifest.costs,
    hasMends: manifest.mends > 0,
    zip: exampleZipName(manifest.zip),
    files: listed(filesToHandIn(assignment).map(code)),
    given: listed(manifest.given.map(code)),
    problems,
    problem: Object.fromEntries(problems.map((problem) => [problem.id, problem])),
    firstProblem: problems[0],
    hasPage: problems.some(({ kind }) => kind === "page"),
    hasConsole: problems.some(({ kind }) => kind !== "page"),
    hasDice: happens("rolled"),
    hasGoldens: problems.some((problem) => !isSuite(problem)),
    runsAlone,
    runAlone: conventions.phrases.runAlone(runsAlone),
    alsoNeeds: conventions.phrases.alsoNeeds,
    inputs: listed(inputs.flatMap(([kind, name]) => (happens(kind as Event["kind"]) ? name : []))) || "inputs",
    rules: judgingRules(assignment),
    hasHidden: manifest.problems.some(
      ({ id, kind }) => kind !== "student-tests" && cases.get(id)?.some(({ hidden }) => hidden),
    ),
    savesGames: manifest.requirements.some(({ check }) => check === "saved-games"),
    parts: markedParts,
    total: outOf,
    policies: policies(manifest),
    requirements: manifest.requirements.map((requirement) => ({
      id: requirementId(requirement),
      text: describe(requirement, manifest),
      points: requirement.points || "",
    })),
    example: () => example,
    lastLine: () => (key: string) => lastLineText(caseAt(key)[0]),
  };
  const partial = (name: string): string =>
    parts[name] ?? readText(installed("templates", "handout", `${name}.md.mustache`));
  const writer = new Mustache.Writer();
  writer.escapedValue = ([, tag = ""]: string[], context: Mustache.Context): string => {
    const value = context.lookup(tag);
    if (value !== undefined) return String(value);
    const known = [
      ...Object.keys(view),
      ...Object.keys(view.reference).map((name) => `reference.${name}`),
      ...problems.flatMap((problem) => Object.keys(problem).map((key) => `problem.${problem.id}.${key}`)),
    ];
    throw new UsageError(`${HANDOUT}: {{${tag}}} stands for nothing. Did you mean {{${nearest(tag, known)}}}?`);
  };
  try {
    return writer.render(template ?? partial("plain"), view, partial).replace(/\n{3,}/g, "\n\n");
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`${HANDOUT}: ${(error as Error).message}. Check its {{tags}}.`);
  }
}
