// Mistakes in which way a program goes: in its tests, its loops, its switches and its returns.

import { certain, possible } from "../../../edits.js";
import { AT_BOUNDARY, swapsFor } from "../../../rewrites.js";
import type { Routine } from "../../structure/routines.js";
import type { Node } from "../../syntax/node.js";
import { LOOP, testOf, withoutBrackets } from "../../syntax/node.js";
import type { Gap, Proposal, Splice } from "../proposal.js";
import { appending, BLOCK, gapsOf, inserting, mending, mendingWith, replacing, statementsOf } from "../proposal.js";
import { isComparison, isNumber, kindOfType, type Survey } from "../survey.js";

function isConstant({ type }: Node): boolean {
  return /_literal$|^(true|false)$/.test(type);
}

function partsOf(test: Node): Node[] {
  const bare = withoutBrackets(test);
  return /^(&&|\|\|)$/.test(bare.operator) ? bare.children.flatMap(partsOf) : [bare];
}

function inTest(part: Node): Proposal[] {
  const [left, right] = part.children;
  if (part.type === "assignment_expression" && part.operator === "=" && left && right) {
    const message = "This test has =, which gives the variable a new value. It does not compare the two.";
    const reads = right.all().some(({ type }) => type === "call_expression");
    if (!reads) return mendingWith(part, certain(message), [`${left.text} == ${right.text}`]);
    const [value, other] = right.children;
    if (!isComparison(right) || !value || !other) return [];
    const pitfall = certain(
      "The comparison is worked out before the =, so the variable gets true or false, and not what was read.",
    );
    return mendingWith(part, pitfall, [`(${left.text} = ${value.text}) ${right.operator} ${other.text}`]);
  }
  if (isComparison(part) && left && right && isComparison(left)) {
    const pitfall = certain(
      "Two comparisons in a row do not test a range. The first gives true or false, and the second compares that.",
    );
    return mendingWith(part, pitfall, [`${left.text} && ${left.child("right")?.text} ${part.operator} ${right.text}`]);
  }
  const before = part.role === "right" ? part.parent?.child("left")?.all().findLast(isComparison) : undefined;
  if (!before || !isConstant(part)) return [];
  const pitfall = certain(`${part.text} stands alone here, so it is not compared with anything.`);
  return mendingWith(part, pitfall, [`${before.child("left")?.text} ${before.operator} ${part.text}`]);
}

function offByOne(loop: Node): Proposal[] {
  const test = testOf(loop);
  const pitfall = possible("This loop's bound is off by one, so it takes one turn too many or too few.");
  const bounds = (test ? partsOf(test) : []).filter(isComparison).flatMap((part) => {
    const [left, right] = part.children.map(({ text }) => text);
    const near = swapsFor(part.operator, "==").filter(({ likelihood }) => likelihood === AT_BOUNDARY);
    return near.flatMap(({ to }) => mendingWith(part, pitfall, [`${left} ${to} ${right}`]));
  });
  const start = loop
    .child("initializer")
    ?.all()
    .find(({ type, text }) => type === "number_literal" && /^[01]$/.test(text));
  return [...bounds, ...(start ? mendingWith(start, pitfall, [start.text === "0" ? "1" : "0"]) : [])];
}

function straySemicolon(statement: Node): Proposal[] {
  const body = statement.child("consequence") ?? statement.child("body");
  const siblings = statement.parent?.children ?? [];
  const next = siblings[siblings.indexOf(statement) + 1];
  if (body?.text !== ";" || !next || statement.type === "do_statement") return [];
  const word = statement.type.replace(/_.*/, "");
  const message = `The ; after this ${word} ends it, so what comes next is not part of it.`;
  const isMeantAsBody = word === "if" || next.type === "compound_statement";
  const trial = [replacing(statement, statement.text.slice(0, -1) + next.text), replacing(next, ";")];
  return mending(statement, isMeantAsBody ? certain(message) : possible(message), [[replacing(body, "")]]).map(
    (own) => ({ ...own, trial }),
  );
}

