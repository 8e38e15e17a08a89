// Makes small wrong versions of a program, for `audit`.

import type * as t from "@babel/types";
import { functionOf, isCalledInto } from "../../../assignment/names.js";
import { clipped } from "../../../words.js";
import type { Mutant } from "../../language.js";
import type { CodePiece } from "../../rewrites.js";
import { mutationsOf } from "../../rewrites.js";
import { demoIn } from "../compile/demo.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import { isCall, placeOf, walk } from "../compile/syntax.js";
import { trimTopLevel } from "../compile/top-level.js";
import { isPrinting, isRandom, prints, returnsValue, rolls } from "./behaviour.js";
import type { CallGraph, Routine } from "./call-graph.js";
import { pieceOf } from "./pieces.js";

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
  const operand = (part: t.Node): string => (part.extra?.parenthesized ? `(${source(part)})` : source(part));
  const mutated = (place: t.Node, piece: CodePiece): Edit[] => mutationsOf(piece, "===").map((code) => [place, code]);
  const piece = pieceOf(node, operand);
  if (piece) return mutated(node, piece);
  if (node.type === "IfStatement" || node.type === "ConditionalExpression")
    return mutated(node.test, { kind: "test", code: operand(node.test) });
  const isKey = parent !== undefined && "key" in parent && parent.key === node;
  if (node.type === "StringLiteral" && !isKey) return [[node, JSON.stringify(`${node.value}x`)]];
  if (node.type === "TemplateLiteral") return [[node, `${source(node).slice(0, -1)}x\``]];
  return isRoll(node, graph) ? [[node, `(${source(node)}, ${source(node)})`]] : [];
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
