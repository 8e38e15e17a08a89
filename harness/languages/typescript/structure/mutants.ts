// Makes small wrong versions of a program, for `audit`.

import type * as t from "@babel/types";
import { functionOf, isCalledInto } from "../../../assignment/names.js";
import { clipped } from "../../../words.js";
import type { Mutant } from "../../language.js";
import { auditedSwapsFor } from "../../swaps.js";
import { demoIn } from "../compile/demo.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import { isCall, placeOf, walk } from "../compile/syntax.js";
import { trimTopLevel } from "../compile/top-level.js";
import { isPrinting, isRandom, prints, returnsValue, rolls } from "./behaviour.js";
import type { CallGraph, Routine } from "./call-graph.js";

type Edit = [node: t.Node, replacement: string];

function isRoll(node: t.Node, graph: CallGraph): boolean {
  if (!isCall(node)) return false;
  return (
    isRandom(node.callee) ||
    graph.meant(node.callee).some((called) => called.file.given && returnsValue(called, graph) && rolls(called, graph))
  );
}

/** A piece of text, or a statement that is there only to print. */
function isText(node: t.Node, graph: CallGraph): boolean {
  if (node.type === "StringLiteral" || node.type === "TemplateLiteral") return true;
  if (node.type !== "ExpressionStatement" || !isCall(node.expression)) return false;
  const onlyPrints = (routine: Routine): boolean => prints(routine, graph) && !rolls(routine, graph);
  return isPrinting(node.expression, graph) || graph.meant(node.expression.callee).some(onlyPrints);
}

function editsOf(node: t.Node, parent: t.Node | undefined, source: (node: t.Node) => string, graph: CallGraph): Edit[] {
  const to = (...replacements: string[]): Edit[] => replacements.map((text) => [node, text]);
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression": {
      const side = (operand: t.Node): string =>
        operand.extra?.parenthesized ? `(${source(operand)})` : source(operand);
      const halves = node.type === "LogicalExpression" ? [side(node.left), side(node.right)] : [];
      return to(
        ...auditedSwapsFor(node.operator, "===").map(
          (operator) => `${side(node.left)} ${operator} ${side(node.right)}`,
        ),
        ...halves,
      );
    }
    case "UpdateExpression":
      return to(...auditedSwapsFor(node.operator, "===").map((other) => source(node).replace(node.operator, other)));
    case "UnaryExpression":
      return node.operator === "!" || node.operator === "-" ? to(source(node).slice(1)) : [];
    case "NumericLiteral":
      return to(String(node.value + 1), node.value < 1 ? `(${node.value - 1})` : String(node.value - 1));
    case "BooleanLiteral":
      return to(String(!node.value));
    case "StringLiteral":
      return parent && "key" in parent && parent.key === node ? [] : to(JSON.stringify(`${node.value}x`));
    case "TemplateLiteral":
      return to(`${source(node).slice(0, -1)}x\``);
    case "IfStatement":
    case "ConditionalExpression":
      return ["true", "false"].map((value) => [node.test, value]);
    case "ExpressionStatement":
    case "ReturnStatement":
    case "BreakStatement":
    case "ContinueStatement":
      return to(";");
    default:
      return isRoll(node, graph) ? to(`(${source(node)}, ${source(node)})`) : [];
  }
}

/** Mutants of all the code that a problem's cases could run. Test calls in `main` are not part of that. */
export function mutantsOf(outline: Outline): Mutant[] {
  const { graph, entry, problem } = outline;
  const name = functionOf(problem);
  const target = name === undefined ? undefined : graph.named(entry, name);
  const reached = target && graph.reach(target);
  return ownFiles(outline).flatMap((file) => {
    const leftOut = isCalledInto(problem)
      ? trimTopLevel(file, graph, new Set(["main", name ?? "main"]), problem).leftOut
      : [];
    if (problem.kind === "script") leftOut.push(...demoIn(file, graph, problem));
    const source = (node: t.Node): string => file.text.slice(node.start ?? 0, node.end ?? 0);
    const brief = (text: string): string => clipped(text.replace(/\s+/g, " "), 70);
    const mutants = new Map<string, Mutant>();
    walk(file.ast.program, (node, parent) => {
      const routine = graph.routineAt(node);
      const unreached =
        routine?.name !== undefined &&
        (reached ? !reached.has(routine) : isCalledInto(problem) && routine.name === "main");
      if (unreached || leftOut.includes(node) || /^(Import|TS(Interface|TypeAlias))/.test(node.type)) return false;
      for (const [changed, replacement] of editsOf(node, parent, source, graph)) {
        const text = file.text.slice(0, changed.start ?? 0) + replacement + file.text.slice(changed.end ?? 0);
        const change =
          replacement === ";"
            ? `without ${brief(source(changed))}`
            : `${brief(source(changed))}  →  ${brief(replacement)}`;
        if (text !== file.text)
          mutants.set(text, { at: placeOf(file, changed), change, ofLogic: !isText(changed, graph), text });
      }
      return true;
    });
    return [...mutants.values()];
  });
}
