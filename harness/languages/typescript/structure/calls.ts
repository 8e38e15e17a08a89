// Which calls a function makes.
import type * as t from "@babel/types";
import { bare, childrenOf, isCall, lastName } from "../compile/syntax.js";
import type { CallGraph, Routine } from "./call-graph.js";

/** How many times running `node` calls `target`. A call in a loop or a callback stands for many. */
export function callsTo(target: Routine, node: t.Node, graph: CallGraph, entered: Routine[]): number {
  const calls = graph.nodesIn(node).filter(isCall);
  const repeated = new Set(
    graph
      .nodesIn(node)
      .filter((inner) => /^(For|While|DoWhile)/.test(inner.type))
      .flatMap((loop) => graph.nodesIn(loop)),
  );
  for (const call of calls.filter(({ callee }) => /^(forEach|map)$/.test(lastName(callee) ?? ""))) {
    if (call.arguments.some((argument) => graph.meant(argument).some((routine) => graph.reach(routine).has(target))))
      return Number.POSITIVE_INFINITY;
  }
  let total = 0;
  for (const call of calls) {
    for (const routine of graph
      .meant(call.callee)
      .filter((called) => !entered.includes(called) && entered.length < 4)) {
      const each = routine === target ? 1 : callsTo(target, routine.node.body, graph, [...entered, routine]);
      total += each > 0 && repeated.has(call) ? Number.POSITIVE_INFINITY : each;
    }
  }
  return total;
}

function unwrapped(node: t.Node): t.Node {
  const wraps = /^(ExpressionStatement|ReturnStatement|AwaitExpression|UnaryExpression)$/.test(node.type);
  const [inner] = wraps ? childrenOf(node) : [];
  return inner ? unwrapped(bare(inner)) : node;
}

/** Whether a function's body is one call, of this name and with no arguments. */
export function onlyCalls({ node: { body } }: Routine, name: string): boolean {
  const statements =
    body.type === "BlockStatement" ? body.body.filter(({ type }) => type !== "EmptyStatement") : [body];
  const [call, another] = statements.map(unwrapped);
  if (another || !isCall(call)) return false;
  return call.callee.type === "Identifier" && call.callee.name === name && call.arguments.length === 0;
}
