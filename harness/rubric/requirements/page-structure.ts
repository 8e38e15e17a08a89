import type * as t from "@babel/types";
import type { RequirementOf } from "../../assignment/requirement-schema.js";
import { type Binding, type CallGraph, ownNodes, type Routine } from "../../compile/call-graph.js";
import type { Outline } from "../../compile/program.js";
import { dottedName, isCall, isMember, lastName, rootOf } from "../../compile/syntax.js";
import { count, listed } from "../../words.js";
import type { Assessment } from "./assessment.js";
import { returnsValue, rolls } from "./behaviour.js";
import { atTop, type Evidence, inPrograms, ownFunctions } from "./evidence.js";
import { wordsIn } from "./prose.js";

const DRAWING_CALL = /^(add|remove|toggle|setAttribute|append|appendChild|replaceChildren|insertAdjacentHTML)$/;
const PAGE_PROPERTY = /^(className|innerHTML|outerHTML|textContent|innerText|value|disabled|hidden|on[a-z]+)$/;
const TOTAL_NAME = /total|score|sum|points/i;

/** The functions that something refers to, in the code or in an attribute such as onclick. */
function usedFunctions({ graph, page }: Outline): Set<Routine> {
  const used = new Set(ownNodes(graph).flatMap(([, node]) => graph.meant(node)));
  const inAttributes = new Set(page?.handlers.flatMap((code) => code.match(/[\w$]+/g) ?? []));
  for (const routine of graph.routines) if (inAttributes.has(routine.name ?? "")) used.add(routine);
  return used;
}

export function rollFunction({ problem }: RequirementOf<"roll-function">, evidence: Evidence): Assessment {
  return inPrograms(evidence, [problem], (outline) => {
    const { graph, entry } = outline;
    const found = [...usedFunctions(outline)].some((one) => one.name && returnsValue(one, graph) && rolls(one, graph));
    return found ? [] : [atTop(entry, "Get each roll from a function that returns its value. The given one counts.")];
  });
}

/** The words of the strings that some code uses, directly or through the variables and fields that it reads. */
function stringsOf(code: t.Node[], graph: CallGraph, everything: t.Node[]): Set<string> {
  const nodes = new Set(code);
  const words = new Set<string>();
  for (const node of nodes) {
    const text = node.type === "StringLiteral" ? node.value : node.type === "TemplateElement" ? node.value.raw : "";
    for (const word of wordsIn(text)) words.add(word);
    const field = isMember(node) && node.object.type === "ThisExpression" ? lastName(node) : undefined;
    const value = field
      ? everything.find((one) => one.type === "ClassProperty" && lastName(one.key) === field)
      : graph.binding(node)?.value;
    if (value && !graph.routineAt(value)) for (const inner of graph.nodesIn(value)) nodes.add(inner);
  }
  return words;
}

export function displayFunction({ problem, draws }: RequirementOf<"display-function">, evidence: Evidence): Assessment {
  return inPrograms(evidence, [problem], (outline) => {
    const { graph, entry } = outline;
    const used = usedFunctions(outline);
    const everything = ownNodes(graph).map(([, node]) => node);
    const changesPage = (node: t.Node): boolean =>
      isCall(node)
        ? DRAWING_CALL.test(lastName(node.callee) ?? "")
        : node.type === "AssignmentExpression" && /^(className|innerHTML)$/.test(lastName(node.left) ?? "");
    // A function that only clears the die, as a reset does, has nothing that chooses what to draw.
    const chooses = (node: t.Node): boolean =>
      /^(IfStatement|SwitchStatement|ConditionalExpression)$/.test(node.type) ||
      (isCall(node) && (lastName(node.callee) === "toggle" || lastName(node.callee) === "repeat"));
    const found = ownFunctions(outline).some((routine) => {
      // Drawing that it leaves to another function is that function's.
      const bodies = [...graph.reach(routine)].map((one) => graph.body(one));
      const nodes = bodies.filter((body, index) => index === 0 || !body.some(changesPage)).flat();
      if (
        !used.has(routine) ||
        returnsValue(routine, graph) ||
        rolls(routine, graph) ||
        !graph.body(routine).some(changesPage)
      )
        return false;
      const words = stringsOf(nodes, graph, everything);
      return (
        (routine.node.params.length > 0 || nodes.some(chooses)) &&
        draws.some((name) => wordsIn(name).every((word) => words.has(word)))
      );
    });
    return found
      ? []
      : [
          atTop(
            entry,
            `Write a function that returns nothing and does not roll, to do the drawing (${listed(draws)}), and call it.`,
          ),
        ];
  });
}

