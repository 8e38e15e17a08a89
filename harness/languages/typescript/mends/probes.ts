// Puts probes into a program, so that a run tells which statements and tests it reached, and in what order.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Spot } from "../../edits.js";
import { TRIAL } from "../compile/transform.js";
import { isPrinting } from "../structure/behaviour.js";
import type { Listing } from "./listing.js";
import { type Gap, isGap } from "./proposal.js";
import { Additions, canSwitch } from "./switches.js";

/** Whether a node may run more often than what holds it, or less. A statement in a block has its gap for that. */
function runsByItself({ key, parentPath }: NodePath): boolean {
  if (key === "test" || key === "update") return parentPath?.isLoop() ?? false;
  if (key === "right") return parentPath?.isLogicalExpression() ?? false;
  return key === "body" || key === "consequent" || key === "alternate";
}

export class Probes {
  readonly additions = new Additions();
  readonly #spots: (Spot | undefined)[] = [];
  readonly #numbers = new Map<t.Node | Gap, number>();

  constructor(listings: readonly Listing[]) {
    for (const listing of listings) {
      for (const gap of listing.gaps) {
        this.additions.insert(gap, this.#add(gap.next, listing));
        this.#numbers.set(gap, this.#spots.length - 1);
      }
      for (const path of listing.paths) {
        if (!canSwitch(path) || !runsByItself(path) || path.isBlockStatement()) continue;
        this.additions.wrap(path, this.#add(path, listing) + (path.isExpression() ? "," : ";"));
      }
    }
  }

  spotOf(probe: number): Spot | undefined {
    return this.#spots[probe];
  }

  /** The probe that is reached whenever a place is. */
  at(place: NodePath | Gap): number | undefined {
    if (isGap(place)) return this.#numbers.get(place);
    const probed = place.find(({ node }) => this.#numbers.has(node));
    return probed ? this.#numbers.get(probed.node) : undefined;
  }

  #add(path: NodePath | undefined, listing: Listing): string {
    const probe = this.#spots.length;
    const prints = path?.isExpressionStatement() && isPrinting(path.node.expression, listing.graph);
    const isTelling = path && !prints && !path.isFunction() && !path.isImportDeclaration();
    this.#spots.push(isTelling ? listing.spotOf(path) : undefined);
    if (path) this.#numbers.set(path.node, probe);
    return `${TRIAL}.reach(${probe})`;
  }
}
