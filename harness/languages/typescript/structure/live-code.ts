// The student's code that a problem's cases can reach, through any helper. A rule is about that code alone.
import type * as t from "@babel/types";
import { functionOf, isCalledInto } from "../../../assignment/names.js";
import { demoIn } from "../compile/demo.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import type { LinkedFile } from "../compile/sources.js";
import { bare, walk } from "../compile/syntax.js";
import { trimTopLevel } from "../compile/top-level.js";
import type { Routine } from "./call-graph.js";

export interface LiveNode {
  node: t.Node;
  file: LinkedFile;
  /** The named function that it is in. */
  routine?: Routine;
}

function rootsOf(outline: Outline): { routines: Routine[]; statements: [t.Node, LinkedFile][] } {
  const { problem, entry, graph } = outline;
  const name = functionOf(problem);
  if (name !== undefined) return { routines: [graph.named(entry, name) ?? []].flat(), statements: [] };
  const files = ownFiles(outline);
  const isCalled = isCalledInto(problem);
  const statements = files.flatMap((file) => {
    const start = isCalled ? trimTopLevel(file, graph, new Set(["main"]), problem).leftOut : [];
    const leftOut = new Set([...start, ...(problem.kind === "script" ? demoIn(file, graph, problem) : [])]);
    const runs = (statement: t.Node): boolean => !leftOut.has(statement) && !graph.routineAt(statement);
    return file.ast.program.body.filter(runs).map((statement): [t.Node, LinkedFile] => [statement, file]);
  });
  // Steps and tests may call anything but `main`.
  const callable = graph.routines.filter(
    (routine) => routine.name !== undefined && routine.name !== "main" && !routine.outer,
  );
  return { routines: isCalled ? callable : [], statements };
}

/** Declarations such as `const { max } = Math`, by each name in them. */
function topLevelPatterns(files: readonly LinkedFile[]): Map<string, t.VariableDeclarator> {
  const patterns = new Map<string, t.VariableDeclarator>();
  const statements = files.flatMap(({ ast }) => ast.program.body);
  for (const declarator of statements.flatMap((own) => (own.type === "VariableDeclaration" ? own.declarations : []))) {
    if (declarator.id.type === "Identifier") continue;
    walk(declarator.id, (node) => {
      if (node.type === "Identifier") patterns.set(node.name, declarator);
    });
  }
  return patterns;
}

export function liveCodeOf(outline: Outline): LiveNode[] {
  const { graph } = outline;
  const { routines, statements } = rootsOf(outline);
  const fileOf = new Map<t.Node, LinkedFile>();
  for (const file of ownFiles(outline)) walk(file.ast.program, (node) => fileOf.set(node, file));
  const live = new Map<t.Node, LiveNode>();
  const add = (root: t.Node, routine?: Routine): void => {
    const file = fileOf.get(root);
    if (!file || live.has(root)) return;
    for (const node of graph.nodesIn(root)) if (!live.has(node)) live.set(node, { node, file, routine });
  };
  const enter = (routine: Routine): void => {
    for (const part of [routine.node.body, ...routine.node.params]) add(part, routine);
  };
  routines.forEach(enter);
  for (const [statement] of statements) add(statement);
  const patterns = topLevelPatterns(ownFiles(outline));
  // The map grows while it is walked, until nothing new is reached.
  for (const { node } of live.values()) {
    for (const routine of graph.meant(node)) if (routine.name !== undefined) enter(routine);
    const value = graph.binding(node)?.value;
    if (value && !graph.routineAt(bare(value))) add(value);
    const pattern = patterns.get(graph.binding(node)?.name ?? "");
    if (pattern && !graph.binding(node)?.owner) add(pattern);
  }
  return [...live.values()];
}
