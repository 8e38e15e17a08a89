import type { Manifest } from "../../assignment/manifest-schema.js";
import { sum } from "../../collections.js";
import type { Routine } from "../../compile/call-graph.js";
import { type Outline, tooTangled } from "../../compile/program.js";
import type { LinkedFile } from "../../compile/sources.js";
import { type Finding, placeOf } from "../../compile/syntax.js";
import type { FoundFile } from "../../submission/find-file.js";
import type { Submission } from "../../submission/submission.js";
import type { Event, Run, Script } from "../../transcript/events.js";
import { type Assessment, costing, inShares } from "./assessment.js";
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
  /** Each problem's program, or why there is none to look at. */
  outlines: Map<string, Outline | Finding>;
  /** The same, with any slip of syntax mended, so that comments and structure can still be read. */
  readable: Map<string, Outline | Finding>;
  template: Template;
  typeErrors(outline: Outline): Promise<Finding[]>;
  replayer(problem: string): Promise<Replayer | Finding>;
}

/** Programs on which one check has run out of time. The others do not try. */
const tangled = new WeakSet<Outline>();

/** Under `marking: by-mistake`, comments are read more generously, and more wisely. Under by-case, as they always were. */
export function isLenient({ manifest }: Evidence): boolean {
  return manifest.marking === "by-mistake";
}

/**
 * Runs a check on some problems' programs, or all. Each has a share by its size, and findings alone cost all of that.
 * A program that is missing or broken cannot meet it, and loses an average share.
 */
export function inPrograms(
  { readable }: Evidence,
  ids: readonly string[] | "all",
  check: (outline: Outline) => Finding[] | Assessment,
  sizeOf: (outline: Outline) => number = () => 1,
): Assessment {
  const programs = [...readable].filter(([id]) => ids === "all" || ids.includes(id));
  const parts = programs.map(([id, outline]) => {
    if ("message" in outline)
      return costing([{ message: `This cannot be checked until ${id} is there and compiles.`, at: outline.at }]);
    const found = tangled.has(outline) ? undefined : outline.allowance.run(() => check(outline));
    if (!found) tangled.add(outline);
    if (found && !Array.isArray(found)) return found;
    return costing(found ?? [tooTangled(outline.entry)]);
  });
  const sizes = programs.map(([, outline]) => ("message" in outline ? undefined : sizeOf(outline)));
  const known = sizes.filter((size) => size !== undefined);
  const average = known.length > 0 ? sum(known) / known.length : 1;
  return inShares(
    parts,
    sizes.map((size) => size ?? average),
  );
}

export function ownFiles({ graph, page }: Outline): LinkedFile[] {
  return graph.files.filter(({ given, path }) => !given && !page?.inline.includes(path));
}

export type NamedRoutine = Routine & { name: string };

/** The functions that the student wrote and named. */
export function ownFunctions(outline: Outline): NamedRoutine[] {
  const files = ownFiles(outline);
  return outline.graph.routines.filter(
    (one): one is NamedRoutine => one.name !== undefined && files.includes(one.file),
  );
}

export function about(routine: Routine, message: string): Finding {
  return { message, at: placeOf(routine.file, routine.holder) };
}

export function atTop({ path }: LinkedFile, message: string): Finding {
  return { message, at: { file: path, line: 1 } };
}
