// The one table of what is written for what by mistake, in any language. The search for mends tries each rewrite, and
// `audit` plants those that are marked. A language only says which piece of code is which.

export interface Rewrite {
  to: string;
  /** How often it is the mend that is needed, from 0 to 1. */
  likelihood: number;
  isAudited: boolean;
  /** It shows which line matters, but is never a mend. */
  forces?: boolean;
}

const audited = (to: string, likelihood: number): Rewrite => ({ to, likelihood, isAudited: true });
const tried = (to: string, likelihood: number): Rewrite => ({ to, likelihood, isAudited: false });

/** A comparison that differs only at the boundary is the likeliest mend of all. */
export const AT_BOUNDARY = 1;
const COMPARISON = 0.75;
const SUM = 0.8;
const JOINING = 0.9;

const SWAPS: Record<string, Rewrite[]> = {
  "<": [audited("<=", AT_BOUNDARY), tried(">", COMPARISON), audited(">=", COMPARISON), tried("!=", COMPARISON)],
  "<=": [audited("<", AT_BOUNDARY), tried(">=", COMPARISON), tried(">", COMPARISON), audited("==", COMPARISON)],
  ">": [audited(">=", AT_BOUNDARY), tried("<", COMPARISON), audited("<=", COMPARISON), tried("!=", COMPARISON)],
  ">=": [audited(">", AT_BOUNDARY), tried("<=", COMPARISON), tried("<", COMPARISON), audited("==", COMPARISON)],
  "==": [audited("!=", COMPARISON), ...[">=", "<=", ">", "<"].map((to) => tried(to, COMPARISON))],
  "!=": [audited("==", COMPARISON), ...["<", ">", "<=", ">="].map((to) => tried(to, COMPARISON))],
  "&&": [audited("||", JOINING)],
  "||": [audited("&&", JOINING)],
  "??": [tried("&&", JOINING)],
  "+": [audited("-", SUM), tried("*", SUM)],
  "-": [audited("+", SUM)],
  "*": [audited("+", SUM), tried("/", SUM), tried("**", SUM)],
  "/": [audited("*", SUM), tried("%", SUM)],
  "%": [audited("/", SUM)],
  "=": [tried("+=", SUM)],
  "+=": [audited("=", SUM), audited("-=", SUM)],
  "-=": [audited("+=", SUM), audited("=", SUM)],
  "*=": [tried("+=", SUM), audited("=", SUM)],
  "++": [audited("--", 0.7)],
  "--": [audited("++", 0.7)],
};

/** How the language writes "==" in new code. */
type Equality = "==" | "===";

export function swapsFor(operator: string, equality: Equality): Rewrite[] {
  const swaps = SWAPS[operator.replace(/^([=!]=)=$/, "$1")] ?? [];
  return swaps.map((swap) => ({ ...swap, to: swap.to.replace(/(?<=^[=!])=$/, equality.slice(1)) }));
}

/** A piece of code that every language has. Its parts are code that can stand beside any operator. */
export type CodePiece =
  | { kind: "operation"; operator: string; left: string; right: string }
  | { kind: "step"; operator: string; target: string; isPrefix: boolean }
  | { kind: "negation"; operand: string }
  | { kind: "number"; value: number }
  | { kind: "boolean"; value: boolean }
  | { kind: "test"; code: string }
  | { kind: "statement" };

function numberCode(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}

export function rewritesOf(piece: CodePiece, equality: Equality): Rewrite[] {
  switch (piece.kind) {
    case "operation":
      return swapsFor(piece.operator, equality).map((swap) => ({
        ...swap,
        to: `${piece.left} ${swap.to} ${piece.right}`,
      }));
    case "step":
      return swapsFor(piece.operator, equality).map((swap) => ({
        ...swap,
        to: piece.isPrefix ? swap.to + piece.target : piece.target + swap.to,
      }));
    case "negation":
      return [audited(piece.operand, 0.8)];
    case "number":
      return [piece.value + 1, piece.value - 1].map((value) => audited(numberCode(value), 0.8));
    case "boolean":
      return [audited(String(!piece.value), 0.8)];
    case "test":
      return [tried(`!${piece.code}`, 0.6), ...["true", "false"].map((to) => ({ ...audited(to, 0.45), forces: true }))];
    case "statement":
      return [audited(";", 0.65)];
  }
}

/** What `audit` puts in a piece's place. It also tries each half of an "and" or an "or" alone. */
export function mutationsOf(piece: CodePiece, equality: Equality): string[] {
  const halves = piece.kind === "operation" && /^(&&|\|\||\?\?)$/.test(piece.operator) ? [piece.left, piece.right] : [];
  return [...rewritesOf(piece, equality).flatMap(({ to, isAudited }) => (isAudited ? to : [])), ...halves];
}
