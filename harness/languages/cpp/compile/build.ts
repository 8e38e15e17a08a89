// Builds one problem's program. When that fails, it finds out whether the fault is in the student's code or in ours.
import { functionOf, parametersOf } from "../../../assignment/names.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import type { Allowance } from "../../allowance.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { CPP } from "../conventions.js";
import { functionNamed, type Outline, tooTangled } from "../outline.js";
import { placeOf } from "../syntax/node.js";
import { assemble, type Recipe } from "./assemble.js";
import { type Compiled, compile } from "./compile.js";
import { type CompileError, firstError, isOverLimit } from "./first-error.js";
import type { Site } from "./instrument.js";
import type { Toolchain } from "./toolchain.js";

export interface Workshop {
  toolchain: Toolchain;
  isolation: Isolation;
  allowance: Allowance;
}

export interface Built {
  /** Undefined when the code compiles, and has no function of the name that the cases call. */
  program?: Buffer;
  sites: Site[];
  /** What would keep it from compiling with some other library, or as it is written. */
  lapse?: Finding;
}

async function attempt(outline: Outline, recipe: Recipe, workshop: Workshop): Promise<(Compiled & Built) | undefined> {
  const compilation = workshop.allowance.run(() => assemble(outline, recipe));
  return (
    compilation && { ...(await compile(compilation, workshop.toolchain, workshop.isolation)), sites: compilation.sites }
  );
}

function misfit(outline: Outline): Outcome<Built> {
  const { problem } = outline;
  const found = functionNamed(outline, functionOf(problem));
  if (!found) return ok({ sites: [] });
  const signature = CPP.signatureOf(found.name, parametersOf(problem));
  const result =
    problem.kind === "returns"
      ? ", with a result that is a number, a bool, a char, a string or a container of such"
      : "";
  const message = `The cases cannot call ${found.name} as it is declared. Declare it as ${signature}${result}.`;
  return failed({ message, at: placeOf(found.file, found.node) });
}

/** Nearly every program is compiled once. The further tries each leave out something of ours. */
async function buildWith(outline: Outline, recipe: Recipe, workshop: Workshop): Promise<Outcome<Built>> {
  const first = await attempt(outline, recipe, workshop);
  if (first?.program) return ok(first);
  const isHopeless = first && isOverLimit(first);
  const plain = isHopeless
    ? first
    : await attempt(outline, { ...recipe, isInstrumented: false, callsFunction: false }, workshop);
  if (!plain) return tooTangled(outline.entry);
  if (!plain.program) return failed(firstError(plain, outline));
  // It then runs all the same, though no run can name a line.
  const called = recipe.callsFunction ? await attempt(outline, { ...recipe, isInstrumented: false }, workshop) : plain;
  return called?.program ? ok(called) : misfit(outline);
}

export async function buildProgram(
  outline: Outline,
  callsFunction: boolean,
  workshop: Workshop,
): Promise<Outcome<Built>> {
  const recipe = { isInstrumented: true, callsFunction, addsHeaders: false };
  const asWritten = await buildWith(outline, recipe, workshop);
  if (asWritten.ok || !(asWritten.finding as CompileError).mayLackHeader) return asWritten;
  const withHeaders = await buildWith(outline, { ...recipe, addsHeaders: true }, workshop);
  return withHeaders.ok ? ok({ ...withHeaders.value, lapse: asWritten.finding }) : withHeaders;
}
