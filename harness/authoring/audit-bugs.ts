// Finds out whether weak tests would catch all of a problem's bugs.
import type { Assignment } from "../assignment/assignment.js";
import { type Companion, companionsOf } from "../assignment/attachments.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { ROLE } from "../assignment/roles.js";
import { UsageError } from "../errors.js";
import { Prepared, referenceOf } from "../grading/prepare.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import { findingText } from "../languages/finding.js";
import { runOnce } from "../languages/language.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { submissionOf } from "../submission/submission.js";
import { EMPTY_SCRIPT, endedWell } from "../transcript/events.js";

export interface BugAudit {
  problem: ProblemSpec;
  /** Those that fail before any test has run, so that an empty test catches them. */
  freeBugs: string[];
  /** The subject's functions, and those of them that no bug is in. Tests can leave these out, and lose nothing. */
  functions: string[];
  unspoilt: string[];
}

async function functionsOf(
  subject: Companion,
  assignment: Assignment,
  problem: ProblemSpec,
): Promise<{ name: string; text: string }[]> {
  const { code } = new Prepared({ ...assignment, given: new Map() }, submissionOf([[subject.name, subject.text]]));
  const facts = await code.read({
    problem: { ...problem, kind: "program" },
    entry: subject.name,
    companions: new Map(),
  });
  const outermost = facts.ok ? facts.value.functions.filter(({ outer }) => !outer) : [];
  return outermost.map(({ name, start, end }) => ({ name, text: subject.text.slice(start, end) }));
}

export async function auditBugs(assignment: Assignment, problem: ProblemSpec, sandbox: Sandbox): Promise<BugAudit> {
  const prepared = new Prepared(assignment, referenceOf(assignment));
  const built = await prepared.code.build(prepared.pathsOf(problem), false);
  if (!built.ok) throw new UsageError(`In the reference, ${findingText(built.finding)}`);
  const companions = companionsOf(problem, assignment.attached);
  const freeBugs: string[] = [];
  for (const [index, path] of (problem.bugs ?? []).entries()) {
    const script = { ...EMPTY_SCRIPT, with: ROLE.bug(index), listsTests: true };
    const { ending, events } = await runOnce(built.value, sandbox, script, {
      limits: limitsFor(assignment.manifest, problem),
    });
    if (!endedWell(ending) || events.some(({ kind }) => kind === "failed")) freeBugs.push(path);
  }
  const { bareCode } = assignment.starter.conventions;
  const bugs = [...companions].flatMap(([role, { text }]) => (role === ROLE.subject ? [] : bareCode(text)));
  const functions = await functionsOf(companions.get(ROLE.subject) as Companion, assignment, problem);
  const unspoilt = functions.filter(({ text }) => bugs.every((bug) => bug.includes(bareCode(text))));
  return {
    problem,
    freeBugs,
    functions: functions.map(({ name }) => name),
    unspoilt: unspoilt.map(({ name }) => name),
  };
}
