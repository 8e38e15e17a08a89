// Writes a kit's README from the assignment's template.
import Mustache from "mustache";
import { type Assignment, type Case, wantedFiles } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { functionOf, parametersOf, problemsNamedBy, requirementId } from "../assignment/names.js";
import { parseRegime } from "../assignment/penalty-regime.js";
import type { Requirement } from "../assignment/requirement-schema.js";
import { exampleZipName } from "../assignment/zip-name.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { installed } from "../installation.js";
import { type Line, linesOf } from "../judge/steps.js";
import { conventionsOf } from "../languages/conventions.js";
import { markOf } from "../marks/mark.js";
import { count, listed, nearest } from "../words.js";

/** The handout's template, among the starter files. */
export const HANDOUT = "README.md.mustache";

const code = (text: string): string => `\`${text}\``;

function describe(requirement: Requirement, manifest: Manifest): string {
  const problem = manifest.problems.find(({ id }) => problemsNamedBy(requirement).includes(id));
  const [file, lead] = [code(problem?.file ?? ""), code((problem && functionOf(problem)) ?? "main")];
  switch (requirement.check) {
    case "files":
      return "Every file to hand in is there under its proper name, and none is empty.";
    case "types":
      return `Your code passes the ${conventionsOf(manifest).name} checker in strict mode.${requirement.blocking ? " A program with a type error is not run." : ""}`;
    case "header":
      return `Each program opens with a comment that gives the ${listed(requirement.fields.map((field) => (typeof field === "string" ? field : field.name)))}.`;
    case "pseudocode":
      return `One comment in ${file} lays out the whole program, in ${requirement.steps} steps or more.`;
    case "function-docs":
      return "Above each function that you write, `main` and inline callbacks aside, a comment gives its algorithm, its inputs, what it prints and what it returns.";
    case "comments":
      return "Each program has comments inside its functions that explain the steps.";
    case "test-calls":
      return `In ${listed(requirement.problems.map(code))}, \`main\` calls the function at least ${count(requirement.atLeast, "time")}.`;
    case "signatures":
      return "Each function that is asked for has the name, the parameters and the result that are asked for.";
    case "helper-count":
      return `${lead} uses at least ${count(requirement.atLeast, "function")} of your own that do something${requirement.except.length > 0 ? `, besides ${listed(requirement.except.map(code))}` : ""}.`;
    case "helper-kinds":
      return `Of those helper functions, ${listed(requirement.kinds.map((kind) => ({ takes: "one takes a parameter", returns: "one returns a value", prints: "one prints and returns nothing" })[kind]))}.`;
    case "helpers-first":
      return `The helper functions are defined above ${lead}.`;
    case "main-untouched":
      return `In ${file}, \`main\` has one statement: the call of ${lead}.`;
    case "fixed-dice":
      return "You do not replace `Math.random`, or bring a random generator of your own.";
    case "saved-games":
      return `${listed(requirement.files.map(code))} each hold a different, whole game that was really played.`;
    case "roll-function":
      return "A function returns the value of a roll. The given one counts.";
    case "display-function":
      return `A function that returns nothing draws the ${requirement.draws[0]}.`;
    case "shared-totals":
      return `${count(requirement.atLeast, "total")} are kept in variables outside the event handlers.`;
  }
}

function policies({ problems, staff, deductions, extraCredit, deadline }: Manifest): string[] {
  const attempts = problems.flatMap(({ id, attempts: text }) => {
    const regime = parseRegime(text ?? "") ?? [];
    const free = regime.findIndex((percent) => percent > 0);
    const costs = regime.slice(free).map((percent) => `${percent}%`);
    const series =
      costs.length > 4 ? `${costs.slice(0, 3).join(", ")} and so on, up to ${costs.at(-1)}` : listed(costs);
    return free < 0
      ? []
      : `On ${code(id)}, ${count(free + 1, "attempt is", "attempts are")} free. Later ones cost ${series}. Checking on your own machine is never an attempt.`;
  });
  const due = deadline.at ? `The deadline is ${deadline.at} (${deadline.zone}).` : "Your instructor sets the deadline.";
  return [
    ...attempts,
    ...staff
      .filter(({ reschedules }) => reschedules.length > 0)
      .map(
        ({ id, reschedules }) =>
          `Rescheduling the ${id} costs a share of its mark: ${listed(reschedules.map((percent, index) => `${percent}% after ${count(index + 1, "time")}`))}.`,
      ),
    ...deductions.map(({ id, points }) => `Missed ${id} costs ${count(points, "point")}. A total never goes below 0.`),
    ...(extraCredit > 0
      ? [`Up to ${count(extraCredit, "point")} of extra credit count when staff have approved it.`]
      : []),
    `${due} ${deadline.late === "refuse" ? "Late work earns nothing." : `Late work loses ${deadline.late.percentPerDay}% for each day begun.`}`,
  ];
}

