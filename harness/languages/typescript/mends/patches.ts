// Turns a splice into a patch of the student's own text, which can be built like any submission and shown to staff.
import type { NodePath } from "@babel/traverse";
import type { Patch } from "../../edits.js";
import { TICK } from "../compile/transform.js";
import type { Listing } from "./listing.js";
import { isGap, rangeOf, type Splice } from "./proposal.js";

const OPERATORS = /^(Binary|Logical|Unary|Member|Await|TSAs|TSNonNull)Expression$/;
const SIMPLE = /^[\w$.]+$/;

/** Whether some code is one pair of brackets with all the rest inside. */
function isBracketed(code: string): boolean {
  let depth = 0;
  const depths = [...code].map((character) => {
    depth += Number(character === "(") - Number(character === ")");
    return depth;
  });
  return code.startsWith("(") && depths.indexOf(0) === code.length - 1;
}

/** An expression with brackets round it exactly where it needs them. */
function fitted(code: string, place: NodePath): string {
  const bare = isBracketed(code) ? code.slice(1, -1) : code;
  const { node, parent } = place;
  const isOperand = OPERATORS.test(parent.type) || place.key === "callee";
  const isComparisonInTest = parent.type === "LogicalExpression" && !/&&|\|\||\?|[^=!<>]=[^=]/.test(bare);
  const needsBrackets = isOperand && !node.extra?.parenthesized && !isComparisonInTest && !SIMPLE.test(bare);
  return needsBrackets || /^[{]|^function\b/.test(bare) ? `(${bare})` : bare;
}

export function patchOf({ place, code: counting }: Splice, { file }: Listing): Patch {
  const [start, end] = rangeOf(place);
  const followsAStatement = /[;{]$/.test(file.text.slice(0, start).trimEnd());
  const code = counting.replaceAll(TICK, "").replace(/^;(?=.)/, followsAStatement ? "" : ";");
  const patch = { file: file.path, start, end };
  if (!isGap(place)) {
    if (place.isExpression()) return { ...patch, text: fitted(code, place) };
    if (code === ";" && place.inList && file.text[end - 1] === ";") return { ...patch, text: "" };
    const isWhole = !place.isStatement() || place.key === "init" || place.key === "left" || /[;}]$/.test(code);
    return { ...patch, text: isWhole ? code : `${code};` };
  }
  const lacksSemicolon = place.previous && !/[;}]/.test(file.text[rangeOf(place.previous)[1] - 1] ?? "");
  const statement = `${lacksSemicolon ? ";" : ""}${code.replace(/;?$/, ";")}`;
  return { ...patch, text: place.next ? `${statement} ` : ` ${statement}` };
}
