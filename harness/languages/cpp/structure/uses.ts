// Finds where a program uses what a rule names: recursion, loops, classes, globals, a method, a keyword or a name.
import { functionOf } from "../../../assignment/names.js";
import type { Use } from "../../source-facts.js";
import { functionNamed, type Outline, ownFiles, ownRoutines } from "../outline.js";
import { CLASS, FUNCTION, LOOP, type Node, placeOf, rootOf } from "../syntax/node.js";
import { isMarked, variablesOf } from "../syntax/variables.js";
import type { CallGraph } from "./call-graph.js";
import { isCompiled, type ParsedFile, type Routine } from "./routines.js";

/** Whether a node is a use: surely, perhaps, or not. */
type Answer = boolean | "perhaps";
type Test = (live: LiveNode) => Answer;

export interface LiveNode {
  node: Node;
  file: ParsedFile;
  routine?: Routine;
}

const NODE_TYPES = new Map(
  Object.entries({
    loops: LOOP,
    classes: CLASS,
    for: /^for_(statement|range_loop)$/,
    while: /^(while|do)_statement$/,
    new: /^new_expression$/,
  }),
);
const STATEMENT_WORD = /^(do|if|switch|break|continue|try|throw|goto)$/;

/** The student's code that the problem's cases can reach, and all that stands outside any function. */
export function liveCodeOf(outline: Outline, graph: CallGraph): LiveNode[] {
  const start = functionNamed(outline, functionOf(outline.problem) ?? "main");
  const running = start && graph.mayRun(start);
  const inFunctions = ownRoutines(outline)
    .filter((routine) => running?.has(routine) ?? true)
    .flatMap((routine) => graph.code(routine).map((node) => ({ node, file: routine.file, routine })));
  const outside = ownFiles(outline).flatMap((file) =>
    file.root.all((node) => isCompiled(node) && !FUNCTION.test(node.type)).map((node) => ({ node, file })),
  );
  return [...outside, ...inFunctions];
}

function recursionTest(graph: CallGraph): Test {
  return ({ node, routine }) => {
    const meant = routine ? graph.meant(node, routine) : [];
    if (!routine || !meant.some((callee) => callee === routine || graph.reach(callee).has(routine))) return false;
    // Only types could tell one overload from another, or the student's method from a library's.
    return (meant.length === 1 && node.type === "identifier") || "perhaps";
  };
}

/** The variable whose content a node changes. */
function changedBy(node: Node): string | undefined {
  const role = { assignment_expression: "left", update_expression: "argument" }[node.type];
  const changed = node.operator === ">>" ? node.child("right") : role && node.child(role);
  return changed ? rootOf(changed).text : undefined;
}

/** A global is a variable outside every function that a function uses, and that changes. A constant is none. */
function globalsTest(outline: Outline, graph: CallGraph, code: readonly LiveNode[]): Test {
  const variables = ownFiles(outline).flatMap(({ root }) => root.all(isCompiled).flatMap(variablesOf));
  const globals = variables.filter(({ scope, declaration }) => scope === "global" && !isMarked(declaration, /^const/));
  const names = new Set(globals.map(({ name }) => name));
  const isGlobal = (name: string | undefined, routine: Routine | undefined): boolean =>
    name !== undefined && routine !== undefined && names.has(name) && !graph.variables(routine).has(name);
  const changed = new Set(
    code.filter(({ node, routine }) => isGlobal(changedBy(node), routine)).map(({ node }) => changedBy(node)),
  );
  return ({ node, routine }) =>
    node.type === "identifier" && isGlobal(node.text, routine) && (changed.has(node.text) || "perhaps");
}

function nameTest(what: string, graph: CallGraph): Test {
  const name = what.replace(/^.*(\.|::)/, "");
  return ({ node, routine }) => {
    if (!/(identifier|primitive_type)$/.test(node.type) || node.text !== name || node.role === "declarator")
      return false;
    if (node.parent?.type === "using_declaration" || node.parent?.parent?.type === "using_declaration") return false;
    const isMember = node.type === "field_identifier";
    if (what.startsWith(".") && !isMember) return false;
    if (!routine) return true;
    if (!isMember && graph.variables(routine).has(name)) return false;
    // The student's own method of that name may not be the one that a rule forbids.
    return isMember && graph.meant(node, routine).length > 0 ? "perhaps" : true;
  };
}

function testFor(what: string, outline: Outline, graph: CallGraph, code: readonly LiveNode[]): Test {
  const types = NODE_TYPES.get(what);
  if (types) return ({ node }) => types.test(node.type);
  if (STATEMENT_WORD.test(what)) return ({ node }) => node.type === `${what}_statement`;
  if (what === "recursion") return recursionTest(graph);
  return what === "globals" ? globalsTest(outline, graph, code) : nameTest(what, graph);
}

export function usesOf(what: string, outline: Outline, graph: CallGraph): Use[] {
  const code = liveCodeOf(outline, graph);
  const test = testFor(what, outline, graph, code);
  return code.flatMap((live) => {
    const answer = test(live);
    return answer ? { at: placeOf(live.file, live.node), isCertain: answer === true } : [];
  });
}
