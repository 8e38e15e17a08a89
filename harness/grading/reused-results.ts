// Lets a problem's result stand when nothing that it depends on has changed, so that its cases are not run again.
import { type Assignment, fingerprintOfProblem } from "../assignment/assignment.js";
import { digest } from "../digest.js";
import { graderVersion } from "../installation.js";
import type { Language } from "../languages/language.js";
import type { ProblemResult } from "../result/result.js";
import type { Isolation } from "../sandbox/isolation.js";
import type { Prepared } from "./prepare.js";
import type { ProblemOutcome, ReadProblem } from "./problem-result.js";
import { warningsIn } from "./problem-result.js";

/** The results of one student's problems, each under a digest of all that it depends on. */
export type KnownProblems = Map<string, ProblemResult>;

/** What of this machine a result depends on: what runs the programs, and how they are isolated. */
export async function toolsOf(language: Language, isolation: Isolation): Promise<string> {
  const runner = (await language.compiler?.()) ?? `Node ${process.versions.node.split(".")[0]}`;
  return `${runner}, isolation ${isolation}`;
}

export class ProblemKeys {
  readonly #fingerprints = new Map<string, string>();

  constructor(private readonly assignment: Assignment) {}

  /** Undefined for a program that cannot be read. */
  keyOf({ problem, cases, facts }: ReadProblem, prepared: Prepared, tools: string): string | undefined {
    if (!facts.ok) return undefined;
    const fingerprint =
      this.#fingerprints.get(problem.id) ?? graderVersion() + fingerprintOfProblem(this.assignment, problem);
    this.#fingerprints.set(problem.id, fingerprint);
    // A page, or a project's own runner, also takes in files that are no code.
    const paths = problem.kind === "page" || problem.runner ? [...prepared.submission.files.keys()] : facts.value.paths;
    const texts = paths.map((path) => [path, prepared.code.text(path)]);
    return digest(JSON.stringify([fingerprint, tools, cases.map(({ name }) => name), texts]));
  }
}

/** A result does not hold why a program could not be run, nor its warnings and flags. Such a problem is always graded afresh. */
export function canStand(outcome: ProblemOutcome): boolean {
  return outcome.runs.ok && !outcome.found.flags?.length && warningsIn([outcome]).length === 0;
}
