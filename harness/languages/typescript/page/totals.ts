// Whether the script of a page keeps its totals from one click to the next.
import type * as t from "@babel/types";
import { wordsIn } from "../../../words.js";
import { ownNodes } from "../compile/outline.js";
import { dottedName, isCall, isMember, lastName, rootOf } from "../compile/syntax.js";
import type { Binding, CallGraph, Routine } from "../structure/call-graph.js";

const PAGE_PROPERTY = /^(className|innerHTML|outerHTML|textContent|innerText|value|disabled|hidden|on[a-z]+)$/;
const TOTAL_NAME = /total|score|sum|points/i;

/** What a node adds to, as in `total += roll`, `total = add(total)` or `rolls.push(roll)`. */
function addedTo(node: t.Node, graph: CallGraph): t.Node | undefined {
  if (isCall(node)) return isMember(node.callee) && lastName(node.callee) === "push" ? node.callee.object : undefined;
  if (node.type !== "AssignmentExpression" || (isMember(node.left) && PAGE_PROPERTY.test(lastName(node.left) ?? "")))
    return undefined;
  // Adding a fixed number is counting, not keeping a total.
  if (node.right.type.endsWith("Literal")) return undefined;
  const name = dottedName(node.left);
  const fromItself = name !== undefined && graph.nodesIn(node.right).some((inner) => dottedName(inner) === name);
  const keepsTotal = TOTAL_NAME.test(name ?? "");
  return node.operator === "+=" || fromItself || keepsTotal ? node.left : undefined;
}

/** The handler that a node sets up for clicks, if it sets one up. */
function clickHandlerIn(node: t.Node): t.Node | undefined {
  if (isCall(node) && lastName(node.callee) === "addEventListener")
    return lastName(node.arguments[0] ?? node) === "click" ? node.arguments[1] : undefined;
  return node.type === "AssignmentExpression" && lastName(node.left) === "onclick" ? node.right : undefined;
}

class Totals {
  readonly #everything: t.Node[];
  /** The functions that run anew on each click. */
  readonly #perClick: Set<Routine>;
  /** Everything that is added to. */
  readonly targets: t.Node[];

  constructor(private readonly graph: CallGraph) {
    this.#everything = ownNodes(graph).map(([, node]) => node);
    const handlers = this.#everything
      .flatMap((node) => clickHandlerIn(node) ?? [])
      .flatMap((node) => graph.meant(node));
    this.#perClick = new Set(handlers.flatMap((handler) => [...graph.reach(handler)]));
    this.targets = this.#everything.flatMap((node) => addedTo(node, graph) ?? []);
  }

  outlivesClick(target: t.Node): boolean {
    const root = rootOf(target);
    return root.type === "ThisExpression" || this.#lasts(this.graph.binding(root));
  }

  /** One piece of code can serve every player: through a parameter, a key, an instance, or a whole new state. */
  servesEveryone(target: t.Node, players: number): boolean {
    const root = rootOf(target);
    const binding = this.graph.binding(root);
    if (root.type === "ThisExpression") return this.#instanceCount() >= players;
    if (binding?.parameter) return root !== target || this.#hasMethodCalled(target);
    if (!this.#lasts(binding)) return isMember(target) && this.#isPickedFromTopLevel(binding?.value);
    const isWholeState = root === target && /^(Object|Call)Expression$/.test(binding?.value?.type ?? "");
    const hasComputedKey = dottedName(target) === undefined;
    return isWholeState || hasComputedKey;
  }

  /** A variable lasts when it is at the top level, or in the function that sets the handlers up. */
  #lasts(binding: Binding | undefined): boolean {
    if (!binding || binding.parameter) return false;
    const { owner } = binding;
    return !owner || (!this.#perClick.has(owner) && this.graph.body(owner).some(clickHandlerIn));
  }

  #instanceCount(): number {
    return this.#everything.filter((node) => node.type === "NewExpression" && this.graph.binding(node.callee)).length;
  }

  #hasMethodCalled(target: t.Node): boolean {
    return this.#everything.some((node) => isCall(node) && isMember(node.callee) && node.callee.object === target);
  }

  #isPickedFromTopLevel(value: t.Node | undefined): boolean {
    const isTopLevelData = (node: t.Node): boolean => {
      const binding = this.graph.binding(node);
      return binding?.value !== undefined && !binding.owner && this.graph.meant(node).length === 0;
    };
    return value !== undefined && this.graph.nodesIn(value).some(isTopLevelData);
  }
}

/** `watches` are the names of the page's watched parts. The last word of each is something that a player may have. */
export function keepsTotals(graph: CallGraph, watches: readonly string[], amount: number): boolean {
  const totals = new Totals(graph);
  const lasting = totals.targets.filter((target) => totals.outlivesClick(target));
  const possessions = ["total", "score", "sum", "point", "list", ...watches.flatMap((name) => wordsIn(name).slice(1))];
  const possession = new RegExp(`(${possessions.join("|")})s?$`, "i");
  // humanTotal and humanList are one player's.
  const playerOf = (target: t.Node): string => (dottedName(target) ?? "").replace(possession, "").toLowerCase();
  const players = new Set(lasting.map(playerOf));
  return players.size >= amount || totals.targets.some((target) => totals.servesEveryone(target, amount));
}