/** A golden as a reader wants it: the calls and clicks, the text, and the typing. */
function exampleText(lines: Line[]): string {
  const dice = lines.flatMap(({ kind, text }) => (kind === "rolled" ? text : []));
  const marks: Partial<Record<Line["kind"], string>> = {
    printed: "",
    typed: "< ",
    returned: "returns ",
    clicked: "click ",
    showed: "    ",
  };
  const calls = lines.flatMap(({ kind, text }) => (kind === "called" ? code(text) : []));
  const body = lines.flatMap(({ kind, text }) => (marks[kind] === undefined ? [] : marks[kind] + text));
  const caption = [calls.join(", then "), dice.length > 0 && `with the dice ${dice.join(" ")}`]
    .filter(Boolean)
    .join(", ");
  return `${caption ? `${caption.replace(/^w/, "W")}:\n\n` : ""}\`\`\`text\n${body.join("\n")}\n\`\`\`\n`;
}

export function handoutText({ manifest, cases }: Assignment, template: string | undefined): string {
  const visible = new Map<string, Case>(
    [...cases].flatMap(([id, own]) =>
      own.filter(({ hidden }) => !hidden).map((testCase) => [`${id}/${testCase.name}`, testCase] as const),
    ),
  );
  const linesFor = (key: string): Line[] => {
    const testCase = visible.get(key.trim());
    if (testCase) return linesOf(testCase.golden);
    throw new UsageError(
      `${HANDOUT}: "${key.trim()}" is not a visible case. Did you mean ${nearest(key.trim(), visible.keys())}?`,
    );
  };
  const example = (key: string): string => exampleText(linesFor(key));
  const problems = manifest.problems.map((problem) => {
    const name = functionOf(problem);
    const first = [...visible.keys()].find((key) => key.startsWith(`${problem.id}/`));
    return {
      ...problem,
      signature: name && `${name}(${parametersOf(problem).join(", ")})`,
      firstExample: first && example(first),
    };
  });
  const { parts, outOf } = markOf({ problems: [], requirements: [] }, manifest);
  const view = {
    title: manifest.title,
    near: manifest.near,
    byMistake: manifest.marking === "by-mistake",
    costs: manifest.costs,
    zip: exampleZipName(manifest.zip),
    files: listed(wantedFiles(manifest).map(({ name }) => code(name))),
    given: listed(manifest.given.map(code)),
    problems,
    problem: Object.fromEntries(problems.map((problem) => [problem.id, problem])),
    firstProblem: problems[0],
    hasPage: problems.some(({ kind }) => kind === "page"),
    hasConsole: problems.some(({ kind }) => kind !== "page"),
    hasHidden: [...cases.values()].flat().some(({ hidden }) => hidden),
    savesGames: manifest.requirements.some(({ check }) => check === "saved-games"),
    parts,
    total: outOf,
    policies: policies(manifest),
    requirements: manifest.requirements.map((requirement) => ({
      id: requirementId(requirement),
      text: describe(requirement, manifest),
      points: requirement.points || "",
    })),
    example: () => example,
    lastLine: () => (key: string) =>
      exampleText(
        linesFor(key)
          .filter(({ kind }) => kind === "printed")
          .slice(-1),
      ),
  };
  const partial = (name: string): string => readText(installed("templates", "handout", `${name}.md.mustache`));
  const writer = new Mustache.Writer();
  writer.escapedValue = ([, tag = ""]: string[], context: Mustache.Context): string => {
    const value = context.lookup(tag);
    if (value !== undefined) return String(value);
    const known = [
      ...Object.keys(view),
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
