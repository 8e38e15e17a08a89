import type * as t from "@babel/types";
import type { RequirementOf } from "../../assignment/requirement-schema.js";
import { type CallGraph, ownNodes } from "../../compile/call-graph.js";
import { bare, dottedName, isCall, isMember, keyName, lastName, placeOf } from "../../compile/syntax.js";
import type { Assessment } from "./assessment.js";
import { type Evidence, inPrograms } from "./evidence.js";

const GENERATOR_PACKAGE = /^(node:)?crypto$|random|^chance$|mersenne|prng/i;
const GENERATOR_CALL = /^(getRandomValues|randomBytes|randomUUID|seedrandom)$/;
const CLOCK_CALL = /^(now|getTime|getMilliseconds|hrtime)$/;
const LARGE_MULTIPLIER = 1000;

function isMath(node: t.Node | undefined, graph: CallGraph): boolean {
  return node !== undefined && dottedName(graph.binding(bare(node))?.value ?? node) === "Math";
}

function replacesRandom(node: t.Node, graph: CallGraph): boolean {
  if (node.type === "AssignmentExpression") {
    const target = bare(node.left);
    return (
      dottedName(target) === "Math" ||
      (isMember(target) && isMath(target.object, graph) && lastName(target) === "random")
    );
  }
  if (!isCall(node) || !/^(Object|Reflect)\.(assign|set|definePropert)/.test(dottedName(node.callee) ?? ""))
    return false;
  const [target, ...rest] = node.arguments;
  return (
    isMath(target, graph) &&
    rest.some((one) =>
      graph.nodesIn(one).some((inner) => keyName("key" in inner ? (inner.key as t.Node) : inner, false) === "random"),
    )
  );
}

/** Generators stir a number into itself with shifts or a large multiplier, or take their digits from the clock. */
function generates(node: t.Node, graph: CallGraph): boolean {
  if (isCall(node)) return GENERATOR_CALL.test(lastName(node.callee) ?? "") || dottedName(node.callee) === "Math.imul";
  const operators = (nodes: t.Node[]): string[] =>
    nodes.flatMap((one) => (one.type === "BinaryExpression" ? one.operator : []));
  const isLarge = (one: t.Node): boolean => {
    const value = graph.binding(one)?.value ?? one;
    return (value.type === "NumericLiteral" && value.value >= LARGE_MULTIPLIER) || value.type === "BigIntLiteral";
  };
  if (node.type === "BinaryExpression" && node.operator === "%") {
    return graph.nodesIn(node.left).some((one) => isCall(one) && CLOCK_CALL.test(lastName(one.callee) ?? ""));
  }
  if (node.type === "BinaryExpression" && node.operator === "*") {
    return isCall(node.left) && dottedName(node.left.callee) === "Math.sin" && isLarge(node.right);
  }
  if (node.type !== "AssignmentExpression") return false;
  const nodes = graph.nodesIn(node.right);
  const used = operators(nodes);
  if (node.operator === "^=") return used.some((operator) => /<<|>>/.test(operator));
  const feedsItself = nodes.some((one) => dottedName(one) !== undefined && dottedName(one) === dottedName(node.left));
  return feedsItself && used.includes("*") && used.some((operator) => /%|&|>>/.test(operator)) && nodes.some(isLarge);
}

export function fixedDice(_requirement: RequirementOf<"fixed-dice">, evidence: Evidence): Assessment {
  const fix = "Roll with the given die, or with Math.random() as it is.";
  return inPrograms(evidence, "all", ({ graph }) =>
    ownNodes(graph).flatMap(([file, node]) => {
      const at = placeOf(file, node);
      if (replacesRandom(node, graph)) return { message: `This replaces Math.random. ${fix}`, at };
      const imported = file.imports.some(
        (one) => one.node === node && !one.target && GENERATOR_PACKAGE.test(one.specifier),
      );
      return imported || generates(node, graph)
        ? { message: `This is a random generator of your own. ${fix}`, at }
        : [];
    }),
  );
}
