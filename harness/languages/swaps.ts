// What is written for what by mistake. The search for mends tries each swap, and `audit` plants those that are marked.

export interface Swap {
  to: string;
  /** How often it is the mend that is needed, from 0 to 1. */
  likelihood: number;
  isAudited: boolean;
}

const audited = (to: string, likelihood: number): Swap => ({ to, likelihood, isAudited: true });
const tried = (to: string, likelihood: number): Swap => ({ to, likelihood, isAudited: false });

/** A comparison that differs only at the boundary is the likeliest mend of all. */
export const AT_BOUNDARY = 1;
const COMPARISON = 0.75;
const SUM = 0.8;
const JOINING = 0.9;

const SWAPS: Record<string, Swap[]> = {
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

/** `equality` is how the language writes "==" in new code. */
export function swapsFor(operator: string, equality: "==" | "==="): Swap[] {
  const swaps = SWAPS[operator.replace(/^([=!]=)=$/, "$1")] ?? [];
  return swaps.map((swap) => ({ ...swap, to: swap.to.replace(/(?<=^[=!])=$/, equality.slice(1)) }));
}

export function auditedSwapsFor(operator: string, equality: "==" | "==="): string[] {
  return swapsFor(operator, equality).flatMap(({ to, isAudited }) => (isAudited ? to : []));
}
