// Puts a fair die in place of one of the program's own.
import type { NodePath } from "@babel/traverse";
import type { Clues } from "../../../edits.js";
import { isRandom } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { type Proposal, putting } from "../proposal.js";

/** Whether a node is all that a variable is given, or that a function returns. */
function isWholeValue({ key, parent }: NodePath): boolean {
  const keys: Record<string, string> = {
    VariableDeclarator: "init",
    AssignmentExpression: "right",
    ReturnStatement: "argument",
    ArrowFunctionExpression: "body",
  };
  return keys[parent.type] === key;
}

export function diceEdits(listing: Listing, { sides }: Clues): Proposal[] {
  if (sides === "raw") return [];
  const usesRandom = (path: NodePath): boolean => listing.graph.nodesIn(path.node).some(isRandom);
  const standsForARoll = (path: NodePath): boolean =>
    path.isNumericLiteral() && /roll|die|dice/i.test(listing.written(path.getStatementParent() ?? path));
  const values = listing.paths.filter((path) => path.isExpression() && !path.isFunction() && isWholeValue(path));
  return values.flatMap((path) => {
    const likelihood = usesRandom(path) ? 0.7 : Number(standsForARoll(path)) * 0.4;
    return putting(path, likelihood, likelihood > 0 ? [`Math.floor(Math.random() * ${sides}) + 1`] : []);
  });
}
