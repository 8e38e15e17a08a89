// Mistakes in a program's variables: one that is never set, has the wrong type, or is only a copy.

import { groupBy } from "../../../../collections.js";
import type { Pitfall } from "../../../edits.js";
import { certain, possible } from "../../../edits.js";
import { dimensionsOf } from "../../compile/sized-arrays.js";
import { ownFiles } from "../../outline.js";
import type { Routine } from "../../structure/routines.js";
import { parametersIn, prototypesOf } from "../../structure/routines.js";
import type { Node } from "../../syntax/node.js";
import { calledName, FUNCTION, rootOf } from "../../syntax/node.js";
import type { Variable } from "../../syntax/variables.js";
import { declaredBy, isWrappedIn, startsUnset, variablesOf } from "../../syntax/variables.js";
import type { Proposal, Splice } from "../proposal.js";
import { appending, mending, mendingWith, operand, replacing } from "../proposal.js";
import { kindOfType, kindOfVariable, type Survey } from "../survey.js";

function isChangedBy(node: Node, name: string): boolean {
  const target =
    node.operator === ">>"
      ? node.child("right")
      : /^(assignment|update)_expression$/.test(node.type)
        ? node.children[0]
        : undefined;
  const isGrown = /^(push_back|pop_back|clear|erase|insert|append|resize)$/.test(calledName(node) ?? "");
  return rootOf((isGrown ? node.child("function") : target) ?? node).text === name && (isGrown || target !== undefined);
}

function neverSet(variable: Variable, survey: Survey): Proposal[] {
  const { name, declarator, declaration, scope } = variable;
  const kind = kindOfType(declaration.child("type")?.text);
  if (
    !startsUnset(variable) ||
    kind === "other" ||
    kind === "text" ||
    isWrappedIn(variable, "pointer") ||
    /vector/.test(declaration.text)
  )
    return [];
  const first = survey.nodes.find(
    (node) => node.type === "identifier" && node.start > declarator.end && survey.variableOf(node) === variable,
  );
  const isSetFirst =
    first?.parent &&
    (/^(&|>>)$/.test(first.parent.operator) || (first.parent.operator === "=" && first.role === "left"));
  // A first use that sets it may be in a branch that is not always taken.
  if (scope === "local" && (!first || (isSetFirst && !first.inside(/^if_statement$/)))) return [];
  const values = isWrappedIn(variable, "array") ? ["{0}"] : scope === "member" ? ["0"] : ["0", "1"];
  const pitfall = possible(`${name} is declared without a value, so it starts as whatever was in memory.`);
  const mends = values.map((value) => [appending(declarator, ` = ${value}`)]);
  return mending(declarator, pitfall, mends);
}

