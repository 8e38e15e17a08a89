// Pitfalls where text and numbers meet, and in the names by which a page's elements are found.
import type { NodePath } from "@babel/traverse";
import { nearest } from "../../../../words.js";
import { certain, possible } from "../../../edits.js";
import { isCall, lastName } from "../../compile/syntax.js";
import { isPrinting } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { kindOf } from "../names.js";
import { mendingWith, type Proposal } from "../proposal.js";

const PLACEHOLDER = `\${…}`;
const JOINED = 'Here + joins text instead of adding, because one side of it is text: "1" + 2 is "12".';

/** Whether an expression is, or is joined from, text that is meant to be read. */
function hasWords(path: NodePath): boolean {
  if (path.isBinaryExpression({ operator: "+" })) return hasWords(path.get("left")) || hasWords(path.get("right"));
  if (path.isTemplateLiteral()) return path.node.quasis.some(({ value }) => /\D/.test(value.raw));
  return path.isStringLiteral() && /\D/.test(path.node.value);
}

function joinsInsteadOfAdding(path: NodePath, listing: Listing): Proposal[] {
  const adds = path.isBinaryExpression({ operator: "+" }) || path.isAssignmentExpression({ operator: "+=" });
  if (!adds) return [];
  const [left, right] = [path.get("left") as NodePath, path.get("right") as NodePath];
  const [a, b] = [listing.operand(left), listing.operand(right)];
  if (hasWords(right)) return [];
  // "Total: " + first + second
  if (left.isBinaryExpression({ operator: "+" }) && hasWords(left)) {
    const [words, first] = [left.get("left") as NodePath, left.get("right") as NodePath];
    return hasWords(first)
      ? []
      : mendingWith(path, possible(JOINED), [`${listing.operand(words)} + (${listing.operand(first)} + ${b})`]);
  }
  if (hasWords(left) || [left, right].every((side) => kindOf(side, listing) === "number")) return [];
  const sum = `Number(${a}) + Number(${b})`;
  return mendingWith(path, possible(JOINED), [path.isAssignmentExpression() ? `${a} = ${sum}` : `(${sum})`]);
}

function valueInPlainQuotes(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isStringLiteral() || !/\$\{[^{}`]+\}/.test(path.node.value)) return [];
  const pitfall = certain(
    `${PLACEHOLDER} is filled in only between backticks. In plain quotes it is printed just as it is written.`,
  );
  return mendingWith(path, pitfall, [`\`${listing.written(path).slice(1, -1)}\``]);
}

/** `{total}`, `$total` or `$(total)`, where `${total}` was meant. */
function placeholderMisspelt(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isTemplateLiteral() && !path.isStringLiteral()) return [];
  const text = listing.written(path).slice(1, -1);
  const filled = text.replace(/(?<!\$)\{(\w+)\}|\$\(?(\w+)\)?/g, (whole, braced?: string, bare?: string) =>
    path.scope.hasBinding(braced ?? bare ?? "", true) ? `\${${braced ?? bare}}` : whole,
  );
  const pitfall = possible(
    `A value goes into text only as ${PLACEHOLDER} between backticks. Anything else is printed just as it is written.`,
  );
  return filled === text ? [] : mendingWith(path, pitfall, [`\`${filled}\``]);
}

function commaAddsASpace(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isCallExpression() || !isPrinting(path.node, listing.graph)) return [];
  const parts = path.get("arguments").map((argument) => listing.operand(argument));
  const pitfall = possible("console.log puts a space wherever there is a comma between its values.");
  const joinedAt = (index: number): string =>
    parts.toSpliced(index, 2, `"" + ${parts[index]} + ${parts[index + 1]}`).join();
  const calls = [...parts.slice(1).map((_part, index) => joinedAt(index)), `[${parts.join()}].join("")`];
  return parts.length < 2
    ? []
    : mendingWith(
        path,
        pitfall,
        calls.map((args) => `console.log(${args})`),
      );
}

function caretForPower(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isBinaryExpression({ operator: "^" })) return [];
  const pitfall = possible("^ does not raise to a power here. It works on the bits of the two numbers.");
  return mendingWith(path, pitfall, [listing.code(path).replace("^", "**")]);
}

function noSuchElement(path: NodePath, listing: Listing): Proposal[] {
  const finder = isCall(path.parent) ? lastName(path.parent.callee) : undefined;
  if (!path.isStringLiteral() || listing.pageIds.length === 0) return [];
  const { value } = path.node;
  const { pageIds } = listing;
  if (finder === "addEventListener" && /^on|^Click/.test(value))
    return mendingWith(
      path,
      certain(`There is no event called "${value}". An event's name is in small letters, with no "on" in front.`),
      [JSON.stringify(value.replace(/^on/, "").toLowerCase())],
    );
  if (finder === "getElementById" && !pageIds.includes(value))
    return mendingWith(path, possible(`No element of the page has the id "${value}", so this gives null.`), [
      JSON.stringify(nearest(value, pageIds)),
    ]);
  if (!finder?.startsWith("querySelector") || !/^[#.]?[\w-]+$/.test(value)) return [];
  const name = value.replace(/^[#.]/, "");
  const others = [`#${nearest(name, pageIds)}`, `.${name}`].filter((selector) => selector !== value);
  const pitfall = possible(
    `"${value}" does not find what is meant. A selector needs # before an id, and a dot before a class.`,
  );
  return pageIds.includes(name) && value.startsWith("#")
    ? []
    : mendingWith(
        path,
        pitfall,
        others.map((selector) => JSON.stringify(selector)),
      );
}

export const TEXT_PITFALLS = [
  joinsInsteadOfAdding,
  valueInPlainQuotes,
  placeholderMisspelt,
  commaAddsASpace,
  caretForPower,
  noSuchElement,
];
