// Finds where a program uses what a rule names: recursion, loops, classes, globals, a method, a keyword or a name.
import type * as t from "@babel/types";
import type { Use } from "../../source-facts.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import { bare, dottedName, isCall, isMember, keyName, lastName, placeOf, rootOf } from "../compile/syntax.js";
import type { CallGraph, Routine } from "./call-graph.js";
import { type LiveNode, liveCodeOf } from "./live-code.js";

/** Whether a node is a use: surely, perhaps, or not. */
type Answer = boolean | "perhaps";
type Test = (live: LiveNode) => Answer;

const NODE_TYPES = new Map(
  Object.entries({
    loops: /^(For|ForIn|ForOf|While|DoWhile)Statement$/,
    classes: /^Class(Declaration|Expression)$/,
    for: /^For(In|Of)?Statement$/,
    while: /^(Do)?WhileStatement$/,
    do: /^DoWhileStatement$/,
    if: /^IfStatement$/,
    switch: /^SwitchStatement$/,
    break: /^BreakStatement$/,
    continue: /^ContinueStatement$/,
    try: /^TryStatement$/,
    throw: /^ThrowStatement$/,
    await: /^AwaitExpression$/,
  }),
);
const BUILT_IN_PROTOTYPES: object[] = [Array, String, Number, Map, Set, Promise].map(({ prototype }) => prototype);
const CHANGES_IN_PLACE = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

const liveCodes = new WeakMap<Outline, LiveNode[]>();

/** Whether an expression is plainly an object of the student's own making. */
function isOwnObject(expression: t.Node, graph: CallGraph): boolean {
  const node = bare(expression);
  if (node.type === "ThisExpression" || node.type === "Super") return true;
  const binding = graph.binding(node);
  const value = bare(binding?.value ?? node);
  if (value.type === "NewExpression") return graph.binding(value.callee) !== undefined;
  return binding?.imported === "*" || /^(ObjectExpression|Class)/.test(value.type);
}

function methodTest(name: string, graph: CallGraph): Test {
  return ({ node }) => {
    if (node.type === "ObjectPattern")
      return node.properties.some(
        (field) => field.type === "ObjectProperty" && keyName(field.key, field.computed) === name,
      );
    if (!isMember(node)) return false;
    const key = node.computed ? bare(graph.binding(node.property)?.value ?? node.property) : node.property;
    if (keyName(key, node.computed) !== name) return false;
    // The student's own method of that name is not the one that a rule forbids.
    return graph.meant(node).length > 0 && isOwnObject(node.object, graph) ? "perhaps" : true;
  };
}

/** `Math.max` for `M.max` after `const M = Math`. */
function plainName(node: t.Node, graph: CallGraph): string | undefined {
  const root = rootOf(node);
  const value = graph.binding(root)?.value;
  const alias = value && root.type === "Identifier" && isMember(node) && dottedName(value);
  return alias ? dottedName(node)?.replace(root.name, alias) : dottedName(node);
}

function nameTest(name: string, graph: CallGraph): Test {
  const asMethod = methodTest(name, graph);
  const [owner, member] = [name.slice(0, name.lastIndexOf(".")), name.slice(name.lastIndexOf(".") + 1)];
  return (live) => {
    const { node } = live;
    if (name === "var") return node.type === "VariableDeclaration" && node.kind === "var";
    if (node.type === "VariableDeclarator" && node.init && dottedName(node.init) === owner)
      return methodTest(member, graph)({ ...live, node: node.id });
    if (name.includes(".")) return isMember(node) && plainName(node, graph) === name;
    if (node.type !== "Identifier") return isMember(node) && asMethod(live);
    const binding = graph.binding(node);
    if (!binding) return node.name === name && graph.isFree(node);
    if (binding.name !== name || binding.parameter) return false;
    // A variable that happens to have the name, or the student's own version of a built-in, breaks no rule.
    const isOwnVersion = binding.value !== undefined && name in globalThis;
    const isCode = !binding.owner && (!binding.value || /Function|Class/.test(bare(binding.value).type));
    return isCode && !isOwnVersion ? true : "perhaps";
  };
}

