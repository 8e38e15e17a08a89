// Statements that a student may have left out.

import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Clues } from "../../../edits.js";
import { lastName } from "../../compile/syntax.js";
import { isPrinting } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { fitsAt, goTogether, kindOf, namesUsedIn, type Variable, variablesAt } from "../names.js";
import { forcing, type Gap, type Proposal, putting } from "../proposal.js";
import { borrowedTests } from "./conditions.js";
import { jumpsAt } from "./statements.js";

const MOST_VARIABLES = 8;
const LONGEST_COPIED = 240;

/** What a statement such as `total = 0` gives a fixed value to. */
function resetBy(path: NodePath | undefined): t.Node | undefined {
  const expression = path?.isExpressionStatement() ? path.node.expression : undefined;
  const isReset =
    expression?.type === "AssignmentExpression" && /Literal$|^ArrayExpression$/.test(expression.right.type);
  return isReset ? expression.left : undefined;
}

/** A forgotten reset may work in many places. It belongs with the others, or else at the start of a block. */
function resetLikelihood({ previous, next }: Gap): number {
  const beside = [resetBy(previous), resetBy(next)].filter((target) => target !== undefined);
  const isOfPage = (target: t.Node): boolean => /^(disabled|textContent|inner\w+)$/.test(lastName(target) ?? "");
  if (beside.some((target) => !isOfPage(target))) return 0.8;
  if (!previous) return beside.length > 0 ? 0.75 : 0.5;
  return beside.length > 0 || !next ? 0.45 : 0.35;
}

function settings(gap: Gap, variables: Variable[], { numbers }: Clues): Proposal[] {
  const resets = (code: string, ...values: string[]): Proposal[] =>
    putting(
      gap,
      resetLikelihood(gap),
      values.map((value) => `${code} = ${value}`),
    );
  const totals = variables.filter(({ kind, isConstant }) => kind === "number" && !isConstant);
  const allAtOnce = putting(
    gap,
    resetLikelihood(gap),
    totals.length > 1 ? [totals.map(({ code }) => `${code} = 0`).join("; ")] : [],
  );
  const each = variables.flatMap(({ code, kind, isConstant }) => {
    if (isConstant) return [];
    if (kind === "boolean") return resets(code, "true", "false");
    if (kind === "text") return resets(code, '""');
    if (kind === "object") return resets(code, "[]");
    const others = variables.filter((other) => other.code !== code && goTogether(other.kind, "number"));
    return [
      ...resets(code, "0"),
      ...putting(gap, 0.3, [`${code}++`, `${code} += 2`, `${code} = 1`]),
      ...putting(
        gap,
        0.25,
        others.slice(0, 3).map((other) => `${code} += ${other.code}`),
      ),
      ...forcing(
        putting(
          gap,
          0.25,
          numbers.slice(0, 1).map((number) => `${code} = ${number}`),
        ),
      ),
    ];
  });
  return [...allAtOnce, ...each];
}

/** The statement before the gap once more, for another variable: what is done for one player is due to the other. */
function twins(gap: Gap, listing: Listing): Proposal[] {
  const model = [gap.previous, gap.next].find((path) => path?.isExpressionStatement());
  const subject = model && listing.paths.find((path) => path.isIdentifier() && path.node.start === model.node.start);
  if (!model || !subject?.scope.hasBinding(listing.written(subject), true)) return [];
  const kind = kindOf(subject, listing);
  const others = variablesAt(gap, listing).filter(
    (other) => other.kind === kind && other.code !== listing.written(subject),
  );
  return putting(
    gap,
    resetBy(model) ? 0.8 : 0.45,
    others.slice(0, MOST_VARIABLES).map(({ code }) => listing.code(model, [{ place: subject, code }])),
  );
}

