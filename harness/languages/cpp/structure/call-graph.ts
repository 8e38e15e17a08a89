// Which functions lead to which. It goes by names, so a call leads to every function that has the name.
import { groupBy } from "../../../collections.js";
import { calledName, FUNCTION, LOOP, type Node } from "../syntax/node.js";
import { variablesOf } from "../syntax/variables.js";
import { isCompiled, type Routine } from "./routines.js";

export const NAME = /^(field_)?identifier$/;

export class CallGraph {
  readonly #byName: Map<string, Routine[]>;
  readonly #byNode: Map<Node, Routine>;
  readonly #code = new Map<Routine, Node[]>();
  readonly #variables = new Map<Routine, Set<string>>();
  readonly #leads = new Map<Routine, Routine[]>();

  constructor(readonly routines: readonly Routine[]) {
    this.#byName = groupBy(routines, ({ name }) => name);
    this.#byNode = new Map(routines.map((routine) => [routine.node, routine]));
  }

  /** All that is in a function's body, but for the named functions inside it. */
  code(routine: Routine): Node[] {
    const nodes = this.#code.get(routine) ?? routine.body.all((node) => isCompiled(node) && !this.#byNode.has(node));
    this.#code.set(routine, nodes);
    return nodes;
  }

  /** The named function that a node is in. */
  home(node: Node): Routine | undefined {
    const outer = node.inside(FUNCTION);
    return outer && (this.#byNode.get(outer) ?? this.home(outer));
  }

  /** The names of a function's parameters and variables. */
  variables(routine: Routine): Set<string> {
    const known = this.#variables.get(routine);
    if (known) return known;
    const variables = [...routine.parameters, ...this.code(routine)].flatMap(variablesOf);
    const names = new Set(variables.filter(({ value }) => value?.type !== "lambda_expression").map(({ name }) => name));
    this.#variables.set(routine, names);
    return names;
  }

  /** The functions that a name in some function may mean. */
  meant(node: Node, home: Routine): Routine[] {
    const named = NAME.test(node.type) ? (this.#byName.get(node.text) ?? []) : [];
    if (named.length === 0) return [];
    if (node.type === "field_identifier") return named.filter(({ isMember }) => isMember);
    const isLibrarys = node.parent?.child("scope")?.text === "std";
    return isLibrarys || this.variables(home).has(node.text) ? [] : named;
  }

  /** The functions that some can lead to, by naming them. */
  reach(...starts: Routine[]): Set<Routine> {
    const reached = new Set(starts.flatMap((start) => this.#leadsOf(start)));
    for (const routine of reached) for (const next of this.#leadsOf(routine)) reached.add(next);
    return reached;
  }

  /** All that may run when a function does, with constructors and operators. */
  mayRun(start: Routine): Set<Routine> {
    const starts = [start, ...this.routines.filter(({ isImplicit }) => isImplicit)];
    return new Set([...starts, ...this.reach(...starts)]);
  }

  /** A call in a loop stands for infinitely many. */
  timesCalling(caller: Routine, target: Routine, above: readonly Routine[] = []): number {
    let times = 0;
    for (const call of this.code(caller)) {
      for (const callee of this.#byName.get(calledName(call) ?? "") ?? []) {
        const leadsThere = callee !== caller && !above.includes(callee) && this.reach(callee).has(target);
        const inner = callee === target ? 1 : leadsThere ? this.timesCalling(callee, target, [...above, caller]) : 0;
        if (inner > 0) times += call.inside(LOOP) ? Number.POSITIVE_INFINITY : inner;
      }
    }
    return times;
  }

  #leadsOf(routine: Routine): Routine[] {
    const leads = this.#leads.get(routine) ?? this.code(routine).flatMap((node) => this.meant(node, routine));
    this.#leads.set(routine, leads);
    return leads;
  }
}
