// Turns an outline into a program that the runtime can load.
import type * as t from "@babel/types";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Manifest } from "../../../assignment/manifest-schema.js";
import { functionOf, isCalledInto, isSuite } from "../../../assignment/names.js";
import type { Place } from "../../../transcript/events.js";
import { tooTangled } from "../../allowance.js";
import { failed, type Outcome, ok } from "../../finding.js";
import { packagesImportedBy } from "../project/bundled-packages.js";
import type { Module, Program } from "../runtime/program.js";
import { PACKAGES } from "../runtime/program.js";
import { isRandom } from "../structure/behaviour.js";
import { isTidy } from "./can-share-realm.js";
import { demoIn } from "./demo.js";
import { earlyRolls } from "./early-rolls.js";
import { engineError, link } from "./link.js";
import { type Outline, ownNodes } from "./outline.js";
import type { LinkedFile } from "./sources.js";
import { type Trimming, trimTopLevel } from "./top-level.js";
import { type Addition, type Transformed, transform } from "./transform.js";

export interface Compiled {
  program: Program;
  /** The same with one of the instructor's files in it, by that file's role. */
  withCompanion: Map<string, Program>;
  /** Whether the calls of its scripts are steps. */
  takesSteps: boolean;
  startsItself: boolean;
  hasOwnDie: boolean;
  locate(place: Place): Place | undefined;
  /** A source map for one file's code, with the source in it. */
  sourceMap(path: string): string;
}

/** What has to change at the top level of each file, for one function to be called by itself. */
interface TopLevels {
  trimmings: Map<LinkedFile, Trimming>;
  leftOut: Set<t.Node>;
  rolling: Map<LinkedFile, t.Node[]>;
}

/** `transformed` holds each file's output, by its path. */
function locator({ page }: Outline, transformed: ReadonlyMap<string, Transformed>): Compiled["locate"] {
  const maps = new Map<string, TraceMap>();
  return ({ file, line, column = 1 }) => {
    const output = transformed.get(file);
    if (!output || line <= output.linesAdded) return undefined;
    const map = maps.get(file) ?? new TraceMap(output.sourceMap);
    maps.set(file, map);
    const lookUp = (bias: 1 | -1): number | null =>
      originalPositionFor(map, { line: line - output.linesAdded, column: Math.max(0, column - 1), bias }).line;
    const found = lookUp(1) ?? lookUp(-1);
    return found === null ? undefined : { file: page?.inline.includes(file) ? page.path : file, line: found };
  };
}

function wholeSourceMap({ graph, page }: Outline, path: string, { sourceMap, linesAdded }: Transformed): string {
  const map: { mappings: string } = JSON.parse(sourceMap);
  return JSON.stringify({
    ...map,
    // Each semicolon stands for one line of the compiled code.
    mappings: ";".repeat(linesAdded) + map.mappings,
    sources: [`/${page?.inline.includes(path) ? page.path : path}`],
    sourcesContent: [graph.files.find((file) => file.path === path)?.text],
  });
}

function topLevelsOf({ problem, entry, graph }: Outline, manifest: Manifest): TopLevels {
  const name = functionOf(problem);
  const starters = new Set(["main", ...manifest.problems.flatMap((other) => functionOf(other) ?? [])]);
  const trimmed = graph.files.filter(({ given }) => isCalledInto(problem) && !given);
  const trim = (file: LinkedFile): Trimming => {
    const trimming = trimTopLevel(file, graph, starters, problem);
    const demo = problem.kind === "script" ? demoIn(file, graph, problem) : [];
    const readers = trimming.readers.filter((reader) => !demo.includes(reader as t.Statement));
    return { ...trimming, leftOut: [...trimming.leftOut, ...demo], readers, start: trimming.start ?? demo[0] };
  };
  const trimmings = new Map(trimmed.map((file) => [file, trim(file)]));
  const leftOut = new Set([...trimmings.values()].flatMap((trimming) => [...trimming.leftOut, ...trimming.readers]));
  const target = name === undefined ? undefined : graph.named(entry, name);
  return { trimmings, leftOut, rolling: target ? earlyRolls(target, graph, leftOut) : new Map() };
}

/** What is the same for every build of one program. */
interface Analysis extends TopLevels {
  tidy: boolean;
  hasOwnDie: boolean;
}

const analyses = new WeakMap<Outline, Analysis>();

export function analysisOf(outline: Outline, manifest: Manifest): Analysis | undefined {
  const { graph, page, allowance } = outline;
  const analyse = (): Analysis => ({
    ...topLevelsOf(outline, manifest),
    tidy: !page && isTidy(graph),
    hasOwnDie: ownNodes(graph).some(([, node]) => isRandom(node)),
  });
  const analysis = analyses.get(outline) ?? allowance.run(analyse);
  if (analysis) analyses.set(outline, analysis);
  return analysis;
}