/** The functions that a node leads to. A built-in method may have the name of one of the student's. */
function leadsOf(node: t.Node, graph: CallGraph, onlySure: boolean): Routine[] {
  const mayBeBuiltIn =
    isMember(node) &&
    BUILT_IN_PROTOTYPES.some((prototype) => (lastName(node) ?? "") in prototype) &&
    !isOwnObject(node.object, graph);
  const routines = graph.meant(node).filter(({ name }) => name !== undefined);
  const isAmbiguous = isMember(node) && routines.length > 1 && !isOwnObject(node.object, graph);
  const sure = routines.filter(({ node: own }) => !("kind" in own) || own.kind === "method");
  return onlySure ? (mayBeBuiltIn || isAmbiguous ? [] : sure) : routines;
}

function recursionTest(graph: CallGraph): Test {
  const leadsBack = (node: t.Node, home: Routine, onlySure: boolean): boolean => {
    const reached = new Set(leadsOf(node, graph, onlySure));
    for (const routine of reached)
      for (const inner of graph.body(routine)) for (const next of leadsOf(inner, graph, onlySure)) reached.add(next);
    return reached.has(home);
  };
  const callsItsOwnName = (node: t.Node): boolean => {
    const value = graph.binding(node)?.owner?.node;
    return value?.type === "FunctionExpression" && node.type === "Identifier" && value.id?.name === node.name;
  };
  return ({ node, routine }) => {
    if (callsItsOwnName(node)) return true;
    if (!routine || !leadsBack(node, routine, false)) return false;
    return leadsBack(node, routine, true) || "perhaps";
  };
}

/** The variable whose content a node changes. */
function changedBy(node: t.Node): t.Node | undefined {
  if (node.type === "AssignmentExpression") return rootOf(node.left);
  if (node.type === "UpdateExpression") return rootOf(node.argument);
  const isChange = isCall(node) && isMember(node.callee) && CHANGES_IN_PLACE.test(lastName(node.callee) ?? "");
  return isChange ? rootOf(node.callee) : undefined;
}

/** A global is a variable outside every function that a function uses, and that changes. A constant is none. */
function globalsTest(outline: Outline, code: readonly LiveNode[]): Test {
  const { graph } = outline;
  const variables = ownFiles(outline).flatMap((file) => graph.topLevel(file).filter(({ isVariable }) => isVariable));
  const changed = new Set(code.flatMap(({ node, routine }) => (routine && changedBy(node)) || []));
  const isGlobalObject = (node: t.Node): boolean => node.type === "Identifier" && /^global(This)?$/.test(node.name);
  const changedBindings = new Set([...changed].map((node) => graph.binding(node)));
  return ({ node, routine }) => {
    const binding = graph.binding(node);
    if (!binding) return changed.has(node) && isGlobalObject(node);
    const variable = !binding.owner && variables.find(({ name }) => name === binding.name);
    if (!routine || !variable || graph.meant(node).length > 0) return false;
    return variable.isReassigned || changedBindings.has(binding) || "perhaps";
  };
}

function testFor(what: string, outline: Outline, code: readonly LiveNode[]): Test {
  const { graph } = outline;
  const types = NODE_TYPES.get(what);
  if (types) return ({ node }) => types.test(node.type);
  if (what === "recursion") return recursionTest(graph);
  if (what === "globals") return globalsTest(outline, code);
  return what.startsWith(".") ? methodTest(what.slice(1), graph) : nameTest(what, graph);
}

export function usesOf(what: string, outline: Outline): Use[] {
  const code = liveCodes.get(outline) ?? liveCodeOf(outline);
  liveCodes.set(outline, code);
  const test = testFor(what, outline, code);
  return code.flatMap((live) => {
    const answer = test(live);
    const { node, file } = live;
    return answer ? { at: placeOf(file, isMember(node) ? node.property : node), isCertain: answer === true } : [];
  });
}
