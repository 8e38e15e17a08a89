// Builds many changes into one program, each behind a test of which variant is running. It is then compiled only once.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import { appendTo } from "../../../collections.js";
import { type Addition, TICK, TRIAL } from "../compile/transform.js";
import type { Listing } from "./listing.js";
import { type Gap, isGap, rangeOf, type Splice } from "./proposal.js";

type Site = NodePath | Gap;

/** The children whose value is all that their parent needs, so that any other expression can stand there. */
const VALUE_KEYS: Record<string, string[]> = {
  ArrayExpression: ["elements"],
  ArrowFunctionExpression: ["body"],
  AssignmentExpression: ["right"],
  AwaitExpression: ["argument"],
  BinaryExpression: ["left", "right"],
  CallExpression: ["arguments"],
  ClassProperty: ["value"],
  ConditionalExpression: ["test", "consequent", "alternate"],
  DoWhileStatement: ["test"],
  ExpressionStatement: ["expression"],
  ForOfStatement: ["right"],
  ForStatement: ["init", "test", "update"],
  IfStatement: ["test"],
  LogicalExpression: ["left", "right"],
  NewExpression: ["arguments"],
  ReturnStatement: ["argument"],
  SwitchCase: ["test"],
  TemplateLiteral: ["expressions"],
  VariableDeclarator: ["init"],
  WhileStatement: ["test"],
};

export function canSwitch(path: NodePath): boolean {
  if (path.isExpression()) {
    const keys = VALUE_KEYS[path.parent.type] ?? [];
    return !path.isFunction() && keys.includes(path.listKey ?? String(path.key));
  }
  return path.isStatement() && !path.isDeclaration() && path.parent.type !== "LabeledStatement";
}

/** The smallest piece of code round a splice that can be swapped for another while the program runs. */
function siteOf({ place, declares }: Splice): Site | undefined {
  if (isGap(place) && !declares) return place;
  return (isGap(place) ? place.owner : place).find(canSwitch) ?? undefined;
}

function holds(outer: Site, inner: Site): boolean {
  if (isGap(outer)) return outer === inner;
  const innerPath = isGap(inner) ? inner.owner : inner;
  return innerPath.find(({ node }) => node === outer.node) !== null;
}

/** The new code of each site that some splices change. Undefined when one of them is where nothing can be swapped. */
export function alternativesFor(splices: readonly Splice[], listing: Listing): Map<Site, string> | undefined {
  const sites = splices.map(siteOf);
  if (!sites.every((site) => site !== undefined)) return undefined;
  const outermost = sites.filter((site) => !sites.some((other) => other !== site && holds(other, site)));
  const alternatives = new Map<Site, string>();
  for (const site of outermost) {
    const own = splices.filter(({ place }) => holds(site, place));
    const code = isGap(site) ? own.map((splice) => splice.code).join(";") : listing.code(site, own);
    // An await at the top of a file needs more of the compiler than a copy gets.
    if (/\bawait\b/.test(code) && !(isGap(site) ? site.owner : site).getFunctionParent()) return undefined;
    alternatives.set(site, code);
  }
  return alternatives;
}

/** What to add to a file's nodes, gathered site by site. */
export class Additions {
  readonly byNode = new Map<t.Node, Addition>();

  /** `choose` is code that ends in `else` or in `:`, so that the site's own code follows as the last choice. */
  wrap(site: NodePath, choose: string): void {
    const [before, after] = site.isExpression() ? [`${TRIAL}.same((${choose} (`, ")))"] : [`{${choose} `, "}"];
    Object.assign(this.#of(site.node), { before, after });
  }

  insert(gap: Gap, code: string): void {
    this.#of(gap.owner.node).inside.push([rangeOf(gap)[0], `;${code};`]);
  }

  #of(node: t.Node): Addition {
    const addition = this.byNode.get(node) ?? { before: "", after: "", inside: [] };
    this.byNode.set(node, addition);
    return addition;
  }
}

/** `variants` holds each variant's alternatives, in the order of their numbers. */
export function switchesFor(variants: readonly Map<Site, string>[]): Additions {
  const choices = new Map<Site, string[]>();
  for (const [variant, alternatives] of variants.entries()) {
    const isChosen = `${TRIAL}.variant === ${variant}`;
    for (const [site, code] of alternatives) {
      const isValue = !isGap(site) && site.isExpression();
      appendTo(choices, site, isValue ? `${isChosen} ? (${code}) :` : `if (${isChosen}) {${TICK}${code}} else`);
    }
  }
  const additions = new Additions();
  for (const [site, codes] of choices) {
    if (isGap(site)) additions.insert(site, `${codes.join(" ")} {}`);
    else additions.wrap(site, codes.join(" "));
  }
  return additions;
}
