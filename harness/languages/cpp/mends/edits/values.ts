// Changes to what a program works out or tests: another operator, number or variable.

import type { Clues } from "../../../edits.js";
import { rewritesOf } from "../../../rewrites.js";
import { dimensionsOf } from "../../compile/sized-arrays.js";
import { ownFiles } from "../../outline.js";
import { hasEffect } from "../../structure/behaviour.js";
import { pieceOf } from "../../structure/pieces.js";
import type { Routine } from "../../structure/routines.js";
import type { Node } from "../../syntax/node.js";
import { calledName, testOf, WORKED_OUT_BY_COMPILER, withoutBrackets } from "../../syntax/node.js";
import type { Variable } from "../../syntax/variables.js";
import { isMarked, variablesOf } from "../../syntax/variables.js";
import type { Proposal } from "../proposal.js";
import { operand, putting, replacing } from "../proposal.js";
import type { Kind } from "../survey.js";
import { isComparison, isList, isNumber, kindOfType, kindOfVariable, type Survey } from "../survey.js";

const MOST_VARIABLES = 6;
const TAKEN_FOR_ONE_ANOTHER = [
  ["floor", "ceil", "round"],
  ["min", "max"],
  ["toupper", "tolower"],
  ["isupper", "islower"],
  ["abs", "fabs"],
];

/** The table has its rewrites for any two values. These are the ones that C++ takes for such values. */
function compiles(node: Node, code: string, survey: Survey): boolean {
  const kinds = node.children.map((child) => survey.kindOf(child));
  if (node.type !== "binary_expression" && node.type !== "assignment_expression") return true;
  if (isComparison(node) || /^(&&|\|\|)$/.test(node.operator)) return true;
  const isOfText = kinds.includes("text") && / \+?= /.test(code);
  const areNumbers = kinds.every((kind) => kind !== "other" && kind !== "text");
  return !code.includes(" ** ") && (isOfText || areNumbers) && !(kinds.includes("fraction") && code.includes(" % "));
}

function tableEdits(node: Node, survey: Survey): Proposal[] {
  const piece = pieceOf(node);
  if (
    !piece ||
    piece.kind === "statement" ||
    node.inside(WORKED_OUT_BY_COMPILER) ||
    (node.role === "value" && node.parent?.type === "case_statement")
  )
    return [];
  const needsBrackets = node.type === "binary_expression" && node.parent?.type === "binary_expression";
  return rewritesOf(piece, "==")
    .filter(({ to }) => compiles(node, to, survey))
    .flatMap(({ to, likelihood }) => putting(node, likelihood, [needsBrackets ? `(${to})` : to]));
}

function namesLike(node: Node, kind: Kind, survey: Survey): string[] {
  const isTarget =
    (node.role === "left" && node.parent?.type === "assignment_expression") ||
    /^(update|pointer)_expression$/.test(node.parent?.type ?? "") ||
    node.parent?.operator === ">>";
  const isPlace = node.parent?.type === "subscript_argument_list" || node.parent?.operator === "%";
  const fits = (own: Kind): boolean =>
    own === kind || (isNumber(own) && isNumber(kind) && !isPlace && node.parent?.operator !== "&");
  return survey
    .variablesAt(node)
    .filter((variable) => fits(kindOfVariable(variable)) && !(isTarget && isMarked(variable.declaration, /^const/)))
    .map(({ name }) => name)
    .slice(0, MOST_VARIABLES);
}

function isOnlyRead({ role, parent }: Node): boolean {
  const isTarget = role === "left" && parent?.type === "assignment_expression";
  return !isTarget && !/^(update|pointer)_expression$/.test(parent?.type ?? "") && parent?.operator !== ">>";
}

function variableEdits(node: Node, survey: Survey): Proposal[] {
  const variable = node.role === "declarator" ? undefined : survey.variableOf(node);
  if (!variable || node.inside(WORKED_OUT_BY_COMPILER)) return [];
  const typeOf = (own: Variable): string =>
    `${own.declaration.child("type")?.text} ${isList(own)} ${dimensionsOf(own).length}`;
  const kind = kindOfVariable(variable);
  const alike = survey
    .variablesAt(node)
    .filter((other) => typeOf(other) === typeOf(variable))
    .map(({ name }) => name);
  const swaps = putting(node, 0.7, kind === "other" ? alike.slice(0, MOST_VARIABLES) : namesLike(node, kind, survey));
  if (!isNumber(kind) || !isOnlyRead(node)) return swaps;
  const isBound =
    node.parent?.type === "subscript_argument_list" || (node.parent !== undefined && isComparison(node.parent));
  const nearby = [`(${node.text} + 1)`, `(${node.text} - 1)`];
  return [...swaps, ...putting(node, isBound ? 0.6 : 0.35, nearby), ...putting(node, 0.3, ["0", "1"])];
}

