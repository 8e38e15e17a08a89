// Functions are graded without the statements that start the program. This finds reasons to doubt those statements.
import type * as t from "@babel/types";
import { functionOf } from "../../../assignment/names.js";
import type { StartDoubt } from "../../language.js";
import type { CallGraph } from "../structure/call-graph.js";
import type { Outline } from "./outline.js";
import { childrenOf, isCall, lastName, placeOf } from "./syntax.js";
import { CLEANS_UP } from "./top-level.js";

function callIn(statement: t.Node): t.CallExpression | t.OptionalCallExpression | undefined {
  const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  return isCall(expression) ? expression : undefined;
}

/** Whether a statement is a call of one of these functions, with nothing but fixed values. */
function isPlainCall(statement: t.Node, names: string[]): boolean {
  const call = callIn(statement);
  const isFixed = (node: t.Node): boolean =>
    /Literal$|^(Unary|Array)Expression$/.test(node.type) && childrenOf(node).every(isFixed);
  return call?.callee.type === "Identifier" && names.includes(call.callee.name) && call.arguments.every(isFixed);
}

function isInert({ type }: t.Node): boolean {
  return /^(Function|Import|Empty|TS(Interface|TypeAlias)|Export(Default|All))/.test(type);
}

/** The variables and classes that a statement declares. */
function declaredBy(statement: t.Node): t.Identifier[] {
  const inner = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
  const declared = inner.type === "VariableDeclaration" ? inner.declarations : [inner];
  return declared.flatMap((node) => ("id" in node && node.id?.type === "Identifier" && !isInert(node) ? node.id : []));
}

function usedByFunctions(graph: CallGraph): Set<string> {
  const nodes = graph.routines.flatMap((routine) => graph.body(routine));
  const bindings = nodes.flatMap((node) => graph.binding(node) ?? []);
  return new Set(bindings.filter(({ owner }) => !owner).map(({ name }) => name));
}

/** `start` is the statement that starts the program. With no doubts, the file runs just as its function does. */
export function startDoubts({ problem, entry, graph }: Outline, start: t.Node | undefined): StartDoubt[] {
  const name = functionOf(problem) ?? "";
  const main = graph.named(entry, "main");
  if (!start) {
    const idle = main ?? graph.named(entry, name);
    return idle ? [{ kind: "never-started", name: idle.name ?? name, at: placeOf(entry, idle.holder) }] : [];
  }
  const after = entry.ast.program.body.filter(
    (statement) => (statement.start ?? 0) >= (start.end ?? 0) && !isInert(statement),
  );
  const inMain = main?.node.body.type === "BlockStatement" ? main.node.body.body : [];
  const used = usedByFunctions(graph);
  const late = after.flatMap(declaredBy).filter((declared) => used.has(declared.name));
  const closings = [...inMain.slice(1), ...after].filter((statement) =>
    CLEANS_UP.test(lastName(callIn(statement)?.callee ?? statement) ?? ""),
  );
  const isPlain = after.length === 0 && [start, ...inMain].every((statement) => isPlainCall(statement, ["main", name]));
  return [
    ...late.map(
      (declared): StartDoubt => ({ kind: "declared-late", name: declared.name, at: placeOf(entry, declared) }),
    ),
    ...closings.map((statement): StartDoubt => ({ kind: "closed-early", name, at: placeOf(entry, statement) })),
    ...(isPlain ? [] : [{ kind: "other", name, at: placeOf(entry, start) } as const]),
  ];
}
