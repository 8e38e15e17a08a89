// Turns an outline into a program that the runtime can load.
import { Script } from "node:vm";
import type * as t from "@babel/types";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Manifest } from "../../../assignment/manifest-schema.js";
import { functionOf } from "../../../assignment/names.js";
import type { Place } from "../../../transcript/events.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { libraryNamed, type Module, type Program, refusedImport } from "../runtime/program.js";
import { isRandom } from "../structure/behaviour.js";
import { earlyRolls } from "./early-rolls.js";
import { type Outline, ownNodes, tooTangled } from "./outline.js";
import { isRelative, type LinkedFile } from "./sources.js";
import { exportedNames, placeOf } from "./syntax.js";
import { isTidy } from "./tidiness.js";
import { type Trimming, trimTopLevel } from "./top-level.js";
import { type Addition, type Transformed, transform } from "./transform.js";

export interface Compiled {
  program: Program;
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

function refusalOf(specifier: string, inPage: boolean): string {
  if (isRelative(specifier) || specifier.startsWith("/"))
    return `"${specifier}" is not among the files that were handed in. Only those can be imported.`;
  if (inPage) return `"${specifier}" cannot be imported by a page. It may import only your own files.`;
  return refusedImport(specifier);
}

function link(file: LinkedFile, { code }: Transformed, inPage: boolean): Outcome<Module> {
  // An import that is never used is not in the compiled code, and does no harm.
  const used = file.imports.filter(({ specifier }) => code.includes(`(${JSON.stringify(specifier)})`));
  const bad = used.find(({ specifier, target }) => !target && (inPage ? !file.given : !libraryNamed(specifier)));
  if (bad) return failed({ message: refusalOf(bad.specifier, inPage), at: placeOf(file, bad.node) });
  const own = used.flatMap(({ specifier, target, node }) => (target ? [{ specifier, target, node }] : []));
  return ok({
    code,
    imports: Object.fromEntries(own.map(({ specifier, target }) => [specifier, target])),
    awaited: own
      .filter(({ node, target }) => node.type.endsWith("Declaration") && target !== file.path)
      .map(({ target }) => target),
    gives: file.given ? exportedNames(file) : undefined,
  });
}

/** A few mistakes, such as a bad regular expression, show only when the engine reads the code. It is not run here. */
function engineError(file: LinkedFile, { code }: Transformed): Finding | undefined {
  try {
    new Script(code);
    return undefined;
  } catch (error) {
    const line = Number(/^evalmachine\.<anonymous>:(\d+)/.exec((error as Error).stack ?? "")?.[1] ?? 1);
    return { message: `${(error as Error).message}.`, at: { file: file.path, line, column: 1 } };
  }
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
  const trimmed = graph.files.filter(({ given }) => name !== undefined && !given);
  const trimmings = new Map(trimmed.map((file) => [file, trimTopLevel(file, graph, starters, problem)]));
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

export async function compileProgram(
  outline: Outline,
  manifest: Manifest,
  { whole, trial }: BuildOptions,
): Promise<Outcome<Compiled>> {
  const { problem, entry, graph, page } = outline;
  const fault = page?.fault ?? outline.syntaxError;
  if (fault) return failed(fault);
  const name = functionOf(problem);
  const analysis = analysisOf(outline, manifest);
  if (!analysis) return tooTangled(entry);
  const { trimmings, rolling, tidy, hasOwnDie } = analysis;
  const outputs = await Promise.all(
    graph.files.map(async (file) => {
      const classic = page?.scripts.some((script) => script.classic && script.path === file.path);
      const changes = whole ? {} : { ...trimmings.get(file), rolling: rolling.get(file) };
      const expose = file === entry ? name : undefined;
      return { file, output: await transform(file, { classic, ...changes, expose, additions: trial?.additions }) };
    }),
  );
  const transformed = new Map<string, Transformed>();
  const locate = locator(outline, transformed);
  const modules: Record<string, Module> = {};
  for (const { file, output } of outputs) {
    if (!output.ok) return output;
    transformed.set(file.path, output.value);
    const broken = engineError(file, output.value);
    if (broken) return failed({ ...broken, at: broken.at && locate(broken.at) });
    const module = link(file, output.value, page !== undefined);
    if (!module.ok) return module;
    modules[file.path] = module.value;
  }
  const program: Program = {
    entry: entry.path,
    modules,
    sides: problem.sides,
    target: name && !whole ? { name, returns: problem.kind === "returns" } : undefined,
    tidy,
    trial: trial?.kind,
    rollsEarly: !whole && rolling.size > 0,
    page: page?.finish(modules),
  };
  const startsItself = name === undefined || trimmings.get(entry)?.start !== undefined;
  const sourceMap = (path: string): string => wholeSourceMap(outline, path, transformed.get(path) as Transformed);
  return ok({ program, locate, sourceMap, hasOwnDie, startsItself });
}
