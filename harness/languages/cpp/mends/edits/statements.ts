// Changes to a program's statements: one taken out, moved, added, or given another shape.

import { rewritesOf } from "../../../rewrites.js";
import type { Node } from "../../syntax/node.js";
import { FUNCTION, LOOP } from "../../syntax/node.js";
import { isMarked } from "../../syntax/variables.js";
import type { Gap, Proposal, Splice } from "../proposal.js";
import { BLOCK, gapsOf, inserting, putting, replacing, statementsOf } from "../proposal.js";
import { isList, isNumber, kindOfVariable, type Survey } from "../survey.js";

const SIMPLE = /^(expression|return|break|continue)_statement$/;
const FURTHEST_MOVE = 3;

function innerBlocksOf(statement: Node | undefined): Node[] {
  const parts = [
    statement?.child("body"),
    statement?.child("consequence"),
    statement?.child("alternative")?.children[0],
  ];
  return parts.flatMap((part) =>
    part?.type === "compound_statement" ? part : part?.type === "if_statement" ? innerBlocksOf(part) : [],
  );
}

/** Where a statement may have been meant to go: along its block, outside it, or inside a block beside it. */
function destinationsOf(statement: Node): Gap[] {
  const block = statement.parent as Node;
  const own = gapsOf(block);
  const place = own.findIndex(({ previous }) => previous === statement);
  const along = own.filter(
    (_gap, index) => index !== place && index !== place - 1 && Math.abs(index - place + 0.5) <= FURTHEST_MOVE + 1,
  );
  const holder = block.inside(/^(if|for|while|do)_statement$/);
  const outer = holder?.parent && BLOCK.test(holder.parent.type) ? gapsOf(holder.parent) : [];
  const beside = outer.filter((gap, index) => gap.previous === holder || outer[index + 1]?.previous === holder);
  const neighbours = [own[place - 1]?.previous, own[place + 1]?.previous];
  const inside = neighbours
    .flatMap(innerBlocksOf)
    .flatMap((inner) => gapsOf(inner).filter((_gap, index, all) => index === 0 || index === all.length - 1));
  return [...along, ...beside, ...inside];
}

/** Whether every variable of some code is known in a gap. */
function fitsIn(gap: Gap, code: Node, survey: Survey): boolean {
  const known = survey.variablesAt(gap.block, gap.offset);
  const used = code.all().flatMap((node) => (node.type === "identifier" ? (survey.variableOf(node) ?? []) : []));
  return used.every((variable) => known.includes(variable) || variable.declaration.start > code.start);
}

function moves(statement: Node, survey: Survey): Proposal[] {
  if (!BLOCK.test(statement.parent?.type ?? "") || /\b(break|continue)\b/.test(statement.text)) return [];
  const gaps = destinationsOf(statement).filter((gap) => fitsIn(gap, statement, survey));
  const isReset = statement.children[0]?.type === "assignment_expression";
  return gaps.flatMap((gap) => [
    { mark: statement, likelihood: 0.5, splices: [replacing(statement, ";"), inserting(gap, statement.text)] },
    ...(isReset && gap.block !== statement.parent
      ? [{ mark: gap.previous ?? gap.block, likelihood: 0.35, splices: [inserting(gap, statement.text)] }]
      : []),
  ]);
}

function shapeEdits(node: Node): Proposal[] {
  const keyword = (word: string): Splice => ({
    node,
    start: node.start,
    end: node.start + node.type.indexOf("_"),
    text: word,
  });
  if (node.type === "while_statement") return [{ mark: node, likelihood: 0.4, splices: [keyword("if")] }];
  const otherwise = node.child("alternative");
  const [after] = otherwise?.children ?? [];
  if (otherwise && after) {
    const apart = `{ ${node.text.slice(0, otherwise.start - node.start)} ${after.text} }`;
    return [{ mark: after, likelihood: 0.55, splices: [replacing(node, apart)] }];
  }
  const looping = [{ mark: node, likelihood: 0.55, splices: [keyword("while")] }];
  const siblings = node.parent && BLOCK.test(node.parent.type) ? statementsOf(node.parent) : [];
  const next = siblings[siblings.indexOf(node) + 1];
  if (!next || siblings.length === 0 || !next.type.endsWith("_statement")) return looping;
  const trial = [replacing(node, `${node.text} else ${next.text}`), replacing(next, ";")];
  return [
    ...looping,
    {
      mark: next,
      likelihood: 0.6,
      splices: [{ node: next, start: next.start, end: next.start, text: "else " }],
      trial,
    },
  ];
}

/** The statements that are most often forgotten: a step, a fresh start, a way out, and the end of a text. */
function additionsIn(gap: Gap, survey: Survey): Proposal[] {
  const { block, previous } = gap;
  const gaps = gapsOf(block);
  const isAtEdge = gap.offset === gaps[0]?.offset || gap.offset === gaps.at(-1)?.offset;
  const next = gaps[gaps.findIndex(({ offset }) => offset === gap.offset) + 1]?.previous;
  const isBesideLoop = [previous, next].some((beside) => LOOP.test(beside?.type ?? ""));
  const isInLoop = block.inside(LOOP) !== undefined;
  const variables = survey.variablesAt(block, gap.offset).filter(({ declaration }) => !isMarked(declaration, /^const/));
  const numbers = variables
    .filter((own) => isNumber(kindOfVariable(own)) || kindOfVariable(own) === "bool")
    .map(({ name }) => name);
  const wholes = variables.filter((own) => kindOfVariable(own) === "whole").map(({ name }) => name);
  const texts = variables
    .filter((own) => isList(own) && own.declaration.child("type")?.text === "char")
    .map(({ name }) => name);
  const isAfterLoop = LOOP.test(previous?.type ?? "");
  const codes = [
    ...(isInLoop && isAtEdge ? ["break;", ...wholes.flatMap((name) => [`${name}++;`, `${name}--;`])] : []),
    ...(isBesideLoop || (isInLoop && isAtEdge) ? numbers.flatMap((name) => [`${name} = 0;`, `${name} = 1;`]) : []),
    ...(isAfterLoop ? texts.flatMap((text) => wholes.map((place) => `${text}[${place}] = '\\0';`)) : []),
    ...(isAtEdge && block.role === "consequence" && survey.routineOf(block)?.name === "main" ? ["return 0;"] : []),
  ];
  return codes.map((code) => ({
    mark: previous ?? block,
    likelihood: code.includes("\\0") ? 0.6 : 0.4,
    splices: [inserting(gap, code)],
  }));
}

export function statementEdits(survey: Survey): Proposal[] {
  const simple = survey.ofType(SIMPLE).filter(({ text }) => text !== ";");
  const isLastReturn = ({ type, parent }: Node): boolean =>
    type === "return_statement" && FUNCTION.test(parent?.parent?.type ?? "");
  const removals = simple
    .filter((node) => !isLastReturn(node))
    .flatMap((node) =>
      rewritesOf({ kind: "statement" }, "==").flatMap(({ to, likelihood }) => putting(node, likelihood, [to])),
    );
  return [
    ...removals,
    ...survey.ofType(/^(expression|if)_statement$/).flatMap((node) => moves(node, survey)),
    ...survey.ofType(/^(if|while)_statement$/).flatMap(shapeEdits),
    ...survey
      .ofType(BLOCK)
      .flatMap(gapsOf)
      .flatMap((gap) => additionsIn(gap, survey)),
  ];
}
