import { Script } from "node:vm";
import type * as t from "@babel/types";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { libraryNamed, type Module, type Program, refusedImport } from "../runtime/protocol.js";
import type { Place } from "../transcript/events.js";
import { type Allowance, TOO_TANGLED } from "./allowance.js";
import { CallGraph } from "./call-graph.js";
import { earlyRolls } from "./early-rolls.js";
import type { PagePlan } from "./page.js";
import { isRelative, type LinkedFile, type Sources } from "./sources.js";
import { childrenOf, type Finding, keyName, placeOf } from "./syntax.js";
import { isTidy } from "./tidiness.js";
import { type Trimming, trimTopLevel } from "./top-level.js";
import { type Transformed, transform } from "./transform.js";

/** A problem's files, parsed and linked. */
export interface Outline {
  problem: ProblemSpec;
  entry: LinkedFile;
  graph: CallGraph;
  page?: PagePlan;
  /** What is left for any further reading of this submission. */
  allowance: Allowance;
}

export interface Compiled {
  program: Program;
  /** Whether the entry file has a statement that starts the program. */
  starts: boolean;
  /** A place in the compiled code, as a line of the student's source. */
  locate(place: Place): Place | undefined;
}

export function tooTangled({ path }: LinkedFile): Finding {
  return { message: TOO_TANGLED, at: { file: path, line: 1 }, obstacle: "limit" };
}

export async function outlineOf(
  problem: ProblemSpec,
  sources: Sources,
  entryPath: string,
  pagePath?: string,
): Promise<Outline | Finding> {
  const page =
    pagePath === undefined ? undefined : (await import("./page.js")).planPage(problem, sources, pagePath, entryPath);
  if (page && "message" in page) return page;
  const files = sources.program([entryPath, ...(page?.scripts.map(({ path }) => path) ?? [])]);
  if (!Array.isArray(files)) return files;
  const { allowance } = sources;
  const entry = files[0] as LinkedFile;
  const graph = allowance.run(() => new CallGraph(files));
  return graph ? { problem, entry, graph, page, allowance } : tooTangled(entry);
}

export function exportedNames({ ast }: LinkedFile): string[] {
  return ast.program.body.flatMap((statement) => {
    if (statement.type !== "ExportNamedDeclaration") return [];
    const { declaration, specifiers } = statement;
    if (!declaration) return specifiers.flatMap(({ exported }) => keyName(exported, false) ?? []);
    if (/^TS(Interface|TypeAlias)/.test(declaration.type)) return [];
    const declared = declaration.type === "VariableDeclaration" ? childrenOf(declaration) : [declaration];
    return declared.flatMap((node) => ("id" in node && node.id?.type === "Identifier" ? node.id.name : []));
  });
}

function link(file: LinkedFile, { code }: Transformed, inPage: boolean): Module | Finding {
  // An import that is never used is not in the compiled code, and does no harm.
  const used = file.imports.filter(({ specifier }) => code.includes(`(${JSON.stringify(specifier)})`));
  const bad = used.find(({ specifier, target }) => !target && (inPage ? !file.given : !libraryNamed(specifier)));
  if (bad) {
    const { specifier, node } = bad;
    const missing = `"${specifier}" is not among the files that were handed in. Only those can be imported.`;
    const refused = inPage
      ? `"${specifier}" cannot be imported by a page. It may import only your own files.`
      : refusedImport(specifier);
    return { message: isRelative(specifier) || specifier.startsWith("/") ? missing : refused, at: placeOf(file, node) };
  }
  const own = used.flatMap(({ specifier, target, node }) => (target ? [{ specifier, target, node }] : []));
  return {
    code,
    imports: Object.fromEntries(own.map(({ specifier, target }) => [specifier, target])),
    awaited: own
      .filter(({ node, target }) => node.type.endsWith("Declaration") && target !== file.path)
      .map(({ target }) => target),
    gives: file.given ? exportedNames(file) : undefined,
  };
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

/** `whole` keeps the statements that start the program, and calls nothing itself. */
export async function compileProgram(
  { problem, entry, graph, page, allowance }: Outline,
  manifest: Manifest,
  whole: boolean = false,
): Promise<Compiled | Finding> {
  if (page?.fault) return page.fault;
  const name = functionOf(problem);
  const starters = new Set(["main", ...manifest.problems.flatMap((one) => functionOf(one) ?? [])]);
  const trim = (file: LinkedFile): Trimming | undefined =>
    name && !file.given ? trimTopLevel(file, graph, starters, problem) : undefined;
  const trimmings = allowance.run(() => new Map(graph.files.map((file) => [file, trim(file)])));
  if (!trimmings) return tooTangled(entry);
  const target = name && !whole ? graph.named(entry, name) : undefined;
  const leftOut = new Set([...trimmings.values()].flatMap((trimming) => trimming?.leftOut ?? []));
  const rolling = allowance.run(() => (target ? earlyRolls(target, graph, leftOut) : new Map<LinkedFile, t.Node[]>()));
  if (!rolling) return tooTangled(entry);
  const outputs = await Promise.all(
    graph.files.map((file) =>
      transform(file, {
        classic: page?.scripts.some(({ path, classic }) => classic && path === file.path),
        ...(!whole && trimmings.get(file)),
        rolling: rolling.get(file),
        expose: file === entry ? name : undefined,
      }),
    ),
  );
  const transformed = new Map<string, Transformed>();
  const maps = new Map<string, TraceMap>();
  const locate = ({ file, line, column = 1 }: Place): Place | undefined => {
    const output = transformed.get(file);
    if (!output || line <= output.linesAdded) return undefined;
    const map = maps.get(file) ?? new TraceMap(output.sourceMap);
    maps.set(file, map);
    const lookUp = (bias: 1 | -1): number | null =>
      originalPositionFor(map, { line: line - output.linesAdded, column: Math.max(0, column - 1), bias }).line;
    const found = lookUp(1) ?? lookUp(-1);
    return found === null ? undefined : { file: page?.inline.includes(file) ? page.path : file, line: found };
  };
  const modules: Record<string, Module> = {};
  for (const [index, file] of graph.files.entries()) {
    const output = outputs[index] as Transformed | Finding;
    if ("message" in output) return output;
    transformed.set(file.path, output);
    const broken = engineError(file, output);
    if (broken) return { ...broken, at: broken.at && locate(broken.at) };
    const module = link(file, output, page !== undefined);
    if ("message" in module) return module;
    modules[file.path] = module;
  }
  const program: Program = {
    entry: entry.path,
    modules,
    sides: problem.sides,
    tidy: !page && isTidy(graph),
    rollsEarly: rolling.size > 0,
    page: page?.finish(modules),
  };
  if (name && !whole) program.target = { name, returns: problem.kind === "returns" };
  return { program, locate, starts: trimmings.get(entry)?.starts ?? true };
}