function numberEdits(node: Node, survey: Survey, { numbers }: Clues): Proposal[] {
  if (node.inside(WORKED_OUT_BY_COMPILER) || node.parent?.type === "case_statement") return [];
  const isWhole = survey.kindOf(node) === "whole";
  const others = numbers.filter(
    (number) => Math.abs(number - Number(node.text)) > 1 && (Number.isInteger(number) || !isWhole),
  );
  const isStart = node.text === "0" && /^(init_declarator|assignment_expression)$/.test(node.parent?.type ?? "");
  return [
    ...putting(node, 0.55, others.slice(0, MOST_VARIABLES).map(String)),
    ...putting(node, 0.45, namesLike(node, survey.kindOf(node), survey)),
    ...putting(node, 0.5, isStart ? firstItems(node, survey) : []),
  ];
}

/** A highest or a lowest so far starts as the first item of its list. */
function firstItems(node: Node, survey: Survey): string[] {
  const ofNumbers = survey
    .variablesAt(node)
    .filter((own) => isList(own) && isNumber(kindOfType(own.declaration.child("type")?.text)));
  return ofNumbers.filter((own) => dimensionsOf(own).length < 2).map(({ name }) => `${name}[0]`);
}

function binaryEdits(node: Node, survey: Survey): Proposal[] {
  const [left, right] = node.children;
  if (!left || !right || /^(<<|>>)$/.test(node.operator) || isComparison(node)) return [];
  const isJoining = /^(&&|\|\|)$/.test(node.operator);
  if (!isJoining && !isNumber(survey.kindOf(node))) return [];
  // `a + b / 2` may have been meant as `(a + b) / 2`, and `a / b * c` as `a / (b * c)`.
  const regrouped = [
    right.type === "binary_expression" &&
      `(${left.text} ${node.operator} ${right.child("left")?.text}) ${right.operator} ${right.child("right")?.text}`,
    left.type === "binary_expression" &&
      `${left.child("left")?.text} ${left.operator} (${left.child("right")?.text} ${node.operator} ${right.text})`,
    /^[-/%]$/.test(node.operator) && `${operand(right)} ${node.operator} ${operand(left)}`,
  ].filter((code) => code !== false);

  return [...putting(node, 0.7, [left, right].map(operand)), ...putting(node, 0.6, regrouped)];
}

function callEdits(call: Node, survey: Survey): Proposal[] {
  const [callee, given = []] = [call.child("function"), call.child("arguments")?.children];
  const swaps = given.slice(1).flatMap((second, place): Proposal[] => {
    const first = given[place] as Node;
    const areAlike =
      first.type !== "string_literal" && survey.kindOf(first) === survey.kindOf(second) && first.text !== second.text;
    return areAlike
      ? [{ mark: call, likelihood: 0.75, splices: [replacing(first, second.text), replacing(second, first.text)] }]
      : [];
  });
  const own = survey.routines.find(({ name }) => name === calledName(call));
  const isLike = (other: Routine): boolean =>
    other.name !== "main" &&
    other.node.child("type")?.text === own?.node.child("type")?.text &&
    other.parameters.length === given.length &&
    !other.isImplicit &&
    other.node.start < call.start;
  const others = own
    ? survey.routines.filter(isLike).map(({ name }) => name)
    : TAKEN_FOR_ONE_ANOTHER.find((names) => names.includes(callee?.text ?? ""));
  return [...swaps, ...(callee?.type === "identifier" ? putting(callee, 0.5, others ?? []) : [])];
}

function letterEdits(node: Node, survey: Survey): Proposal[] {
  const written = survey.ofType(/^char_literal$/).map(({ text }) => text);
  const otherCase = [node.text.toUpperCase(), node.text.toLowerCase()].filter(() => node.text.length === 3);
  return putting(node, 0.55, [...otherCase, "'\\0'", "'\\n'", "' '", ...written].slice(0, 2 * MOST_VARIABLES));
}

