// C++ leaves it open which argument of a call is worked out first. g++ begins at the right and clang++ at the left, so
// show(rollDie(), rollDie()) would get its dice in another order. This makes both begin at the left.
import type { Outline } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import { calledName, FUNCTION, type Node, WORKED_OUT_BY_COMPILER } from "../syntax/node.js";
import { isMarked, variablesOf } from "../syntax/variables.js";
import type { Changes } from "./changes.js";

/** The library's functions that roll or read. */
const TAKES_INPUT = /^(rand|random|arc4random\w*|getchar|get)$/;
/** These have an order of their own. */
const ORDERED = /^(&&|\|\||and|or|<<|>>)$/;

function operandsOf(node: Node): Node[] {
  if (node.type === "binary_expression") return ORDERED.test(node.operator) ? [] : node.children;
  if (node.type === "function_declarator") return node.child("parameters")?.children ?? [];
  const list = node.child(node.type === "init_declarator" ? "value" : "arguments");
  return list?.type === "argument_list" ? list.children : [];
}

/**
 * A declaration such as `Pair pair(roll(), roll());` is no expression, so its arguments are worked out in front of it. The
 * parser may take it for the declaration of a function, and its calls for parameters.
 */
function holderOf(node: Node): Node | undefined {
  if (!node.type.endsWith("_declarator")) return node;
  const declaration = node.parent;
  const isFirst = declaration?.child("declarator") === node && !isMarked(declaration, /^static$/);
  return isFirst && declaration.parent?.type === "compound_statement" ? declaration : undefined;
}

function isRun(node: Node): boolean {
  const home = node.inside(FUNCTION);
  const isInBody = home !== undefined && node.start > (home.child("body")?.start ?? node.end);
  return isInBody && !isMarked(home, /^const(expr|eval)$/) && !node.inside(WORKED_OUT_BY_COMPILER);
}

/** It comes after every other change, since it moves code. */
export function workLeftToRight(file: ParsedFile, { routines, files }: Outline, changes: Changes): void {
  const variables = files.flatMap(({ root }) => root.all().flatMap(variablesOf));
  const dice = variables.filter(({ declaration }) => /_distribution/.test(declaration.text));
  const acting = new Set([...routines, ...dice].map(({ name }) => name));
  const acts = (node: Node): boolean => {
    const asParameter = node.type === "parameter_declaration" ? /^(\w+)\s*\(/.exec(node.text)?.[1] : undefined;
    const name = calledName(node) ?? asParameter ?? "";
    return node.type === "update_expression" || acting.has(name) || TAKES_INPUT.test(name);
  };
  const hasEffect = (operand: Node): boolean =>
    !/^(lambda_expression|initializer_list)$/.test(operand.type) && operand.all().some(acts);
  const returnsAddress = (node: Node): boolean =>
    routines.some((own) => own.returnsAddress && own.name === calledName(node));
  let made = 0;
  for (const node of file.root.all().toReversed()) {
    const operands = operandsOf(node).filter(({ type }) => !type.endsWith("_literal"));
    const [holder, early] = [holderOf(node), operands.slice(0, -1).filter(hasEffect)];
    if (!holder || early.length === 0 || !isRun(node) || returnsAddress(node)) continue;
    const steps = early.map((operand) => {
      const name = `dicegradeEarly${made++}`;
      const text = changes.take(operand);
      changes.replace(operand, `static_cast<decltype(${name})&&>(${name})`);
      return `auto&& ${name} = ${text}; `;
    });
    const text = steps.join("") + changes.take(holder);
    changes.replace(holder, holder === node ? `({ ${text}; })` : text);
  }
}