/** What a page shows stays until it is taken away. */
function clearings(gap: Gap, listing: Listing, variables: Variable[]): Proposal[] {
  const inBlock = listing.written(gap.owner);
  const classes = [...inBlock.matchAll(/classList\.add\((["'])([\w-]+)\1/g)].map(([, , name]) => name);
  const elements = variables.filter(({ kind }) => kind === "object");
  const clearsClass = (name?: string): string =>
    `document.querySelectorAll(".${name}").forEach((element) => element.classList.remove("${name}"))`;
  const isFirst =
    gap.owner.parentPath?.isFunction() &&
    gap.next?.isDeclaration() === false &&
    gap.previous?.isDeclaration() !== false;
  return [
    ...(isFirst ? putting(gap, 0.8, [...new Set(classes)].map(clearsClass)) : []),
    ...elements.flatMap(({ code }) => {
      const isFilledHere = isFirst && inBlock.includes(`${code}.append`);
      return putting(gap, isFilledHere ? 0.8 : resetLikelihood(gap) / 2, [`${code}.innerHTML = ""`]);
    }),
  ];
}

/** Statements from elsewhere in the file. What one branch lacks, another often has. */
function copies(gap: Gap, listing: Listing, simple: NodePath[]): Proposal[] {
  const fits = fitsAt(gap, listing);
  const neighbours = [gap.previous, gap.next].map((path) => path && listing.written(path));
  const fitting = simple.filter((path) => fits(path) && !neighbours.includes(listing.written(path)));
  return putting(gap, 0.35, [...new Set(fitting.map((path) => listing.code(path)))]);
}

/** A statement of another function that lacks one name here, with a parameter of this function in its place. */
function adaptedCopies(gap: Gap, listing: Listing, simple: NodePath[]): Proposal[] {
  const parameters = gap.owner.parentPath?.isFunction() ? gap.owner.parentPath.get("params") : [];
  const fits = fitsAt(gap, listing);
  const codes = simple.flatMap((path) => {
    const [name, another] = new Set(namesUsedIn(path, listing));
    const isAtAnEnd = !gap.previous || !gap.next;
    if (!name || another || !isAtAnEnd || fits(path) || /\b(await|this|super)\b/.test(listing.written(path))) return [];
    const uses = listing.paths.filter((use) => use.isIdentifier({ name }) && use.isDescendant(path));
    const names = parameters.flatMap(({ node }) => (node.type === "Identifier" ? node.name : []));
    return names.map((code) =>
      listing.code(
        path,
        uses.map((place) => ({ place, code })),
      ),
    );
  });
  return putting(gap, 0.35, [...new Set(codes)]);
}

function simpleStatements(listing: Listing): NodePath[] {
  return listing.paths.filter((path) => {
    const text = listing.written(path);
    const isSimple = path.isExpressionStatement() || (path.isIfStatement() && path.inList);
    const prints = path.isExpressionStatement() && isPrinting(path.node.expression, listing.graph);
    return isSimple && !prints && text.length < LONGEST_COPIED && !/\b(break|continue|return)\b/.test(text);
  });
}

/** Calls of the student's own functions that nothing calls. */
function forgottenCalls(gap: Gap, variables: Variable[]): Proposal[] {
  const unused = Object.values(gap.owner.scope.getAllBindings()).filter(
    ({ referenced, path }) => !referenced && path.isFunction(),
  );
  return unused.flatMap(({ identifier: { name }, path }) => {
    const takes = path.isFunction() && path.node.params.length > 0;
    return putting(gap, 0.5, takes ? variables.map(({ code }) => `${name}(${code})`) : [`${name}()`]);
  });
}

/** A call of one of the student's functions, with nothing or with 0, beside other code that starts things again. */
function resettingCalls(gap: Gap): Proposal[] {
  const functions = Object.values(gap.owner.scope.getAllBindings()).filter(
    ({ path }) => path.isFunction() && !gap.owner.isDescendant(path),
  );
  const calls = functions.flatMap(({ identifier: { name }, path }) => {
    const takes = path.isFunction() ? path.node.params.length : 0;
    return takes > 1 ? [] : `${name}(${takes === 1 ? "0" : ""})`;
  });
  const isBesideAReset = resetBy(gap.previous) !== undefined && resetBy(gap.next) === undefined;
  return putting(gap, 0.5, isBesideAReset || !gap.next ? calls : []);
}

function exits(gap: Gap, listing: Listing, variables: Variable[]): Proposal[] {
  const jumps = jumpsAt(gap.owner);
  const [jump] = jumps;
  const values = gap.owner.getFunctionParent() ? [...variables.slice(0, 3).map(({ code }) => code), "0"] : [];
  const guards = jump && gap.next ? borrowedTests(gap, listing).slice(0, 4) : [];
  return [
    ...putting(gap, gap.next ? 0.15 : 0.6, jumps),
    ...(gap.next
      ? []
      : putting(
          gap,
          0.4,
          values.map((value) => `return ${value}`),
        )),
    ...putting(
      gap,
      0.2,
      guards.flatMap((test) => [`if (${test}) ${jump}`, `if (!${test}) ${jump}`]),
    ),
  ];
}

export function additionEdits(listing: Listing, clues: Clues): Proposal[] {
  const simple = simpleStatements(listing);
  // Among the imports and functions at the top of a file, one gap does as well as another.
  const gaps = listing.gaps.filter(
    ({ owner, previous, next }) => !owner.isProgram() || !next || previous?.isDeclaration() === false,
  );
  return gaps.flatMap((gap) => {
    const all = variablesAt(gap, listing);
    const variables = all.slice(0, MOST_VARIABLES);
    return [
      ...exits(gap, listing, variables),
      ...settings(
        gap,
        all.filter(({ isConstant, kind }) => !isConstant || kind !== "object").slice(0, 2 * MOST_VARIABLES),
        clues,
      ),
      ...twins(gap, listing),
      ...(listing.pageIds.length > 0 ? clearings(gap, listing, all) : []),
      ...forgottenCalls(gap, variables),
      ...resettingCalls(gap),
      ...copies(gap, listing, simple),
      ...adaptedCopies(gap, listing, simple),
    ];
  });
}
