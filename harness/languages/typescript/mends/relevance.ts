// Tells which code has to do with one part of a page. A click runs nearly all of a page's script, so that a probe was
// reached says little there. This goes by names alone, and is used only to put changes in order.
import type { NodePath } from "@babel/traverse";
import { bare, isCall, isMember, lastName, rootOf } from "../compile/syntax.js";
import type { Listing } from "./listing.js";
import { isGap, type Proposal } from "./proposal.js";

/** One statement without its body. */
interface Unit {
  path: NodePath;
  words: string[];
  /** The variable or function whose value it decides. */
  sets?: string;
}

function wordsOf(code: string): string[] {
  return code.match(/[a-z_$][\w$]*(-[a-z]+)*/gi) ?? [];
}

function nameOfFunctionRound(path: NodePath, listing: Listing): string | undefined {
  const names = path.getAncestry().map(({ node }) => listing.graph.routineAt(node)?.name);
  return names.find(Boolean);
}

function setBy(path: NodePath, listing: Listing): string | undefined {
  if (path.isReturnStatement()) return nameOfFunctionRound(path, listing);
  if (path.isVariableDeclaration()) return lastName(path.node.declarations[0]?.id ?? path.node);
  const node = path.isExpressionStatement() ? bare(path.node.expression) : undefined;
  if (node?.type === "AssignmentExpression") return lastName(rootOf(node.left));
  if (node?.type === "UpdateExpression") return lastName(rootOf(node.argument));
  return isCall(node) && isMember(node.callee) ? lastName(rootOf(node.callee)) : undefined;
}

function unitsOf(listing: Listing): Unit[] {
  const isUnit = (path: NodePath): boolean => path.isStatement() && !path.isBlockStatement() && !path.isFunction();
  return listing.paths.filter(isUnit).map((path) => {
    const [head = ""] = listing.written(path).split(/\{\s*\n/);
    return { path, words: wordsOf(head), sets: setBy(path, listing) };
  });
}

/** `subject` holds the ids and classes by which that part is found. */
export function relevanceTo(subject: string, listing: Listing): (proposal: Proposal) => boolean {
  const units = unitsOf(listing);
  const names = new Set(wordsOf(subject));
  const mentions = ({ words }: Unit): boolean => words.some((word) => names.has(word));
  for (const unit of units) if (unit.path.isVariableDeclaration() && mentions(unit)) names.add(unit.sets ?? "");

  const bearing = new Set(units.filter(mentions));
  const isDeclared = (word: string, { path }: Unit): boolean => path.scope.hasBinding(word, true);
  for (const unit of bearing) {
    const isHandedOn = (other: Unit): boolean =>
      mentions(unit) && unit.words.includes(nameOfFunctionRound(other.path, listing) ?? "");
    const used = unit.words.filter((word) => isDeclared(word, unit));
    const caller = nameOfFunctionRound(unit.path, listing) ?? "";
    for (const other of units) {
      const decides =
        used.includes(other.sets ?? "") || unit.path.isDescendant(other.path) || other.words.includes(caller);
      if (decides || isHandedOn(other)) bearing.add(other);
    }
  }
  if (bearing.size === 0) return () => true;
  const statements = new Set([...bearing].map(({ path }) => path.node));
  const variables = new Set([...names, ...[...bearing].flatMap(({ sets }) => sets ?? [])]);
  return ({ splices, pitfall }) =>
    pitfall !== undefined ||
    splices.some(({ place, code }) => {
      const statement = isGap(place) ? undefined : place.find((path) => path.isStatement());
      const [subjectOfCode = ""] = wordsOf(code);
      return (
        (statement && statements.has(statement.node)) ||
        variables.has(subjectOfCode) ||
        wordsOf(code).some((word) => names.has(word) || word === "return")
      );
    });
}
