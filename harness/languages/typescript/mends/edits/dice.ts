// Puts a fair die in place of one of the program's own.
import type { NodePath } from "@babel/traverse";
import type { Clues } from "../../../edits.js";
import { isRandom } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { isRoll } from "../names.js";
import { forcing, type Proposal, putting } from "../proposal.js";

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

export function diceEdits(listing: Listing, { sides, lastRoll }: Clues): Proposal[] {
  if (sides === "raw") return [];
  const usesRandom = (path: NodePath): boolean => listing.graph.nodesIn(path.node).some(isRandom);
  const lacksDie = lastRoll !== undefined && !listing.paths.some(({ node }) => isRandom(node) || isRoll(node, listing));
  const standsForARoll = (path: NodePath): boolean => path.isNumericLiteral() && lacksDie;
  const values = listing.paths.filter((path) => path.isExpression() && !path.isFunction() && isWholeValue(path));
  return values.flatMap((path) => {
    const die = [`Math.floor(Math.random() * ${sides}) + 1`];
    // A number in place of a die is no die with a slip in it, so a whole die is no mend of that.
    return usesRandom(path) ? putting(path, 0.7, die) : forcing(putting(path, 0.4, standsForARoll(path) ? die : []));
  });
}
