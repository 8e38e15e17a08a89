// Pitfalls in which statements an if, a loop or a switch controls.
import type { NodePath } from "@babel/traverse";
import { certain, possible } from "../../../edits.js";
import { TICK } from "../../compile/transform.js";
import type { Listing } from "../listing.js";
import { mending, mendingWith, type Proposal } from "../proposal.js";

/** The statement that an if or a loop controls. */
function bodyOf(path: NodePath): NodePath | undefined {
  if (path.isIfStatement()) return path.get(path.node.alternate ? "alternate" : "consequent") as NodePath;
  return path.isLoop() && !path.isDoWhileStatement() ? (path.get("body") as NodePath) : undefined;
}

function followersOf(path: NodePath): NodePath[] {
  return path.find(({ inList }) => inList)?.getAllNextSiblings() ?? [];
}

function takingIn(body: NodePath, taken: NodePath[], listing: Listing): Proposal["splices"] {
  const code = [body, ...taken].map((statement) => listing.code(statement)).join(";");
  return [{ place: body, code: `{${TICK}${code}}` }, ...taken.map((place) => ({ place, code: ";" }))];
}

function straySemicolon(path: NodePath, listing: Listing): Proposal[] {
  const body = bodyOf(path);
  const [next] = followersOf(path);
  if (!body?.isEmptyStatement() || !next) return [];
  const word = path.isIfStatement() ? "if" : "loop";
  const message = `The ; after the brackets ends this ${word}, so it controls nothing. What comes next runs once, whatever the test says.`;
  return mending(path, next.isBlockStatement() || word === "if" ? certain(message) : possible(message), [
    takingIn(body, [next], listing),
  ]);
}

function missingBraces(path: NodePath, listing: Listing): Proposal[] {
  const body = bodyOf(path);
  if (!body || body.isBlockStatement() || body.isEmptyStatement() || body.isIfStatement()) return [];
  const { line, column } = body.node.loc?.start ?? {};
  const followers = followersOf(path);
  const end = followers.findIndex(({ node }) => node.loc?.start.column !== column && node.loc?.start.line !== line);
  const indented = end < 0 ? followers : followers.slice(0, end);
  if (indented.length === 0) return [];
  const pitfall = possible(
    "Without braces, this controls only the one statement after it, however the next ones are indented.",
  );
  return mending(path, pitfall, [takingIn(body, indented, listing)]);
}

function fallsThrough(path: NodePath, listing: Listing): Proposal[] {
  const gap = path.isSwitchCase() && path.getAllNextSiblings().length > 0 ? listing.gapsOf(path).at(-1) : undefined;
  if (!gap?.previous || gap.previous.isCompletionStatement()) return [];
  const pitfall = possible("This case has no break, so the program runs on into the next case.");
  return mending(gap, pitfall, [[{ place: gap, code: "break" }]]);
}

function endsOnFirstPass(path: NodePath, listing: Listing): Proposal[] {
  const loop = path.parentPath?.parentPath;
  const gap = loop?.isLoop() && path.isReturnStatement() ? listing.gapAfter(loop) : undefined;
  if (!gap) return [];
  const pitfall = possible("This return is inside the loop, so the function ends on the loop's first pass.");
  return mending(path, pitfall, [
    [
      { place: path, code: ";" },
      { place: gap, code: listing.code(path) },
    ],
  ]);
}

function loopsOverIndexes(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isForInStatement()) return [];
  const pitfall = possible("for…in gives the positions in a list, as text, and not its items.");
  return mendingWith(path, pitfall, [listing.code(path).replace(/\sin\s/, " of ")]);
}

function onePastTheEnd(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isBinaryExpression({ operator: "<=" }) || !listing.written(path).endsWith(".length")) return [];
  const pitfall = possible("The last position in a list is one less than its length, so this goes past the end.");
  return mendingWith(path, pitfall, [`${listing.code(path)} - 1`]);
}

export const FLOW_PITFALLS = [
  straySemicolon,
  missingBraces,
  fallsThrough,
  endsOnFirstPass,
  loopsOverIndexes,
  onePastTheEnd,
];
