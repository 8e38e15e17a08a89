// Makes small wrong versions of a program, for `audit`.

import { clipped } from "../../../words.js";
import type { Mutant } from "../../language.js";
import type { CodePiece } from "../../rewrites.js";
import { mutationsOf } from "../../rewrites.js";
import type { Outline } from "../outline.js";
import { calledName, type Node, placeOf, testOf } from "../syntax/node.js";
import { isPrinter, isRoll } from "./behaviour.js";
import { CallGraph } from "./call-graph.js";
import { pieceOf } from "./pieces.js";
import { liveCodeOf } from "./uses.js";

type Edit = [node: Node, replacement: string];

function editsOf(node: Node, dice: ReadonlySet<string | undefined>): Edit[] {
  const { type, text } = node;
  const mutated = (place: Node, piece: CodePiece): Edit[] => mutationsOf(piece, "==").map((code) => [place, code]);
  const piece = pieceOf(node);
  if (piece) return mutated(node, piece);
  const test = type === "if_statement" || type === "conditional_expression" ? testOf(node) : undefined;
  if (test) return mutated(test, { kind: "test", code: `(${test.text})` });
  if (type === "string_literal" && node.role !== "path") return [[node, `${text.slice(0, -1)}x"`]];
  if (type === "char_literal") return [[node, text === "'x'" ? "'z'" : "'x'"]];
  return isRoll(node) || dice.has(calledName(node)) ? [[node, `(${text}, ${text})`]] : [];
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
