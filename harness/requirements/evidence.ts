// What requirements are judged on, and how one is shared out among a submission's programs.
import type { Manifest } from "../assignment/manifest-schema.js";
import { sum } from "../collections.js";
import type { Finding, Outcome } from "../languages/finding.js";
import type { FileFacts, FunctionFacts, SourceFacts } from "../languages/source-facts.js";
import type { FoundFile } from "../submission/find-file.js";
import type { Submission } from "../submission/submission.js";
import type { Event, Run, Script } from "../transcript/events.js";
import { type Assessment, costing, inShares, lossOf } from "./assessment.js";
import type { Template } from "./prose.js";

export interface Replayer {
  run(script: Script): Promise<Run>;
  /** The problem's visible goldens, which show how a game begins and ends. */
  goldens: Event[][];
}

/** All that a requirement may be judged on. */
export interface Evidence {
  manifest: Manifest;
  submission: Submission;
  found: Map<string, FoundFile>;
  /** Each problem's program, by its id. It is read past any slip of syntax, so that its comments still count. */
  programs: Map<string, Outcome<SourceFacts>>;
  template: Template;
  /** The words that the assignment has for what it is about. A comment in any language may use them. */
  subjectWords: ReadonlySet<string>;
  /** A program that is missing or does not compile has that as its one error. */
  typeErrors(problem: string): Promise<Finding[]>;
  /** What keeps the file from working when it is run by itself, though its function works when it is called. */
  startFault(problem: string): Promise<Finding | undefined>;
  replayer(problem: string): Promise<Outcome<Replayer>>;
}

function untilItCompiles(id: string, { at }: Finding): Finding {
  return { message: `This cannot be checked until ${id} is there and compiles.`, at };
}

/**
 * Runs a check on some problems' programs, or all. Each has a share by its size. A program that is missing or broken
 * cannot meet it, and loses an average share.
 */
export function inPrograms(
  evidence: Evidence,
  ids: readonly string[] | "all",
  check: (facts: SourceFacts) => Assessment,
  sizeOf: (facts: SourceFacts) => number = () => 1,
): Assessment {
  const programs = [...evidence.programs].filter(([id]) => ids === "all" || ids.includes(id));
  const parts = programs.map(([id, program]) => {
    if (!program.ok) return costing([untilItCompiles(id, program.finding)]);
    const checked = program.value.withinLimit(() => check(program.value));
    return checked.ok ? checked.value : costing([checked.finding]);
  });
  const sizes = programs.map(([, program]) => (program.ok ? sizeOf(program.value) : undefined));
  const known = sizes.filter((size) => size !== undefined);
  const average = known.length > 0 ? sum(known) / known.length : 1;
  return inShares(
    parts,
    sizes.map((size) => size ?? average),
  );
}

/** The same for a check of structure. What seems to be wrong there may be only the error that it was read past. */
export function inStructures(
  evidence: Evidence,
  ids: readonly string[] | "all",
  check: (facts: SourceFacts) => Assessment,
): Assessment {
  return inPrograms(evidence, ids, (facts) => {
    const { problem, syntaxError } = facts;
    const assessment = check(facts);
    if (!syntaxError || assessment.shortfalls.length === 0) return assessment;
    return costing([untilItCompiles(problem.id, syntaxError)], lossOf(assessment));
  });
}

export function about({ place }: FunctionFacts, message: string): Finding {
  return { message, at: place };
}

export function atTop({ path }: FileFacts, message: string): Finding {
  return { message, at: { file: path, line: 1 } };
}
