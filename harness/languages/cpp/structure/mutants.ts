// Makes small wrong versions of a program, for `audit`.

import { clipped } from "../../../words.js";
import type { Mutant } from "../../language.js";
import { auditedSwapsFor } from "../../swaps.js";
import type { Outline } from "../outline.js";
import { calledName, type Node, placeOf, testOf } from "../syntax/node.js";
import { isPrinter, isRoll } from "./behaviour.js";
import { CallGraph } from "./call-graph.js";
import { liveCodeOf } from "./uses.js";

type Edit = [node: Node, replacement: string];

function editsOf(node: Node, dice: ReadonlySet<string | undefined>): Edit[] {
  const to = (...replacements: string[]): Edit[] => replacements.map((text) => [node, text]);
  const { text, operator } = node;
  switch (node.type) {
    case "binary_expression":
    case "assignment_expression": {
      const sides = node.children.map((side) => side.text);
      const halves = operator === "&&" || operator === "||" ? sides : [];
      return to(...auditedSwapsFor(operator, "==").map((other) => sides.join(` ${other} `)), ...halves);
    }
    case "update_expression":
      return to(...auditedSwapsFor(operator, "==").map((other) => text.replace(operator, other)));
    case "unary_expression":
      return operator === "!" || operator === "-" ? to(text.slice(1)) : [];
    case "number_literal":
      return /^\d+(\.\d+)?$/.test(text) ? to(String(Number(text) + 1), `(${Number(text) - 1})`) : [];
    case "true":
    case "false":
      return to(String(text === "false"));
    case "string_literal":
      return node.role === "path" ? [] : to(`${text.slice(0, -1)}x"`);
    case "char_literal":
      return to(text === "'x'" ? "'z'" : "'x'");
    case "if_statement":
    case "conditional_expression": {
      const test = testOf(node);
      return test ? ["true", "false"].map((value) => [test, value]) : [];
    }
    case "expression_statement":
    case "return_statement":
    case "break_statement":
    case "continue_statement":
      return to(";");
    default:
      return isRoll(node) || dice.has(calledName(node)) ? to(`(${text}, ${text})`) : [];
  }
}

/** A piece of text, or a statement that is there only to print. */
function isText(node: Node): boolean {
  return node.type === "string_literal" || (node.type === "expression_statement" && node.all().some(isPrinter));
}

function brief(text: string): string {
  return clipped(text.replace(/\s+/g, " "), 70);
}

/** Mutants of all the code that a problem's cases could run. Test calls in `main` are not part of that. */
export function mutantsOf(outline: Outline): Mutant[] {
  const dice = new Set(outline.handedOut.filter(({ body }) => body.all().some(isRoll)).map(({ name }) => name));
  const mutants = new Map<string, Mutant>();
  for (const { node, file, routine } of liveCodeOf(outline, new CallGraph(outline.routines))) {
    // `main` returns 0 by itself.
    if (routine?.name === "main" && node.text === "return 0;") continue;
    for (const [changed, replacement] of editsOf(node, dice)) {
      const text = file.text.slice(0, changed.start) + replacement + file.text.slice(changed.end);
      const before = brief(changed.text);
      const change = replacement === ";" ? `without ${before}` : `${before}  →  ${brief(replacement)}`;
      if (text !== file.text)
        mutants.set(text, { at: placeOf(file, changed), change, ofLogic: !isText(changed), text });
    }
  }
  return [...mutants.values()];
}
