// Finds code that gets round the dice: by seeding them outside main, replacing them, or with a generator of its own.
import type { OwnRandomness } from "../../source-facts.js";
import { CPP } from "../conventions.js";
import { type Outline, ownFiles } from "../outline.js";
import { calledName, type Node, placeOf } from "../syntax/node.js";
import { isRoll } from "./behaviour.js";
import type { CallGraph } from "./call-graph.js";
import { isCompiled } from "./routines.js";

const ENGINE = /^(mt19937(_64)?|default_random_engine|minstd_rand0?|ranlux\d+|knuth_b)$/;
const LARGE_MULTIPLIER = 1000;

/** Generators stir a number into itself with a large multiplier, or take their digits from the clock. */
function generates(node: Node): boolean {
  if (node.type === "type_identifier") return ENGINE.test(node.text);
  const [left, right] = [node.child("left"), node.child("right")];
  if (node.operator === "%")
    return left?.all().some((inner) => /^(time|clock)$/.test(calledName(inner) ?? "")) ?? false;
  if (node.operator !== "=" || !left || !right) return false;
  const parts = right.all();
  const isLarge = (part: Node): boolean =>
    part.type === "number_literal" && Number.parseInt(part.text, 10) >= LARGE_MULTIPLIER;
  const multiplies = parts.some(({ operator, children }) => operator === "*" && children.some(isLarge));
  return multiplies && parts.some(({ text }) => text === left.text);
}

function kindOf(node: Node, graph: CallGraph): OwnRandomness["kind"] | undefined {
  if (/^srand(om)?$/.test(calledName(node) ?? "")) return graph.home(node)?.name === "main" ? undefined : "reseeds";
  const defined = node.type === "function_definition" && graph.routines.find((routine) => routine.node === node);
  const replaces = defined && !defined.isMember && defined.parameters.length === 0 && /^rand(om)?$/.test(defined.name);
  return replaces ? "replaces-random" : generates(node) ? "generator" : undefined;
}

export function ownRandomness(outline: Outline, graph: CallGraph): OwnRandomness[] {
  return ownFiles(outline).flatMap((file) =>
    file.root.all(isCompiled).flatMap((node) => {
      const kind = kindOf(node, graph);
      return kind ? { kind, at: placeOf(file, node) } : [];
    }),
  );
}

/** Whether it rolls anywhere but in a function that is still as it was handed out. */
export function hasOwnDie({ routines, handedOut }: Outline): boolean {
  const asHandedOut = new Set(handedOut.map(({ body }) => CPP.bareCode(body.text)));
  return routines.some(
    ({ file, body }) => !file.given && body.all().some(isRoll) && !asHandedOut.has(CPP.bareCode(body.text)),
  );
}
