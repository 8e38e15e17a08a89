// What a function does, read from the syntax tree and the call graph.
import type * as t from "@babel/types";
import { bare, dottedName, isCall, isMember, lastName, walk } from "../compile/syntax.js";
import type { CallGraph, Routine } from "./call-graph.js";

const PRINTER = /^(console\.(log|info|debug|table|dir)|(process\.)?(stdout|output)\.write|(fs\.)?writeSync)$/;
const GIVES_NOTHING = /^(log|info|debug|warn|error|table|write|close|exit|forEach|on|once|setTimeout)$/;

/** The name of what a call calls, seen through `const print = console.log`. */
function calleeName(call: t.CallExpression | t.OptionalCallExpression, graph: CallGraph): string | undefined {
  const binding = graph.binding(bare(call.callee));
  const value = binding?.value;
  if (!value) return binding && !binding.parameter && binding.name === "log" ? "console.log" : dottedName(call.callee);
  return isCall(value) && lastName(value.callee) === "bind" && isMember(value.callee)
    ? dottedName(value.callee.object)
    : dottedName(value);
}

export function isPrinting(node: t.Node, graph: CallGraph): boolean {
  return isCall(node) && PRINTER.test(calleeName(node, graph) ?? "");
}

export function printsItself(routine: Routine, graph: CallGraph): boolean {
  return graph.body(routine).some((node) => isPrinting(node, graph));
}

export function prints(routine: Routine, graph: CallGraph): boolean {
  return [...graph.reach(routine)].some((reached) => printsItself(reached, graph));
}

export function isRandom(node: t.Node): boolean {
  return isMember(node) && dottedName(node) === "Math.random";
}

export function rolls(routine: Routine, graph: CallGraph): boolean {
  return [...graph.reach(routine)].some((reached) => graph.body(reached).some(isRandom));
}

/** What a function's own `return` statements give. */
function returnedBy({ node }: Routine, graph: CallGraph): t.Node[] {
  if (node.body.type !== "BlockStatement") return [node.body];
  const returned: t.Node[] = [];
  walk(node.body, (inner) => {
    if (inner.type === "ReturnStatement" && inner.argument) returned.push(inner.argument);
    return !graph.routineAt(inner);
  });
  return returned;
}

function saysVoid(type: t.Node | null | undefined): boolean {
  if (type?.type === "TSTypeAnnotation") return saysVoid(type.typeAnnotation);
  if (type?.type === "TSTypeParameterInstantiation") return saysVoid(type.params[0]);
  if (type?.type === "TSTypeReference") return lastName(type.typeName) === "Promise" && saysVoid(type.typeParameters);
  return type?.type === "TSVoidKeyword" || type?.type === "TSNeverKeyword";
}

function isValue(expression: t.Node, graph: CallGraph, seen: Set<Routine>): boolean {
  const node = bare(expression);
  if (node.type === "AwaitExpression") return isValue(node.argument, graph, seen);
  if (node.type === "UnaryExpression") return node.operator !== "void";
  if (node.type === "ConditionalExpression")
    return isValue(node.consequent, graph, seen) || isValue(node.alternate, graph, seen);
  if (node.type === "NewExpression" && lastName(node.callee) === "Promise") {
    if (node.typeParameters) return !saysVoid(node.typeParameters);
    const nodes = graph.nodesIn(node);
    const passesOn = nodes.some(
      (inner) =>
        isCall(inner) &&
        /^(question|once|on)$/.test(lastName(inner.callee) ?? "") &&
        graph.binding(inner.arguments.at(-1) ?? inner)?.parameter,
    );
    return (
      passesOn ||
      nodes.some((inner) => isCall(inner) && graph.binding(inner.callee)?.parameter && inner.arguments.length > 0)
    );
  }
  if (!isCall(node)) return node.type !== "Identifier" || node.name !== "undefined";
  if (dottedName(node.callee) === "Promise.resolve")
    return node.arguments.some((argument) => isValue(argument, graph, seen));
  const called = graph.meant(node.callee);
  if (called.length > 0) return called.some((routine) => returnsValue(routine, graph, seen));
  if (graph.binding(node.callee)?.parameter) return false;
  if (/^(then|finally|catch)$/.test(lastName(node.callee) ?? "")) {
    return node.arguments.some((handler) => graph.meant(handler).some((routine) => returnsValue(routine, graph, seen)));
  }
  return !GIVES_NOTHING.test(lastName(node.callee) ?? "") && !PRINTER.test(calleeName(node, graph) ?? "");
}

/** A promise of nothing is no value, and neither is the result of a function that returns nothing. */
export function returnsValue(routine: Routine, graph: CallGraph, seen: Set<Routine> = new Set()): boolean {
  if (seen.has(routine) || seen.size > 200) return false;
  seen.add(routine);
  const returned = returnedBy(routine, graph);
  // With `: void`, a call or a promise that is returned is taken at its word. A plain value is a mistake.
  const trusted = saysVoid(routine.node.returnType);
  const opaque = (node: t.Node): boolean => /Call|New|Await|Assignment|Update/.test(bare(node).type);
  return returned.some((node) => !(trusted && opaque(node)) && isValue(node, graph, seen));
}

export function doesSomething(routine: Routine, graph: CallGraph): boolean {
  const changesOutside = (target: t.Node, owner: Routine): boolean =>
    target.type !== "Identifier" || graph.binding(target)?.owner !== owner;
  const acts = (node: t.Node, owner: Routine): boolean => {
    if (node.type === "AssignmentExpression") return changesOutside(node.left, owner);
    if (node.type === "UpdateExpression") return changesOutside(node.argument, owner);
    return node.type === "ThrowStatement" || (isCall(node) && graph.meant(node.callee).length === 0);
  };
  return (
    returnsValue(routine, graph) ||
    [...graph.reach(routine)].some((reached) => graph.body(reached).some((node) => acts(node, reached)))
  );
}