/** Statements that are indented as if they were in the body. */
function missingBraces(statement: Node): Proposal[] {
  const body = statement.child("alternative")?.children[0] ?? statement.child("consequence") ?? statement.child("body");
  const siblings = statement.parent?.children ?? [];
  const later = siblings.slice(siblings.indexOf(statement) + 1);
  const end = later.findIndex(({ column }) => column !== body?.column);
  const meant = later.slice(0, end < 0 ? undefined : end);
  const last = meant.at(-1);
  if (
    !body ||
    !last ||
    body.type === "compound_statement" ||
    body.column <= statement.column ||
    !BLOCK.test(statement.parent?.type ?? "")
  )
    return [];
  const pitfall = possible(
    "With no braces, only the first statement below belongs to this line, however the others are indented.",
  );
  const trial = [
    replacing(body, `{ ${[body, ...meant].map(({ text }) => text).join(" ")} }`),
    ...meant.map((own) => replacing(own, ";")),
  ];
  const splices = [{ node: body, start: body.start, end: body.start, text: "{ " }, appending(last, " }")];
  return mending(statement, pitfall, [splices]).map((own) => ({ ...own, trial }));
}

function leaves(statement: Node | undefined): boolean {
  if (statement?.type === "compound_statement") return leaves(statement.children.at(-1));
  if (statement?.type === "if_statement")
    return leaves(statement.child("consequence")) && leaves(statement.child("alternative")?.children[0]);
  return /^(break|continue|return|throw|goto)_statement$/.test(statement?.type ?? "");
}

function missingBreaks(choice: Node): Proposal[] {
  const cases = (choice.child("body")?.children ?? []).filter(({ type }) => type === "case_statement").slice(0, -1);
  const open = cases.filter((own) => statementsOf(own).length > 0 && !leaves(statementsOf(own).at(-1)));
  const pitfall = possible("This case has no break, so the program runs on into the next one.");
  const breakAfter = (own: Node): Splice => inserting({ block: own, offset: own.end }, "break;");
  const all = open.length > 1 ? mending(open[0] as Node, pitfall, [open.map(breakAfter)]) : [];
  return [...all, ...open.flatMap((own) => mending(own, pitfall, [[breakAfter(own)]]))];
}

function missingReturn(routine: Routine, survey: Survey): Proposal[] {
  const { name, node, body } = routine;
  const type = node.child("type")?.text;
  if (!type || /^(void|auto)$/.test(type) || name === "main" || leaves(body)) return [];
  const pitfall = possible(`${name} can come to its end without a return, and then its caller gets no value.`);
  const gap = gapsOf(body).at(-1) as Gap;
  const fitting = survey
    .variablesAt(body, gap.offset)
    .filter(({ declaration }) => declaration.child("type")?.text === type);
  const constants =
    kindOfType(type) === "bool" ? ["false", "true"] : isNumber(kindOfType(type)) ? ["0", "1", "-1"] : [];
  const dropped = body
    .all()
    .filter(
      ({ type: own, children: [inner] }) =>
        own === "expression_statement" &&
        inner &&
        survey.kindOf(inner) === kindOfType(type) &&
        /^(call|binary)_expression$|^identifier$/.test(inner.type) &&
        kindOfType(type) !== "other",
    );
  const atEnd = [...fitting.map((own) => own.name), ...constants].map((value) => [inserting(gap, `return ${value};`)]);
  return [
    ...dropped.flatMap((statement) => mendingWith(statement, pitfall, [`return ${statement.text}`])),
    ...mending(gap.previous ?? body, pitfall, atEnd),
  ];
}

export function flowPitfalls(survey: Survey): Proposal[] {
  const deciding = survey.ofType(/^(if|while|do|for)_statement$/);
  return [
    ...deciding
      .flatMap((statement) => testOf(statement) ?? [])
      .flatMap(partsOf)
      .flatMap(inTest),
    ...survey.ofType(LOOP).flatMap(offByOne),
    ...deciding.flatMap((statement) => [...straySemicolon(statement), ...missingBraces(statement)]),
    ...survey.ofType(/^switch_statement$/).flatMap(missingBreaks),
    ...survey.routines.flatMap((routine) => missingReturn(routine, survey)),
  ];
}
