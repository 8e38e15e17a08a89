// Changes to the text that a program prints, guided by the line that came out wrong.

import type { NodePath } from "@babel/traverse";
import { diffWordsWithSpace } from "diff";
import { NUMBER } from "../../../../numbers.js";
import type { Clues } from "../../../edits.js";
import { isCall, lastName } from "../../compile/syntax.js";
import { isPrinting } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { goTogether, variablesAt } from "../names.js";
import { forcing, type Proposal, putting } from "../proposal.js";

const MOST_TEXTS = 8;

/** A string, or a piece of a template between its values. */
interface Text {
  path: NodePath;
  value: string;
}

function textsOf({ paths }: Listing): Text[] {
  return paths.flatMap((path) => {
    if (path.isStringLiteral() && path.key !== "key") return { path, value: path.node.value };
    return path.isTemplateElement() ? { path, value: path.node.value.cooked ?? "" } : [];
  });
}

function withValues({ path }: Text, likelihood: number, values: string[]): Proposal[] {
  const inTemplate = (value: string): string => JSON.stringify(value).slice(1, -1).replace(/[`$]/g, "\\$&");
  const codes = values.map((value) => (path.isTemplateElement() ? inTemplate(value) : JSON.stringify(value)));
  const mark = path.isTemplateElement() ? (path.parentPath as NodePath) : path;
  return putting(path, likelihood, codes).map((proposal) => ({ ...proposal, mark }));
}

/** What a stretch of the printed line should have been. Text that is missing at either end of it is taken in. */
function shouldBe(start: number, end: number, expected: string, actual: string): string {
  let [text, column] = ["", 0];
  for (const { value, added, removed } of diffWordsWithSpace(actual, expected)) {
    if (added && column >= start && column <= end) text += value;
    if (!added && !removed) text += value.slice(Math.max(0, start - column), Math.max(0, end - column));
    if (!added) column += value.length;
  }
  return text;
}

/** Each text that is part of the printed line, with that part put right. */
function rewordings(texts: Text[], expected: string, actual: string): Proposal[] {
  return texts.flatMap((text) => {
    const part = text.value.split("\n").find((line) => line !== "" && actual.includes(line)) ?? "";
    const start = actual.indexOf(part);
    const right = shouldBe(start, start + part.length, expected, actual);
    return part === "" || right === part ? [] : withValues(text, 0.95, [text.value.replace(part, () => right)]);
  });
}

function lineBreaks(texts: Text[], listing: Listing): Proposal[] {
  const broken = texts.filter(({ value }) => value.includes("\n"));
  return [
    ...broken.flatMap((text) =>
      withValues(text, 0.8, [...new Set([text.value.replace("\n", ""), text.value.replace(/\n([^\n]*)$/, "$1")])]),
    ),
    ...listing.paths.flatMap((path) => {
      const asks =
        path.key === 0 && isCall(path.parent) && /^(question|prompt)$/.test(lastName(path.parent.callee) ?? "");
      if (asks) return putting(path, 0.8, [`${listing.operand(path)} + "\\n"`]);
      if (!path.isCallExpression() || !isPrinting(path.node, listing.graph)) return [];
      const parts = path.get("arguments").map((argument) => listing.code(argument));
      return putting(path, 0.5, [`console.log(${parts.join()})`, `process.stdout.write([${parts.join()}].join(" "))`]);
    }),
  ];
}

/** The expected line, printed at each gap, with its first number taken from some variable. */
function printings(listing: Listing, expected: string): Proposal[] {
  const [before = "", ...after] = expected.split(NUMBER).map((part) => JSON.stringify(part));
  return listing.gaps.flatMap((gap) => {
    const prints = (path: NodePath | undefined): boolean =>
      path?.isExpressionStatement() === true && isPrinting(path.node.expression, listing.graph);
    // Many gaps lie between one printed line and the next. Those beside a line that prints are the likeliest.
    const likelihood = prints(gap.previous) ? 0.8 : prints(gap.next) ? 0.6 : 0.4;
    const numbers = after.length > 0 ? variablesAt(gap, listing).filter(({ kind }) => goTogether(kind, "number")) : [];
    const lines = numbers.slice(0, 4).map(({ code }) => [before, ...after].join(` + ${code} + `));
    return putting(
      gap,
      likelihood,
      [...lines, JSON.stringify(expected)].map((line) => `console.log(${line})`),
    );
  });
}

/** One text in place of another, as "computer" for "human", or one element's id for another's. */
function mixUps(texts: Text[], listing: Listing, { expected = "", actual = "" }: Clues): Proposal[] {
  const isWanted = (value: string): boolean => expected.includes(value) && !actual.includes(value);
  const values = [...new Set(texts.map(({ value }) => value))];
  const wordCount = (value: string): number => Math.min(3, value.trim().split(" ").length);
  const usesOf = (value: string): number => texts.filter((text) => text.value === value).length;
  const byUse = (a: string, b: string): number => usesOf(b) - usesOf(a);
  return texts.flatMap((text) => {
    const { value } = text;
    const pool = listing.pageIds.includes(value) ? listing.pageIds : values;
    const alike = pool.filter((other) => other !== value && wordCount(other) === wordCount(value) && /\w/.test(other));
    const recased =
      value.length === 1 ? [value.toUpperCase(), value.toLowerCase()].filter((other) => other !== value) : [];
    if (!/\w/.test(value) || !text.path.isStringLiteral()) return [];
    const others = alike.filter((other) => !isWanted(other)).toSorted(byUse);
    return [
      ...withValues(text, 0.95, alike.filter(isWanted)),
      ...withValues(text, 0.6, [...recased, ...others.slice(0, MOST_TEXTS), ""]),
    ];
  });
}

/** A space too many or too few, in a text that a drawing or a value is built from. */
function spacings(texts: Text[]): Proposal[] {
  return texts.flatMap((text) => {
    const { value } = text;
    const others = new Set([value.replace(/ $/, ""), value.replace(/^ /, ""), `${value} `]);
    others.delete(value);
    return /\w/.test(value) ? [] : withValues(text, 0.5, [...others]);
  });
}

export function textEdits(listing: Listing, clues: Clues): Proposal[] {
  const { expected, actual } = clues;
  const texts = textsOf(listing);
  const isPage = listing.pageIds.length > 0;
  const differsInWords = expected?.replace(NUMBER, "") !== actual?.replace(NUMBER, "");
  return [
    ...(expected && actual && differsInWords ? forcing(rewordings(texts, expected, actual)) : []),
    ...(expected !== undefined && differsInWords && !isPage ? forcing(printings(listing, expected)) : []),
    ...(isPage ? [] : forcing(lineBreaks(texts, listing))),
    ...mixUps(texts, listing, clues),
    ...spacings(texts),
  ];
}
