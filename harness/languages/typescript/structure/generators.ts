// Finds code that gets round the given dice: by replacing Math.random, or with a generator of its own.
import type * as t from "@babel/types";
import type { OwnRandomness } from "../../source-facts.js";
import { ownNodes } from "../compile/outline.js";
import { bare, dottedName, isCall, isMember, keyName, lastName, placeOf } from "../compile/syntax.js";
import type { CallGraph } from "./call-graph.js";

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
    rest.some((argument) =>
      graph
        .nodesIn(argument)
        .some((inner) => keyName("key" in inner ? (inner.key as t.Node) : inner, false) === "random"),
    )
  );
}

/** Generators stir a number into itself with shifts or a large multiplier, or take their digits from the clock. */
function generates(node: t.Node, graph: CallGraph): boolean {
  if (isCall(node)) return GENERATOR_CALL.test(lastName(node.callee) ?? "") || dottedName(node.callee) === "Math.imul";
  const operators = (nodes: t.Node[]): string[] =>
    nodes.flatMap((inner) => (inner.type === "BinaryExpression" ? inner.operator : []));
  const isLarge = (inner: t.Node): boolean => {
    const value = graph.binding(inner)?.value ?? inner;
    return (value.type === "NumericLiteral" && value.value >= LARGE_MULTIPLIER) || value.type === "BigIntLiteral";
  };
  if (node.type === "BinaryExpression" && node.operator === "%") {
    return graph.nodesIn(node.left).some((inner) => isCall(inner) && CLOCK_CALL.test(lastName(inner.callee) ?? ""));
  }
  if (node.type === "BinaryExpression" && node.operator === "*") {
    return isCall(node.left) && dottedName(node.left.callee) === "Math.sin" && isLarge(node.right);
  }
  if (node.type !== "AssignmentExpression") return false;
  const nodes = graph.nodesIn(node.right);
  const used = operators(nodes);
  if (node.operator === "^=") return used.some((operator) => /<<|>>/.test(operator));
  const feedsItself = nodes.some(
    (inner) => dottedName(inner) !== undefined && dottedName(inner) === dottedName(node.left),
  );
  return feedsItself && used.includes("*") && used.some((operator) => /%|&|>>/.test(operator)) && nodes.some(isLarge);
}

export function ownRandomness(graph: CallGraph): OwnRandomness[] {
  return ownNodes(graph).flatMap(([file, node]): OwnRandomness[] => {
    const at = placeOf(file, node);
    if (replacesRandom(node, graph)) return [{ kind: "replaces-random", at }];
    const imported = file.imports.find((candidate) => candidate.node === node && !candidate.target);
    const importsGenerator = imported !== undefined && GENERATOR_PACKAGE.test(imported.specifier);
    return importsGenerator || generates(node, graph) ? [{ kind: "generator", at }] : [];
  });
}