/** What a node adds to, as in `total += roll`, `total = add(total)` or `rolls.push(roll)`. */
function addedTo(node: t.Node, graph: CallGraph): t.Node | undefined {
  if (isCall(node)) return isMember(node.callee) && lastName(node.callee) === "push" ? node.callee.object : undefined;
  if (node.type !== "AssignmentExpression" || (isMember(node.left) && PAGE_PROPERTY.test(lastName(node.left) ?? "")))
    return undefined;
  // Adding a fixed number is counting, not keeping a total.
  if (node.right.type.endsWith("Literal")) return undefined;
  const name = dottedName(node.left);
  const fromItself = name !== undefined && graph.nodesIn(node.right).some((one) => dottedName(one) === name);
  const keepsTotal = TOTAL_NAME.test(name ?? "");
  return node.operator === "+=" || fromItself || keepsTotal ? node.left : undefined;
}

export function sharedTotals({ problem, atLeast }: RequirementOf<"shared-totals">, evidence: Evidence): Assessment {
  return inPrograms(evidence, [problem], ({ graph, entry }) => {
    const everything = ownNodes(graph).map(([, node]) => node);
    const registered = (node: t.Node): t.Node | undefined => {
      if (isCall(node) && lastName(node.callee) === "addEventListener")
        return lastName(node.arguments[0] ?? node) === "click" ? node.arguments[1] : undefined;
      return node.type === "AssignmentExpression" && lastName(node.left) === "onclick" ? node.right : undefined;
    };
    const perClick = new Set(
      everything
        .flatMap((node) => graph.meant(registered(node) ?? entry.ast))
        .flatMap((handler) => [...graph.reach(handler)]),
    );
    // A variable outlives a click when it is at the top level, or in the function that sets the handlers up.
    const lasts = ({ owner }: Binding): boolean =>
      !owner || (!perClick.has(owner) && graph.body(owner).some(registered));
    const totals = new Set<string>();
    let holdsAll = false;
    for (const target of everything.flatMap((node) => addedTo(node, graph) ?? [])) {
      const root = rootOf(target);
      const binding = graph.binding(root);
      const kept = binding !== undefined && !binding.parameter && lasts(binding);
      if (kept || root.type === "ThisExpression") totals.add(dottedName(target) ?? "");
      // One piece of code can serve every side: through a parameter, a key, an instance, or a whole new state.
      const handedIn =
        binding?.parameter &&
        (root !== target ||
          everything.some((one) => isCall(one) && isMember(one.callee) && one.callee.object === target));
      const picked =
        isMember(target) &&
        binding?.value !== undefined &&
        !kept &&
        graph
          .nodesIn(binding.value)
          .some((one) => graph.binding(one)?.value && !graph.binding(one)?.owner && !graph.meant(one).length);
      const whole =
        kept &&
        (dottedName(target) === undefined ||
          (root === target && /^(Object|Call)Expression$/.test(binding.value?.type ?? "")));
      const instances =
        root.type === "ThisExpression" &&
        everything.filter((one) => one.type === "NewExpression" && graph.binding(one.callee)).length >= atLeast;
      holdsAll ||= Boolean(handedIn || picked || whole || instances);
    }
    const sides = new Set(
      [...totals].map((name) => name.replace(/(total|score|sum|points|rolls|dice|list|hand)s?$/i, "").toLowerCase()),
    );
    if (holdsAll || sides.size >= atLeast) return [];
    return [
      atTop(
        entry,
        `Keep ${count(atLeast, "total")} in variables declared outside the event handlers, and add the rolls to them.`,
      ),
    ];
  });
}
