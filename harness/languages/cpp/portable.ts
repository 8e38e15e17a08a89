// One problem, for a server that has g++ and Python but no dicegrade. templates/coderunner/cpp.py is the other end.

import { posix } from "node:path";
import { isFunctionProblem } from "../../assignment/names.js";
import type { ProblemSpec } from "../../assignment/problem-schema.js";
import type { Portable, SourceText } from "../language.js";
import { KEEPS_STREAMS_IN_STEP, RANDOM_NAMES } from "./compile/assemble.js";
import { driverFor } from "./compile/driver.js";
import { HEADER_OF } from "./compile/headers.js";
import { CPP, HEADER_EXTENSION, SOURCE_EXTENSION } from "./conventions.js";
import { nativeSources } from "./native-sources.js";
import type { Outline } from "./outline.js";
import { scriptText } from "./run/script-text.js";
import { dataFilesAmong } from "./sources.js";
import { objectsCode } from "./steps/object-values.js";
import { stepsOf, takesSteps } from "./steps/step-code.js";
import { caseCode, frontOf } from "./steps/steps-driver.js";
import type { Routine } from "./structure/routines.js";
import type { Parse } from "./syntax/parser.js";

interface Materials {
  problem: ProblemSpec;
  given: ReadonlyMap<string, string>;
  handedOut: readonly Routine[];
  parse: Parse;
  /** That of the reference, which shows what structs an answer has. */
  outline: Outline | undefined;
}

/** Each header of the student's own goes in front, in place of the lines that include it. */
export function inOneFile(files: readonly SourceText[]): string {
  const own = files.filter(({ given }) => !given);
  const isOwn = (name: string): boolean => own.some(({ path }) => posix.basename(path) === posix.basename(name));
  const headers = own.filter(({ path }) => HEADER_EXTENSION.test(path)).reverse();
  const texts = [...headers, ...own.filter((file) => !headers.includes(file))].map(({ text }) =>
    text.replace(/^[ \t]*#[ \t]*(?:pragma once|include[ \t]*"([^"\n]*)").*\n/gm, (line, name?: string) =>
      name === undefined || isOwn(name) ? "" : line,
    ),
  );
  return own.length === 1 ? (own[0]?.text ?? "") : texts.join("\n");
}

export function portableOf({ problem, given, handedOut, parse, outline }: Materials): Portable {
  const hasMain = (text: string): boolean => CPP.defines(text, "main");
  const isUnit = ([path, text]: [string, string]): boolean => SOURCE_EXTENSION.test(path) && !hasMain(text);
  const isNeeded = (path: string): boolean => !path.startsWith("supervisor") || path.endsWith("system-calls.h");
  const ours = [...nativeSources()].filter(([path]) => isNeeded(path));
  const objects = objectsCode(outline, takesSteps(problem));
  const givenMains = [...given].filter(([path, text]) => SOURCE_EXTENSION.test(path) && hasMain(text));
  const [, givenMain = ""] = givenMains.find(([path]) => path === problem.file) ?? givenMains[0] ?? [];
  // The answer is one text, so what the driver would include of it is there already.
  const driving = givenMain.replace(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]*)".*/gm, (line, name: string) =>
    given.has(name) ? line : "",
  );
  let cases = 0;
  return {
    recipe: {
      files: Object.fromEntries([...ours.map(([path, text]) => [`dicegrade/${path}`, text]), ...given]),
      dataFiles: dataFilesAmong(given),
      givenUnits: [...given].filter(isUnit).map(([path]) => path),
      driver: isFunctionProblem(problem) && !takesSteps(problem) ? driverFor(problem, objects) : "",
      givenMain: problem.kind === "program" ? driving : "",
      takesSteps: takesSteps(problem),
      objects,
      lent: Object.fromEntries(handedOut.map(({ name, holder }) => [name, holder.text])),
      headers: Object.fromEntries(HEADER_OF),
      // What goes in front of an answer that has such a word.
      fronts: {
        sync_with_stdio: KEEPS_STREAMS_IN_STEP,
        ...Object.fromEntries(RANDOM_NAMES.map((name) => [name, '#include "dicegrade/fair-random.h"'])),
      },
    },
    caseFor: (script, limits) => {
      const caseNumber = takesSteps(problem) ? cases++ : undefined;
      const input = scriptText(
        { ...script, caseNumber },
        { mode: "batch", limits, sides: problem.sides, madeUpValue: 0 },
      ).toString();
      if (caseNumber === undefined) return { input };
      const steps = stepsOf(script, problem, parse);
      return { input, steps: { number: caseNumber, front: frontOf(steps, ""), code: caseCode(steps, caseNumber) } };
    },
  };
}
