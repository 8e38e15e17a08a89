// Builds one problem's program. When that fails, it finds out whether the fault is in the student's code or in ours.
import { functionOf, isFunctionProblem, parametersOf } from "../../../assignment/names.js";
import { GraderFault } from "../../../errors.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { type Allowance, TOO_TANGLED, tooTangled } from "../../allowance.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { CPP } from "../conventions.js";
import { functionNamed, type Outline } from "../outline.js";
import { placeOf } from "../syntax/node.js";
import { assemble, includedBy, type Recipe } from "./assemble.js";
import { type Compiled, compile, tryToolchain } from "./compile.js";
import { faultOf } from "./compiler-process.js";
import { type CompileError, firstError } from "./first-error.js";
import type { Site } from "./instrument.js";
import type { Toolchain } from "./toolchain.js";

export interface Workshop {
  /** Gives a toolchain that is whole. `isSuspect` has it built again. */
  toolchain(isSuspect?: boolean): Promise<Toolchain>;
  isolation: Isolation;
  allowance: Allowance;
}

export type Wishes = Pick<Recipe, "driver" | "fillsUnwritten" | "listsErrors">;

export interface Built {
  /** Undefined when the code compiles, and has no function of the name that the cases call. */
  program?: Buffer;
  sites: Site[];
  /** What its steps and its unwritten functions fail with, by number. */
  failures?: Finding[];
  /** How it was built in the end. */
  recipe?: Recipe;
  /** The same program with none of our checks, which take time and stack. It is compiled only when it is asked for. */
  unchecked?(): Promise<Buffer | undefined>;
  /** What would keep it from compiling with some other library, or as it is written. */
  missingHeader?: Finding;
}

/** A failure that is not the student's is thrown. */
export async function attempt(outline: Outline, recipe: Recipe, workshop: Workshop): Promise<Outcome<Built>> {
  const compilation = workshop.allowance.run(() => assemble(outline, recipe));
  if (!compilation) return tooTangled(outline.entry);
  const compiled = await compile(compilation, await workshop.toolchain(), workshop.isolation);
  if (!compiled.program) {
    const error = firstError(compiled, outline);
    if (!error) throw faultOf(compiled);
    return failed(error);
  }
  const withoutChecks = async (): Promise<Buffer | undefined> => {
    const built = await attempt(outline, { ...recipe, isInstrumented: false, isChecked: false }, workshop);
    return built.ok ? built.value.program : undefined;
  };
  let unchecked: Promise<Buffer | undefined> | undefined;
  const uncheckedOnce = (): Promise<Buffer | undefined> => {
    unchecked ??= withoutChecks();
    return unchecked;
  };
  return ok({ program: compiled.program, sites: compilation.sites, recipe, unchecked: uncheckedOnce });
}

export function misfit(outline: Outline): Outcome<Built> {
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

/** Whoever asks for steps builds again without those that fail, or with bodies for the functions that lack them. */
function isMendedByCaller(
  { ofSteps, isOfLinker }: CompileError,
  { driver, fillsUnwritten }: Pick<Recipe, "driver" | "fillsUnwritten">,
): boolean {
  return ofSteps !== undefined || (isOfLinker === true && driver?.takesSteps === true && !fillsUnwritten);
}

/** Nearly every program is compiled once. The further tries each leave out something of ours. */
async function buildWith(outline: Outline, recipe: Recipe, workshop: Workshop): Promise<Outcome<Built>> {
  const first = await attempt(outline, recipe, workshop);
  if (first.ok) return first;
  const isHopeless = first.finding.obstacle === "limit" && first.finding.message !== TOO_TANGLED;
  if (isHopeless || isMendedByCaller(first.finding, recipe)) return first;
  const asWritten = { ...recipe, isInstrumented: false, isEvened: false };
  const plain = await attempt(
    outline,
    { ...asWritten, driver: undefined, fillsUnwritten: false, listsErrors: false },
    workshop,
  );
  if (!plain.ok) return plain;
  // It then runs all the same, though no run can name a line.
  for (const plainer of [{ ...asWritten, isEvened: true }, asWritten]) {
    const built = await attempt(outline, plainer, workshop);
    if (built.ok || isMendedByCaller(built.finding, recipe)) return built;
  }
  return isFunctionProblem(outline.problem) ? misfit(outline) : first;
}

async function buildAnyWay(outline: Outline, wishes: Wishes, workshop: Workshop): Promise<Outcome<Built>> {
  const recipe = { isInstrumented: true, isChecked: true, isEvened: true, addsHeaders: false, ...wishes };
  const asWritten = await buildWith(outline, recipe, workshop);
  if (asWritten.ok || !(asWritten.finding as CompileError).mayLackHeader) return asWritten;
  const withHeaders = await buildWith(outline, { ...recipe, addsHeaders: true }, workshop);
  return withHeaders.ok ? ok({ ...withHeaders.value, missingHeader: asWritten.finding }) : withHeaders;
}

/** A failure is believed only if the toolchain can build a right program. If it cannot, it is made again. */
export async function buildProgram(outline: Outline, wishes: Wishes, workshop: Workshop): Promise<Outcome<Built>> {
  const before = await workshop.toolchain();
  const built = await buildAnyWay(outline, wishes, workshop).catch((error: unknown) => {
    if (error instanceof GraderFault) return undefined;
    throw error;
  });
  if (built && (built.ok || isMendedByCaller(built.finding, wishes))) return built;
  const tryIt = (toolchain: Toolchain): Promise<Compiled> =>
    tryToolchain(includedBy(outline), toolchain, workshop.isolation);
  const now = await workshop.toolchain();
  if (!(await tryIt(now)).program) {
    const trial = await tryIt(await workshop.toolchain(true));
    if (!trial.program) throw faultOf(trial);
  } else if (built && now === before) return built;
  return buildAnyWay(outline, wishes, workshop);
}
