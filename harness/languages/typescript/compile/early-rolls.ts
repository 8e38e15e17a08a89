// A program may roll its secret at the top of the file, and then use it in the function under test. Those rolls are
// part of the game. Other rolls up there, such as a trial of the die or a starting value that is never read, are not.
import type * as t from "@babel/types";
import { isRandom, rolls } from "../structure/behaviour.js";
import type { Binding, CallGraph, Routine } from "../structure/call-graph.js";
import type { LinkedFile } from "./sources.js";
import { bare, childrenOf, dottedName, isMember, rootOf, walk } from "./syntax.js";

/** The top-level variables that are read before they are given a value, when `root` runs. */
function readFirst(root: t.Node, graph: CallGraph): Set<Binding> {
  const [read, written, entered] = [new Set<Binding>(), new Set<Binding | undefined>(), new Set<Routine>()];
  const visit = (node: t.Node): void => {
    if (node !== root && graph.routineAt(node)?.name !== undefined) return;
    if (node.type === "AssignmentExpression" && node.operator === "=" && bare(node.left).type === "Identifier") {
      visit(node.right);
      written.add(graph.binding(bare(node.left)));
      return;
    }
    const binding = graph.binding(node);
    if (binding && !binding.owner && !written.has(binding)) read.add(binding);
    for (const child of childrenOf(node)) visit(child);
    for (const routine of graph.meant(node)) {
      if (entered.has(routine) || routine.node === node) continue;
      entered.add(routine);
      visit(routine.node.body);
    }
  };
  visit(root);
  return read;
}

function statementRolls(statement: t.Node, graph: CallGraph): boolean {
  return graph
    .nodesIn(statement)
    .some((node) => isRandom(node) || graph.meant(node).some((routine) => rolls(routine, graph)));
}

/** The names of the top-level variables that a statement gives a value to, or adds to. */
function namesSetBy(statement: t.Node, graph: CallGraph): string[] {
  const nodes = graph.nodesIn(statement);
  const called = nodes.flatMap((node) => graph.meant(node)).flatMap((routine) => graph.body(routine));
  const names: string[] = [];
  for (const node of nodes)
    if (node.type === "VariableDeclarator" && node.init && !graph.routineAt(bare(node.init)))
      walk(node.id, (part) => part.type === "Identifier" && names.push(part.name));
  for (const node of [...nodes, ...called]) {
    const isAdding = isMember(node) && /\.(push|add|set)$/.test(dottedName(node) ?? "");
    const target = node.type === "AssignmentExpression" ? node.left : isAdding && node;
    const binding = target ? graph.binding(rootOf(target)) : undefined;
    if (binding && !binding.owner) names.push(binding.name);
  }
  return names;
}

/** The top-level statements, of those that still run, whose rolls the function under test depends on. */
export function earlyRolls(target: Routine, graph: CallGraph, leftOut: ReadonlySet<t.Node>): Map<LinkedFile, t.Node[]> {
  const runsAtLoad = (statement: t.Node): boolean =>
    !leftOut.has(statement) && !graph.routineAt(statement) && !/^(Import|TS|Class)/.test(statement.type);
  const statements = graph.files
    .filter(({ given }) => !given)
    .flatMap((file) =>
      file.ast.program.body
        .filter(runsAtLoad)
        .toReversed()
        .map((node) => ({ file, node })),
    );
  const found = new Map<LinkedFile, t.Node[]>();
  if (!statements.some(({ node }) => statementRolls(node, graph))) return found;
  const needed = new Set([...readFirst(target.node.body, graph)].map(({ name }) => name));
  // From the last statement to the first, since a secret may be worked out from a roll further up.
  for (const { file, node } of statements) {
    if (!namesSetBy(node, graph).some((name) => needed.has(name))) continue;
    for (const { name } of readFirst(node, graph)) needed.add(name);
    if (statementRolls(node, graph)) found.set(file, [...(found.get(file) ?? []), node]);
  }
  return found;
}
