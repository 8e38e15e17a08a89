// Says which piece of the table of rewrites a node is.

import type * as t from "@babel/types";
import type { CodePiece } from "../../rewrites.js";

/** `operand` gives a node's code, in a form that can stand beside any operator. */
export function pieceOf(node: t.Node, operand: (node: t.Node) => string): CodePiece | undefined {
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression":
      return { kind: "operation", operator: node.operator, left: operand(node.left), right: operand(node.right) };
    case "UpdateExpression":
      return { kind: "step", operator: node.operator, target: operand(node.argument), isPrefix: node.prefix };
    case "UnaryExpression":
      return node.operator === "!" || node.operator === "-"
        ? { kind: "negation", operand: operand(node.argument) }
        : undefined;
    case "NumericLiteral":
      return { kind: "number", value: node.value };
    case "BooleanLiteral":
      return { kind: "boolean", value: node.value };
    case "ExpressionStatement":
    case "ReturnStatement":
    case "BreakStatement":
    case "ContinueStatement":
      return { kind: "statement" };
    default:
      return undefined;
  }
}
