// Tells whether a program's cases can share one realm.
import type * as t from "@babel/types";
import type { CallGraph } from "../structure/call-graph.js";
import { bare, isCall, isMember, lastName, rootOf, walk } from "./syntax.js";

/** Globals that the runtime makes anew for each case, and values that cannot be changed. */
const FRESH = /^(console|process|require|module|exports|undefined|NaN|Infinity|arguments)$/;
/** Globals that can be called, or read from, with no lasting effect. */
const READABLE =
  /^(Number|String|Boolean|Math|JSON|Date|Array|Map|Set|Symbol|Promise|\w*Error|Buffer|Atomics|SharedArrayBuffer|\w+\d+Array|parse(Int|Float)|is(NaN|Finite)|(set|clear)(Timeout|Interval|Immediate))$/;
const WAYS_TO_BUILT_INS = /^(prototype|__proto__|constructor)$/;

/** A built-in method that is taken as a value, and not called, can have something hung on it. */
const BUILT_IN_METHODS = new Set(
  [Array, String, Number, Object, Function, Map, Set, Promise, RegExp]
    .flatMap(({ prototype }) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    .flatMap(([name, { value }]) => (typeof value === "function" ? name : [])),
);
const TAKES_CALLBACK = /^(map|filter|some|every|find)$/;

function isCalled(node: t.Node, parent: t.Node | undefined): boolean {
  return (isCall(parent) || parent?.type === "NewExpression") && parent.callee === node;
}

function targetOf(node: t.Node): t.Node | undefined {
  if (node.type === "UpdateExpression" || (node.type === "UnaryExpression" && node.operator === "delete"))
    return node.argument;
  return /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type)
    ? (node as t.AssignmentExpression).left
    : undefined;
}

function isGlobal(node: t.Node, graph: CallGraph): node is t.Identifier {
  return node.type === "Identifier" && graph.isFree(node);
}

function reachesBuiltIn(node: t.Node, parent: t.Node | undefined, graph: CallGraph): boolean {
  if (!isMember(node)) return false;
  const name = lastName(node) ?? "";
  if (WAYS_TO_BUILT_INS.test(name)) return true;
  const isConstant = /^[A-Z\d_]+$/.test(name);
  const isOfGlobal = isGlobal(node.object, graph) && !FRESH.test(node.object.name) && !isConstant;
  return (isOfGlobal || BUILT_IN_METHODS.has(name)) && !isCalled(node, parent);
}

function writesToGlobal(node: t.Node, graph: CallGraph): boolean {
  const target = targetOf(node);
  const root = target && rootOf(target);
  if (!root || !isGlobal(root, graph)) return false;
  const isFieldOfFresh = root !== bare(target) && /^(process|module|exports)$/.test(root.name);
  return !isFieldOfFresh;
}

/** Whether a global is used in any way but to call it or read from it. */
function takesGlobal(node: t.Node, parent: t.Node | undefined, graph: CallGraph): boolean {
  if (!isGlobal(node, graph) || FRESH.test(node.name)) return false;
  if (node.name === "Object") return !(isMember(parent) && /^(keys|values|entries)$/.test(lastName(parent) ?? ""));
  if (!READABLE.test(node.name)) return true;
  if (isMember(parent)) return parent.object !== node;
  if (isCalled(node, parent) || parent?.type === "BinaryExpression") return false;
  // As in `words.map(Number)`, unless that could be a `map` of the program's own.
  const isCallback = isCall(parent) && isMember(parent.callee) && TAKES_CALLBACK.test(lastName(parent.callee) ?? "");
  return !isCallback || graph.routines.some(({ name }) => TAKES_CALLBACK.test(name ?? ""));
}

/**
 * Whether a program keeps all its state in its own variables. Loading such a program again is a fresh start, so its
 * cases can share a realm, which costs more to make than a whole game does to play. Any doubt means no.
 */
export function isTidy(graph: CallGraph): boolean {
  let tidy = true;
  for (const { ast } of graph.files) {
    let classEnd = 0;
    walk(ast.program, (node, parent) => {
      if (node.type === "ClassBody") classEnd = Math.max(classEnd, node.end ?? 0);
      const mayBeGlobalObject = node.type === "ThisExpression" && (node.start ?? 0) >= classEnd;
      const touchesShared =
        reachesBuiltIn(node, parent, graph) || writesToGlobal(node, graph) || takesGlobal(node, parent, graph);
      tidy &&= !mayBeGlobalObject && !touchesShared;
      return tidy;
    });
  }
  return tidy;
}
