// How the script of a page is laid out: which function rolls, and which draws.
import type * as t from "@babel/types";
import { controlsOf } from "../../../assignment/names.js";
import { wordsIn } from "../../../words.js";
import type { PageFacts } from "../../source-facts.js";
import { type Outline, ownFunctions, ownNodes } from "../compile/outline.js";
import { isCall, isMember, lastName } from "../compile/syntax.js";
import { returnsValue, rolls } from "../structure/behaviour.js";
import type { CallGraph, Routine } from "../structure/call-graph.js";
import { keepsTotals } from "./totals.js";

const DRAWING_CALL = /^(add|remove|toggle|setAttribute|append|appendChild|replaceChildren|insertAdjacentHTML)$/;

/** The functions that something refers to, in the code or in an attribute such as onclick. */
function usedFunctions({ graph, page }: Outline): Set<Routine> {
  const used = new Set(ownNodes(graph).flatMap(([, node]) => graph.meant(node)));
  const inAttributes = new Set(page?.handlers.flatMap((code) => code.match(/[\w$]+/g) ?? []));
  for (const routine of graph.routines) if (inAttributes.has(routine.name ?? "")) used.add(routine);
  return used;
}

function hasRollFunction(outline: Outline): boolean {
  const { graph } = outline;
  return [...usedFunctions(outline)].some(
    (routine) => routine.name && returnsValue(routine, graph) && rolls(routine, graph),
  );
}

/** The words of the strings that some code uses, directly or through the variables and fields that it reads. */
function stringsOf(code: t.Node[], graph: CallGraph, everything: t.Node[]): Set<string> {
  const nodes = new Set(code);
  const words = new Set<string>();
  for (const node of nodes) {
    const text = node.type === "StringLiteral" ? node.value : node.type === "TemplateElement" ? node.value.raw : "";
    for (const word of wordsIn(text)) words.add(word);
    const field = isMember(node) && node.object.type === "ThisExpression" ? lastName(node) : undefined;
    const value = field
      ? everything.find((member) => member.type === "ClassProperty" && lastName(member.key) === field)
      : graph.binding(node)?.value;
    if (value && !graph.routineAt(value)) for (const inner of graph.nodesIn(value)) nodes.add(inner);
  }
  return words;
}

function changesPage(node: t.Node): boolean {
  if (isCall(node)) return DRAWING_CALL.test(lastName(node.callee) ?? "");
  return node.type === "AssignmentExpression" && /^(className|innerHTML)$/.test(lastName(node.left) ?? "");
}

/** A function that only clears the die, as a reset does, has nothing that chooses what to draw. */
function chooses(node: t.Node): boolean {
  if (isCall(node)) return /^(toggle|repeat)$/.test(lastName(node.callee) ?? "");
  return /^(IfStatement|SwitchStatement|ConditionalExpression)$/.test(node.type);
}

function hasDisplayFunction(outline: Outline, draws: readonly string[]): boolean {
  const { graph } = outline;
  const used = usedFunctions(outline);
  const everything = ownNodes(graph).map(([, node]) => node);
  const onlyDraws = (routine: Routine): boolean =>
    !returnsValue(routine, graph) && !rolls(routine, graph) && graph.body(routine).some(changesPage);
  const drawsTheThing = (routine: Routine): boolean => {
    // Drawing that it leaves to another function is that function's.
    const bodies = [...graph.reach(routine)].map((reached) => graph.body(reached));
    const nodes = bodies.filter((body, index) => index === 0 || !body.some(changesPage)).flat();
    const words = stringsOf(nodes, graph, everything);
    const canVary = routine.node.params.length > 0 || nodes.some(chooses);
    return canVary && draws.some((name) => wordsIn(name).every((word) => words.has(word)));
  };
  return ownFunctions(outline).some((routine) => used.has(routine) && onlyDraws(routine) && drawsTheThing(routine));
}

export function pageFactsOf(outline: Outline): PageFacts {
  return {
    hasRollFunction: () => hasRollFunction(outline),
    hasDisplayFunction: (draws) => hasDisplayFunction(outline, draws),
    keepsTotals: (amount) => keepsTotals(outline.graph, Object.keys(controlsOf(outline.problem).watch), amount),
  };
}