/** A test may lack a part that another test has, or the end of the input. */
function testEdits(test: Node, survey: Survey): Proposal[] {
  const rewritten = rewritesOf({ kind: "test", code: `(${test.text})` }, "==").flatMap(({ to, likelihood, forces }) =>
    putting(test, likelihood, [to]).map((proposal) => ({ ...proposal, forces })),
  );
  const names = new Set(survey.variablesAt(test).map(({ name }) => name));
  const isUsable = (other: Node): boolean =>
    other.all().every((part) => (part.type === "identifier" ? names.has(part.text) : !hasEffect(part))) &&
    !test.text.includes(other.text);
  const borrowed = survey.nodes.filter(
    (other) => isComparison(other) && survey.routineOf(other) === survey.routineOf(test) && isUsable(other),
  );
  const widened = borrowed
    .slice(0, MOST_VARIABLES / 2)
    .flatMap(({ text }) => [`${operand(test)} || ${text}`, `${operand(test)} && ${text}`]);
  return [...rewritten, ...putting(test, 0.3, widened)];
}

/** A comparison with one value may have been meant for its other letter case, or for the end of the input, too. */
function comparisonEdits(node: Node, survey: Survey): Proposal[] {
  const [left, right] = node.children;
  if (!left || !right || !/^[=!]=$/.test(node.operator) || !(right.type === "char_literal" || right.text === "EOF"))
    return [];
  const read = withoutBrackets(left);
  const value = read.type === "assignment_expression" ? read.child("left") : read;
  if (!value || value.all().some(hasEffect)) return [];
  const readsLetters = survey.nodes.some((other) => calledName(other) === "getchar");
  const others = [right.text.toUpperCase(), right.text.toLowerCase()].filter(
    (text) => text.length === 3 && text !== "EOF" && text !== "eof",
  );
  const all = [...others, "'\\n'", "' '", readsLetters ? "EOF" : "'\\0'"].filter((text) => text !== right.text);
  const joiner = node.operator === "==" ? "||" : "&&";
  return putting(
    node,
    0.6,
    all.map((text) => `(${node.text} ${joiner} ${value.text} ${node.operator} ${text})`),
  );
}

/** A constant is tried where it is used, since a switch cannot stand outside a function. */
function constantEdits(survey: Survey, { numbers }: Clues): Proposal[] {
  const own = ownFiles(survey.outline).flatMap(({ root }) => root.all((node) => node.type !== "class_specifier"));
  const macros = own
    .filter(({ type }) => type === "preproc_def")
    .map((node) => ({ name: node.child("name")?.text, value: node.child("value") }));
  const constants = own
    .flatMap(variablesOf)
    .filter(({ scope, declaration }) => scope === "global" && isMarked(declaration, /^const/));
  return [...macros, ...constants].flatMap(({ name, value }) => {
    const written = /^\d+(\.\d+)?(?=\s*($|\/[/*]))/.exec(value?.text ?? "")?.[0];
    const uses = survey.nodes.filter(({ type, text }) => type === "identifier" && text === name);
    if (!value || written === undefined || uses.length === 0) return [];
    const near = [Number(written) + 1, Number(written) - 1];
    const others = numbers.filter(
      (number) => Number.isInteger(number) && !near.includes(number) && number !== Number(written),
    );
    const byAZero = [Number(written) * 10, Number(written) / 10].filter(Number.isInteger);
    return [...new Set([...near, ...byAZero, ...others.slice(0, MOST_VARIABLES)])].map((number) => ({
      mark: value,
      likelihood: near.includes(number) ? 0.8 : 0.55,
      splices: [{ node: value, start: value.start, end: value.start + written.length, text: String(number) }],
      trial: uses.map((use) => replacing(use, `(${number})`)),
    }));
  });
}

function editsAt(node: Node, survey: Survey, clues: Clues): Proposal[] {
  const test = /^(if|while|do|for)_statement$|^conditional_expression$/.test(node.type) ? testOf(node) : undefined;
  if (test) return testEdits(test, survey);
  if (node.type === "identifier") return variableEdits(node, survey);
  if (node.type === "number_literal") return numberEdits(node, survey, clues);
  if (node.type === "char_literal") return node.parent?.type === "case_statement" ? [] : letterEdits(node, survey);
  if (node.type === "binary_expression") return [...binaryEdits(node, survey), ...comparisonEdits(node, survey)];
  return node.type === "call_expression" ? callEdits(node, survey) : [];
}

export function valueEdits(survey: Survey, clues: Clues): Proposal[] {
  const all = survey.nodes.flatMap((node) => [...tableEdits(node, survey), ...editsAt(node, survey, clues)]);
  return [...all, ...constantEdits(survey, clues)];
}