/** Students who leave one counter unset often leave the others on its line unset too. */
function allNeverSet(proposals: readonly Proposal[]): Proposal[] {
  const zeros = proposals.filter(({ splices }) => / = \{?0/.test(splices[0]?.text ?? ""));
  const together = [...groupBy(zeros, ({ mark }) => mark.inside(FUNCTION)).values()].filter(({ length }) => length > 1);
  return together.map((own) => ({
    ...(own[0] as Proposal),
    likelihood: 0.85,
    splices: own.flatMap(({ splices }) => splices),
  }));
}

function wholeDivision(node: Node, survey: Survey): Proposal[] {
  const [left, right] = node.children;
  if (node.operator !== "/" || !left || !right || survey.kindOf(node) !== "whole") return [];
  const pitfall = possible("Both sides of this / are whole numbers, so the fraction is thrown away.");
  const cast = mendingWith(node, pitfall, [`(double) ${operand(left)} / ${right.text}`]);
  return node.inside(/^subscript_argument_list$/) || node.parent?.operator === "%" ? [] : cast;
}

/** The same place in each prototype of a function. */
function inPrototypes(routine: Routine, survey: Survey, part: (prototype: Node) => Node | undefined): Node[] {
  return ownFiles(survey.outline).flatMap((file) =>
    prototypesOf(routine.name, file).flatMap((prototype) => part(prototype) ?? []),
  );
}

function wholeForFraction(variable: Variable, survey: Survey): Proposal[] {
  const { name, declaration, value, scope } = variable;
  const type = declaration.child("type");
  const given = survey
    .ofType(/^assignment_expression$/)
    .filter(({ children: [left] }) => left && survey.variableOf(left) === variable);
  const holdsFraction = [value, ...given.map((own) => own.child("right"))].some(
    (own) => survey.kindOf(own) === "fraction",
  );
  if (!type || scope === "parameter" || kindOfVariable(variable) !== "whole" || !holdsFraction) return [];
  return mending(
    declaration,
    possible(`${name} holds only whole numbers, so the fraction of what it is given is lost.`),
    [[replacing(type, "double")]],
  );
}

function wholeResult(routine: Routine, survey: Survey): Proposal[] {
  const type = routine.node.child("type");
  const returned = routine.body.all().filter((node) => node.type === "return_statement");
  if (
    !type ||
    kindOfType(type.text) !== "whole" ||
    !returned.some(({ children: [value] }) => survey.kindOf(value) === "fraction")
  )
    return [];
  const types = [type, ...inPrototypes(routine, survey, (prototype) => prototype.child("type"))];
  const pitfall = possible(
    `${routine.name} is declared to return a whole number, so the fraction of its result is lost.`,
  );
  return mending(type, pitfall, [types.map((own) => replacing(own, "double"))]);
}

function copiedParameters(routine: Routine, survey: Survey): Proposal[] {
  const copies = routine.parameters
    .flatMap(variablesOf)
    .filter(
      ({ name, wrappers }) => wrappers.length === 0 && routine.body.all().some((node) => isChangedBy(node, name)),
    );
  const asReference = ({ declaration }: Variable): Splice[] => {
    const place = routine.parameters.indexOf(declaration);
    const parameterIn = (prototype: Node): Node | undefined =>
      parametersIn(declaredBy(prototype.child("declarator"))?.wrappers.at(-1))[place];
    return [declaration, ...inPrototypes(routine, survey, parameterIn)]
      .flatMap((own) => own.child("type") ?? [])
      .map((type) => appending(type, "&"));
  };
  const [first] = copies;
  const pitfallOf = ({ name }: Variable): Pitfall =>
    possible(`${name} is a copy of what was passed, so the caller never sees it change.`);
  const all =
    first && copies.length > 1 ? mending(first.declaration, pitfallOf(first), [copies.flatMap(asReference)]) : [];
  return [...all, ...copies.flatMap((own) => mending(own.declaration, pitfallOf(own), [asReference(own)]))];
}

function copiedItems(loop: Node): Proposal[] {
  const [variable] = variablesOf(loop);
  const type = loop.child("type");
  if (
    !variable ||
    !type ||
    variable.wrappers.length > 0 ||
    !loop.all().some((node) => isChangedBy(node, variable.name))
  )
    return [];
  return mending(loop, possible(`${variable.name} is a copy of each item, so the list itself does not change.`), [
    [appending(type, "&")],
  ]);
}

function hidden(variable: Variable, survey: Survey): Proposal[] {
  const { name, declaration, declarator, value, scope } = variable;
  const hides =
    scope === "local" &&
    value &&
    declaration.childrenAs("declarator").length === 1 &&
    survey.variablesAt(declaration).some((other) => other.name === name);
  const pitfall = possible(`This declares a second ${name}, so the first one does not change.`);
  return hides ? mendingWith(declaration, pitfall, [`${declarator.text};`]) : [];
}

function tooSmall(variable: Variable): Proposal[] {
  const size = dimensionsOf(variable)[0]?.child("size");
  if (!size || variable.scope !== "local") return [];
  const pitfall = possible(`${variable.name} has one place too few for what is put in it.`);
  return mendingWith(size, pitfall, [`${operand(size)} + 1`]).map((own) => ({ ...own, likelihood: 0.5 }));
}

function inExpression(node: Node, survey: Survey): Proposal[] {
  const [left, right] = node.children;
  if (!left || !right) return [];
  if (node.operator === "==" && node.parent?.type === "expression_statement")
    return mendingWith(node, certain("This line has ==, which only compares. It changes nothing."), [
      `${left.text} = ${right.text}`,
    ]);
  if (node.operator === "=" && /^[^=]*=[-+] /.test(node.text))
    return mendingWith(
      node,
      possible("This = is followed by a sign, so it does not add to the variable or take from it."),
      [node.text.replace(/=([-+])/, "$1=")],
    );
  if (node.operator === "=" && left.text === right.text)
    return mendingWith(
      node,
      certain(`Both sides are the same ${left.text}, so nothing changes.`),
      survey.routineOf(node)?.isMember ? [`this->${node.text}`] : [],
    );
  if (node.operator === "^" && right.text === "2")
    return mendingWith(node, possible("^ does not raise to a power here. It works on the bits of the two numbers."), [
      `(${left.text} * ${left.text})`,
    ]);
  return wholeDivision(node, survey);
}

export function variablePitfalls(survey: Survey): Proposal[] {
  const files = ownFiles(survey.outline);
  const isLive = ({ declaration, scope }: Variable): boolean =>
    files.includes(survey.fileOf(declaration)) && (scope === "member" || survey.routineOf(declaration) !== undefined);
  const variables = survey.variables.filter(isLive);
  const unset = variables.flatMap((variable) => neverSet(variable, survey));
  return [
    ...unset,
    ...allNeverSet(unset),
    ...variables.flatMap((variable) => [
      ...wholeForFraction(variable, survey),
      ...hidden(variable, survey),
      ...tooSmall(variable),
    ]),
    ...survey.routines.flatMap((routine) => [...wholeResult(routine, survey), ...copiedParameters(routine, survey)]),
    ...survey.ofType(/^for_range_loop$/).flatMap(copiedItems),
    ...survey.ofType(/^(binary|assignment)_expression$/).flatMap((node) => inExpression(node, survey)),
  ];
}
