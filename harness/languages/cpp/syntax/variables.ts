// What a declaration declares. C++ wraps a name in its `*`, `&`, `[]` and `()`, and these unwrap it.
import { CLASS, FUNCTION, lastName, type Node } from "./node.js";

const NUMBER_TYPE = /^(primitive_type|sized_type_specifier)$/;
const DECLARATION = /^(declaration|field_declaration|(optional_)?parameter_declaration|for_range_loop)$/;

export interface Declared {
  name: string;
  nameNode: Node;
  /** The declarators round the name, the outermost first. */
  wrappers: Node[];
}

export interface Variable extends Declared {
  declaration: Node;
  declarator: Node;
  scope: "local" | "parameter" | "member" | "global";
  /** What it starts as, where that is written. */
  value?: Node;
}

export function declaredBy(declarator: Node | undefined): Declared | undefined {
  const wrappers: Node[] = [];
  let node = declarator;
  while (node?.type.endsWith("_declarator")) {
    wrappers.push(node);
    node = node.child("declarator") ?? node.children[0];
  }
  const name = lastName(node);
  return node && name ? { name, nameNode: node, wrappers } : undefined;
}

/** `kind` is "pointer", "reference", "array" or "function". */
export function isWrappedIn({ wrappers }: Declared, kind: string): boolean {
  return wrappers.some(({ type }) => type === `${kind}_declarator`);
}

/** Whether a declaration has one of some words, such as `static`, in front. */
export function isMarked(declaration: Node, words: RegExp): boolean {
  const marks = declaration.children.filter(({ type }) => /^(storage_class_specifier|type_qualifier)$/.test(type));
  return marks.some(({ text }) => words.test(text));
}

/** Whether the type in front is a number, a bool or a char. */
export function hasNumberType(declaration: Node): boolean {
  const type = declaration.child("type");
  return type !== undefined && NUMBER_TYPE.test(type.type) && type.text !== "void";
}

function scopeOf(declaration: Node): Variable["scope"] {
  if (declaration.type.endsWith("parameter_declaration")) return "parameter";
  if (declaration.type === "field_declaration") return "member";
  return declaration.inside(FUNCTION) ? "local" : declaration.inside(CLASS) ? "member" : "global";
}

export function variablesOf(declaration: Node): Variable[] {
  if (!DECLARATION.test(declaration.type)) return [];
  return declaration.childrenAs("declarator").flatMap((declarator) => {
    const declared = declaredBy(declarator);
    if (!declared || isWrappedIn(declared, "function")) return [];
    const next = declaration.children[declaration.children.indexOf(declarator) + 1];
    const beside = /^(value|default_value|right)$/.test(next?.role ?? "") ? next : undefined;
    const value = declarator.child("value") ?? beside;
    return { ...declared, declaration, declarator, scope: scopeOf(declaration), value };
  });
}

/** Whether it holds whatever was in memory before. Globals and statics start as 0. */
export function startsUnset({ scope, value, declaration }: Variable): boolean {
  return (
    (scope === "local" || scope === "member") && !value && !isMarked(declaration, /^(static|extern|thread_local)$/)
  );
}
