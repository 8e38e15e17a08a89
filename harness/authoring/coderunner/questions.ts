// What goes into each problem's CodeRunner question.
import type { Assignment, Case } from "../../assignment/assignment.js";
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { parseRegime } from "../../assignment/penalty-regime.js";
import { UsageError } from "../../errors.js";
import { Prepared } from "../../grading/prepare.js";
import { settingFor } from "../../grading/rules-and-limits.js";
import { asTyped } from "../../judge/events-to-lines.js";
import { CONVENTIONS } from "../../languages/conventions.js";
import type { Portable } from "../../languages/language.js";
import { openLanguage } from "../../languages/languages.js";
import type { Submission } from "../../submission/submission.js";
import { submissionOf } from "../../submission/submission.js";
import { selfContained } from "../copy-assignment.js";
import { graderTemplate } from "./grader-template.js";
import { questionText } from "./question-text.js";

/** Moodle keeps no more of a regime. */
const LONGEST_REGIME = 255;

export interface TestCase {
  code: string;
  stdin: string;
  expected: string;
  /** What the template grades by. The three above are for people to read. */
  extra: string;
  isHidden: boolean;
  mark: number;
}

export interface Question {
  name: string;
  idNumber: string;
  text: string;
  points: number;
  penaltyRegime: string;
  starter: string;
  answer: string;
  editorLanguage: string;
  template: string;
  /** Whether the Jobe server needs dicegrade for it. */
  needsDicegrade: boolean;
  cases: TestCase[];
}

/** Why a problem cannot be a question, if it cannot. */
export function obstacleTo(problem: ProblemSpec, assignment: Assignment): string | undefined {
  if (problem.kind === "page") return "a page is several files, and a question has one answer box";
  if (problem.runner || Object.keys(assignment.project?.settings.dependencies ?? {}).length > 0)
    return "it needs npm packages or a runner, which a Jobe server does not have";
  const prepared = new Prepared(assignment, assignment.reference ?? assignment.starter);
  const files = prepared.code.filesOf(prepared.pathsOf(problem).entry);
  const own = files.ok ? files.value.filter(({ given }) => !given) : [];
  if (own.length > 1 && problem.kind !== "student-tests" && !openLanguage(assignment.manifest).inOneFile)
    return "it is several files, and a question has one answer box";
  const isJudgedInPython = openLanguage(assignment.manifest).portable !== undefined;
  if (isJudgedInPython && problem.match && !["text", "numbers"].includes(problem.match))
    return `a question cannot judge "match: ${problem.match}"`;
  return isJudgedInPython && problem.prompts === "free" ? 'a question cannot judge "prompts: free"' : undefined;
}

function regimeOf({ id, attempts = "0" }: ProblemSpec): string {
  const whole = parseRegime(attempts)?.join(", ") ?? "0";
  const asWritten = attempts.replace("…", "...").replaceAll("%", "").trim();
  const regime = [whole, asWritten].find(({ length }) => length <= LONGEST_REGIME);
  if (regime !== undefined) return regime;
  throw new UsageError(
    `The "attempts" of ${id} are over CodeRunner's limit of ${LONGEST_REGIME} characters. End them with "...".`,
  );
}

function testCaseOf({ name, script, golden, hidden, weight }: Case, extra: object): TestCase {
  const lines = (texts: readonly string[]): string => texts.map((text) => `${text}\n`).join("");
  const shown = golden.map((event) =>
    event.kind === "printed" ? event.text : event.kind === "returned" ? `${event.text}\n` : "",
  );
  return {
    code: lines([`// ${name}`, ...script.calls, ...(script.args ? [script.args.map(asTyped).join(" ")] : [])]),
    stdin: lines(script.typed),
    expected: shown.join(""),
    extra: JSON.stringify({ name, ...extra }),
    isHidden: hidden,
    mark: weight,
  };
}

type Grading = Pick<Question, "template" | "needsDicegrade" | "cases">;

function byCompiler(problem: ProblemSpec, assignment: Assignment, cases: readonly Case[], portable: Portable): Grading {
  const { limits, reading, promptOrder, tolerance } = settingFor(assignment.manifest, problem, cases);
  const { file, allOrNothing } = problem;
  const margins = typeof tolerance === "number" ? { absolute: tolerance } : tolerance;
  const rules = { ...reading, promptOrder, margins };
  const settings = { file, recipe: portable.recipe, limits, rules, allOrNothing, near: assignment.manifest.near };
  return {
    template: graderTemplate(["judge", assignment.manifest.language], settings),
    needsDicegrade: false,
    cases: cases.map((own) => {
      const { script, golden, hint } = own;
      const { args, files, mayExit, throws } = script;
      return testCaseOf(own, { hint, ...portable.caseFor(script, limits), args, files, mayExit, throws, golden });
    }),
  };
}

function byDicegrade({ id, file }: ProblemSpec, assignment: Assignment, cases: readonly Case[]): Grading {
  const files = [...selfContained(assignment)].map(([path, content]) => [
    path,
    Buffer.from(content).toString("base64"),
  ]);
  return {
    template: graderTemplate(["installed"], { problem: id, file, assignment: Object.fromEntries(files) }),
    needsDicegrade: true,
    cases: cases.map((own) => testCaseOf(own, {})),
  };
}

export async function questionFor(problem: ProblemSpec, assignment: Assignment): Promise<Question> {
  const { manifest, starter } = assignment;
  const cases = assignment.cases.get(problem.id) ?? [];
  const language = openLanguage(manifest);
  const portable = await language.portable?.(assignment, problem, assignment.reference ?? starter);
  const answerIn = (submission: Submission | undefined): string => {
    const prepared = new Prepared(assignment, submission ?? submissionOf([]));
    const { entry } = prepared.pathsOf(problem);
    const files = prepared.code.filesOf(entry);
    return (files.ok ? language.inOneFile?.(files.value) : undefined) ?? prepared.code.text(entry) ?? "";
  };
  return {
    name: `${manifest.title}: ${problem.id}`,
    idNumber: `${manifest.id}/${problem.id}`,
    text: questionText(assignment, problem),
    points: problem.points,
    penaltyRegime: regimeOf(problem),
    starter: answerIn(starter),
    answer: answerIn(assignment.reference),
    editorLanguage:
      starter.conventions.name === CONVENTIONS[manifest.language].name
        ? manifest.language
        : starter.conventions.name.toLowerCase(),
    ...(portable ? byCompiler(problem, assignment, cases, portable) : byDicegrade(problem, assignment, cases)),
  };
}
