// What some code does, as far as its text shows.
import { calledName, FUNCTION, type Node, withoutBrackets } from "../syntax/node.js";
import type { Routine } from "./routines.js";

const PRINTER = /^(cout|printf|puts|putchar|stdout)$/;
const ROLLER = /^(rand|random|arc4random|arc4random_uniform)$/;
const EFFECT = /^(call|assignment|update|new|delete)_expression$|^throw_statement$/;

export function isPrinter(node: Node): boolean {
  return node.type === "identifier" && PRINTER.test(node.text);
}

export function isRoll(node: Node): boolean {
  return ROLLER.test(calledName(node) ?? "");
}

export function returnsValue({ body }: Routine): boolean {
  const own = body.all(({ type }) => !FUNCTION.test(type));
  return own.some(({ type, children }) => type === "return_statement" && children.length > 0);
}

export function hasEffect(node: Node): boolean {
  return EFFECT.test(node.type) || node.operator === "<<" || node.operator === ">>";
}

/** Whether a body is one call of this name. It may also seed the dice, and end with `return 0`. */
export function onlyCalls({ body }: Routine, name: string): boolean {
  const [only, ...others] = body.children.filter(({ type, children: [inner] }) => {
    if (type === "return_statement") return inner && !/^(0|EXIT_SUCCESS)$/.test(withoutBrackets(inner).text);
    return inner && !/^srand(om)?$/.test(calledName(inner) ?? "");
  });
  const call = only?.type === "expression_statement" ? only.children[0] : undefined;
  const isPlainCall = call !== undefined && calledName(call) === name && call.child("arguments")?.children.length === 0;
  return isPlainCall && others.length === 0;
}
