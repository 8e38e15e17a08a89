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

/**
 * Whether a program keeps all its state in its own variables. Loading such a program again is a fresh start, so its
 * cases can share a realm, which costs more to make than a whole game does to play. Any doubt means no.
 */
export function isTidy(graph: CallGraph): boolean {
  let tidy = true;
  const isGlobal = (node: t.Node): node is t.Identifier => node.type === "Identifier" && graph.isFree(node);
  const hasOwnMap = graph.routines.some(({ name }) => TAKES_CALLBACK.test(name ?? ""));
  // As in `words.map(Number)`.
  const isBuiltInCallback = (parent: t.Node | undefined): boolean =>
    isCall(parent) && isMember(parent.callee) && TAKES_CALLBACK.test(lastName(parent.callee) ?? "") && !hasOwnMap;
  for (const { ast } of graph.files) {
    let classEnd = 0;
    walk(ast.program, (node, parent) => {
      if (node.type === "ClassBody") classEnd = Math.max(classEnd, node.end ?? 0);
      // Outside a class, `this` may be the global object.
      if (node.type === "ThisExpression") tidy &&= (node.start ?? 0) < classEnd;
      if (isMember(node)) {
        const name = lastName(node) ?? "";
        const ofGlobal = isGlobal(node.object) && !FRESH.test(node.object.name) && !/^[A-Z\d_]+$/.test(name);
        tidy &&= !WAYS_TO_BUILT_INS.test(name) && (isCalled(node, parent) || !(ofGlobal || BUILT_IN_METHODS.has(name)));
      }
      const target = targetOf(node);
      const root = target && rootOf(target);
      if (root && isGlobal(root)) tidy &&= root !== bare(target) && /^(process|module|exports)$/.test(root.name);
      if (isGlobal(node) && !FRESH.test(node.name)) {
        const justUsed = isMember(parent)
          ? parent.object === node
          : /^(Call|New|Binary)Expression$/.test(parent?.type ?? "") &&
            !(parent as t.CallExpression).arguments?.includes(node);
        const listsKeys =
          node.name === "Object" && isMember(parent) && /^(keys|values|entries)$/.test(lastName(parent) ?? "");
        tidy &&= listsKeys || (READABLE.test(node.name) && (justUsed || isBuiltInCallback(parent)));
      }
      return tidy;
    });
  }
  return tidy;
}