export interface BuildOptions {
  /** Keeps the statements that start the program, and calls nothing itself. */
  whole?: boolean;
  trial?: { kind: Program["trial"]; additions: ReadonlyMap<t.Node, Addition> };
}

/** The expression through which the runtime reaches the function under test, or all of the file's names. */
function exposed({ problem, entry, graph }: Outline): string | undefined {
  const name = functionOf(problem);
  if (name !== undefined) return `typeof ${name} === "undefined" ? undefined : ${name}`;
  if (problem.kind !== "script") return undefined;
  const members = graph.topLevel(entry).map(({ name: own, canChange }) => {
    const setter = `, set ${own}(${own}Value) { ${own} = ${own}Value; }`;
    return `get ${own}() { return ${own}; }${canChange ? setter : ""}`;
  });
  return `{ ${members.join(", ")} }`;
}

/** A process gets only the companion that its case needs, so a visible case never has a hidden one beside it. */
async function programsWithCompanions(
  { companions, project }: Outline,
  packages: ReadonlyMap<string, Module>,
  program: Program,
  transformed: Map<string, Transformed>,
): Promise<Outcome<Map<string, Program>>> {
  const programs = new Map<string, Program>();
  for (const [role, file] of companions) {
    const output = await transform(file, { isTest: !file.given });
    const module = output.ok ? link(file, output.value, { isTest: !file.given, packages, project }) : output;
    if (!module.ok) return module;
    if (output.ok && !transformed.has(file.path)) transformed.set(file.path, output.value);
    const suite = program.suite && { ...program.suite, module: file.given ? program.entry : file.path };
    programs.set(role, { ...program, modules: { ...program.modules, [file.path]: module.value }, suite });
  }
  return ok(programs);
}

export async function compileProgram(
  outline: Outline,
  manifest: Manifest,
  { whole, trial }: BuildOptions,
): Promise<Outcome<Compiled>> {
  const { problem, entry, graph, page, data, project } = outline;
  const fault = page?.fault ?? outline.syntaxError;
  if (fault) return failed(fault);
  const name = functionOf(problem);
  const analysis = analysisOf(outline, manifest);
  if (!analysis) return tooTangled(entry);
  const { trimmings, rolling, tidy, hasOwnDie } = analysis;
  const isTest = (file: LinkedFile): boolean => problem.kind === "student-tests" && !file.given;
  const outputs = await Promise.all(
    graph.files.map(async (file) => {
      const classic = page?.scripts.some((script) => script.classic && script.path === file.path);

      const changes = whole ? {} : { ...trimmings.get(file), rolling: rolling.get(file) };
      const expose = file === entry ? exposed(outline) : undefined;
      const options = { classic, ...changes, expose, isTest: isTest(file), additions: trial?.additions };
      return { file, output: await transform(file, options) };
    }),
  );
  const transformed = new Map<string, Transformed>();
  const locate = locator(outline, transformed);
  const bundled = await packagesImportedBy([...graph.files, ...outline.companions.values()], project);
  if (!bundled.ok) return bundled;
  const packages = bundled.value;
  const modules = Object.fromEntries([...packages].map(([specifier, module]) => [PACKAGES + specifier, module]));
  for (const { file, output } of outputs) {
    if (!output.ok) return output;
    transformed.set(file.path, output.value);
    const broken = engineError(file, output.value);
    if (broken) return failed({ ...broken, at: broken.at && locate(broken.at) });
    const module = link(file, output.value, {
      inPage: page !== undefined,
      isTest: isTest(file) || undefined,
      packages,
      project,
    });
    if (!module.ok) return module;
    modules[file.path] = module.value;
  }
  const showsArguments = problem.arguments === "judged";
  const suite = { module: entry.path, runsXit: problem.xit === "run", hidesSource: problem.kind === "student-tests" };
  const program: Program = {
    entry: entry.path,
    modules,
    sides: problem.sides,
    target: name && !whole ? { name, returns: problem.kind === "returns", showsArguments } : undefined,
    suite: isSuite(problem) && !whole ? suite : undefined,
    files: page ? undefined : data,
    tidy: tidy && packages.size === 0,
    trial: trial?.kind,
    rollsEarly: !whole && rolling.size > 0,
    page: page?.finish(modules),
  };
  const withCompanion = await programsWithCompanions(outline, packages, program, transformed);
  if (!withCompanion.ok) return withCompanion;
  const takesSteps = problem.kind === "script" && !whole;
  const startsItself = !isCalledInto(problem) || trimmings.get(entry)?.start !== undefined;
  const sourceMap = (path: string): string => wholeSourceMap(outline, path, transformed.get(path) as Transformed);
  return ok({ program, withCompanion: withCompanion.value, takesSteps, locate, sourceMap, hasOwnDie, startsItself });
}
