// Changes to a program's statements: one taken out, moved, or given another shape.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import { TICK } from "../../compile/transform.js";
import type { Listing } from "../listing.js";
import { fitsAt, namesUsedIn } from "../names.js";
import { type Gap, type Proposal, putting, rangeOf, rewriting } from "../proposal.js";

const FURTHEST_MOVE = 4;

function innerBlocksOf(statement: NodePath | undefined): NodePath[] {
  if (statement?.isLoop()) return [statement.get("body") as NodePath];
  if (!statement?.isIfStatement()) return statement?.isBlockStatement() ? [statement] : [];
  return [
    statement.get("consequent"),
    ...(statement.node.alternate ? innerBlocksOf(statement.get("alternate") as NodePath) : []),
  ];
}

/** The statements that hold this one, from the inside out, as far as its function. */
function holdersOf(statement: NodePath): NodePath[] {
  const ancestors = statement.getAncestry().slice(1);
  const end = ancestors.findIndex((ancestor) => ancestor.isFunction() || ancestor.isProgram());
  return ancestors.slice(0, end).filter((ancestor) => ancestor.isStatement() && ancestor.inList);
}

/** Where a statement may have been meant to go: further along its block, outside it, or inside a block nearby. */
function destinationsOf(statement: NodePath, listing: Listing): Gap[] {
  const own = listing.gapsOf(statement.parentPath as NodePath);
  const place = own.findIndex(({ next }) => next?.node === statement.node);
  const along = own.filter(
    (_gap, index) => index !== place && index !== place + 1 && Math.abs(index - place - 0.5) < FURTHEST_MOVE + 1,
  );
  const outside = holdersOf(statement)
    .slice(0, 2)
    .flatMap((holder) => [listing.gapBefore(holder) ?? [], listing.gapAfter(holder) ?? []].flat());
  const inside = along
    .concat(own.slice(place, place + 2))
    .flatMap(({ next }) => (next?.node === statement.node ? [] : innerBlocksOf(next)))
    .flatMap((block) => listing.gapsOf(block).filter(({ previous, next }) => !previous || !next));
  return [...along, ...outside, ...inside];
}

function moves(statement: NodePath, listing: Listing): Proposal[] {
  const code = listing.code(statement);
  const declares = statement.isVariableDeclaration();
  const loop = statement.findParent((parent) => parent.isLoop() || parent.isSwitchStatement());
  const jumps = !statement.isLoop() && /\b(break|continue)\b/.test(code);
  return destinationsOf(statement, listing)
    .filter((gap) => fitsAt(gap, listing)(statement) && (!jumps || gap.owner.find(({ node }) => node === loop?.node)))
    .map((gap) => {
      const isNext = gap.previous?.key === Number(statement.key) + 1 || gap.next?.key === Number(statement.key) - 1;
      const splices = [
        { place: statement, code: ";" },
        { place: gap, code, declares },
      ];
      return { mark: statement, likelihood: isNext || gap.owner !== statement.parentPath ? 0.55 : 0.45, splices };
    });
}

/** Two declarations that belong in the loop below them, as the rolls of a pair of dice do. */
function pairMoves(statement: NodePath, listing: Listing): Proposal[] {
  const [second, ...later] = statement.isVariableDeclaration() ? statement.getAllNextSiblings() : [];
  const loop = later.find((path) => path.isLoop());
  const [gap] = loop ? listing.gapsOf(loop.get("body") as NodePath) : [];
  if (!second?.isVariableDeclaration() || !gap) return [];
  const splices = [
    { place: statement, code: ";" },
    { place: second, code: ";" },
    { place: gap, code: `${listing.code(statement)};${listing.code(second)}`, declares: true },
  ];
  return [{ mark: statement, likelihood: 0.55, splices }];
}

function ifEdits(path: NodePath<t.IfStatement>, listing: Listing): Proposal[] {
  const [test, consequent] = [listing.code(path.get("test")), listing.code(path.get("consequent"))];
  const head = `if (${test}) {${consequent}}`;
  const alternate = path.get("alternate") as NodePath;
  if (alternate.node) {
    const otherwise = listing.code(alternate);
    const apart = {
      mark: alternate,
      likelihood: 0.5,
      splices: [{ place: path as NodePath, code: `${head} ${otherwise}` }],
    };
    if (!alternate.isIfStatement()) return [apart];
    const second = `if (${listing.code(alternate.get("test"))}) {${listing.code(alternate.get("consequent"))}}`;
    const last = alternate.node.alternate ? ` else ${listing.code(alternate.get("alternate") as NodePath)}` : "";
    return [apart, ...putting(path, 0.6, [`${second} else ${head}${last}`])];
  }
  const tested = namesUsedIn(path.get("test"), listing);
  const mayRepeat = namesUsedIn(path.get("consequent"), listing).some((name) => tested.includes(name));
  return putting(path, mayRepeat ? 0.9 : 0.4, [`while (${test}) {${TICK}${consequent}}`]);
}

