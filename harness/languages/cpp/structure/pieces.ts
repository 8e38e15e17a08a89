// Says which piece of the table of rewrites a node is.

import type { CodePiece } from "../../rewrites.js";
import type { Node } from "../syntax/node.js";

export function pieceOf({ type, text, operator, children }: Node): CodePiece | undefined {
  const [left = "", right = ""] = children.map((child) => child.text);
  switch (type) {
    case "binary_expression":
    case "assignment_expression":
      return { kind: "operation", operator, left, right };
    case "update_expression":
      return { kind: "step", operator, target: left, isPrefix: text.startsWith(operator) };
    case "unary_expression":
      return operator === "!" || operator === "-" ? { kind: "negation", operand: left } : undefined;
    case "number_literal":
      return /^\d+(\.\d+)?$/.test(text) ? { kind: "number", value: Number(text) } : undefined;
    case "true":
    case "false":
      return { kind: "boolean", value: type === "true" };
    case "expression_statement":
    case "return_statement":
    case "break_statement":
    case "continue_statement":
      return { kind: "statement" };
    default:
      return undefined;
  }
}