/** What follows an `if` may have been meant as its `else`. */
function elseEdits(path: NodePath<t.IfStatement>, listing: Listing): Proposal[] {
  let last = path;
  while (last.get("alternate").isIfStatement()) last = last.get("alternate") as NodePath<t.IfStatement>;
  const [next, ...later] = path.inList && !last.node.alternate ? path.getAllNextSiblings() : [];
  if (!next) return [];
  return [[next], [next, ...later]].slice(0, later.length > 0 ? 2 : 1).map((taken) => ({
    mark: next,
    likelihood: next.isIfStatement() && taken.length === 1 ? 0.7 : 0.35,
    splices: [
      {
        place: path,
        code: `${listing.code(path)}\nelse {${taken.map((statement) => listing.code(statement)).join(";")}}`,
      },
      ...taken.map((place) => ({ place, code: ";" })),
    ],
  }));
}

/** A row of ifs that were meant as one chain, so that only the first that holds is taken. */
function chainEdits(path: NodePath<t.IfStatement>, listing: Listing): Proposal[] {
  const isPlainIf = (other: NodePath): boolean => other.isIfStatement() && !other.node.alternate;
  if (!path.inList || !isPlainIf(path) || isPlainIf(path.getPrevSibling())) return [];
  const later = path.getAllNextSiblings();
  const end = later.findIndex((other) => !isPlainIf(other));
  const row = [path, ...later.slice(0, end < 0 ? undefined : end + Number(later[end]?.isIfStatement()))];
  if (row.length < 3) return [];
  const chain = row.map((statement) => listing.code(statement)).join("\nelse ");
  const splices = row.map((place) => ({ place, code: place === path ? chain : ";" }));
  return [{ mark: row[1] as NodePath, likelihood: 0.7, splices }];
}

function loopEdits(path: NodePath<t.WhileStatement | t.DoWhileStatement>, listing: Listing): Proposal[] {
  const [test, body] = [listing.code(path.get("test")), `{${TICK}${listing.code(path.get("body"))}}`];
  const testedFirst = `while (${test}) ${body}`;
  const once = `for (let once = true; once && (${test}); once = false) ${body}`;
  return putting(path, 0.5, path.isWhileStatement() ? [`do ${body} while (${test});`, once] : [testedFirst]);
}

/** The ways out of a block that can be written at a place. */
export function jumpsAt(path: NodePath): string[] {
  const holder = (isWanted: (parent: NodePath) => boolean): boolean =>
    path.find((parent) => isWanted(parent) || parent.isFunction())?.isFunction() === false;
  return [
    ...(holder((parent) => parent.isLoop() || parent.isSwitchStatement()) ? ["break;"] : []),
    ...(path.getFunctionParent() ? ["return;"] : []),
    ...(holder((parent) => parent.isLoop()) ? ["continue;"] : []),
  ];
}

function editsAt(path: NodePath, listing: Listing): Proposal[] {
  const isJump = path.isBreakStatement() || path.isContinueStatement() || path.isReturnStatement();
  const dropping =
    path.isExpressionStatement() || isJump ? rewriting(path, { kind: "statement" }) : putting(path, 0.5, [";"]);
  const [start, end] = rangeOf(path);
  const canMove = path.inList && end - start < 600 && (path.isVariableDeclaration() || !path.isDeclaration());
  return [
    ...(path.isDeclaration() || path.isBlockStatement() ? [] : dropping),
    ...(isJump
      ? putting(
          path,
          0.55,
          jumpsAt(path).filter((jump) => jump !== listing.written(path)),
        )
      : []),
    ...(canMove ? [...moves(path, listing), ...pairMoves(path, listing)] : []),
    ...(path.isIfStatement()
      ? [...ifEdits(path, listing), ...elseEdits(path, listing), ...chainEdits(path, listing)]
      : []),
    ...(path.isWhile() ? loopEdits(path, listing) : []),
  ];
}

export function statementEdits(listing: Listing): Proposal[] {
  const isOwnStatement = (path: NodePath): boolean => path.isStatement() && path.key !== "init" && path.key !== "left";
  return listing.paths.filter(isOwnStatement).flatMap((path) => editsAt(path, listing));
}
