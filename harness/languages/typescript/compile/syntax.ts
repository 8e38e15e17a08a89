// Answers small questions about a syntax tree.
import type * as t from "@babel/types";
import type { Place } from "../../../transcript/events.js";

export interface SourceFile {
  path: string;
  text: string;
  ast: t.File;
  /** Whether the parser had to recover from something that may be an error. */
  doubtful: boolean;
  /** Whether it is named as JavaScript, and was read as that. */
  isJavaScript?: boolean;
}

const FUNCTIONS = new Set([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ObjectMethod",
  "ClassMethod",
  "ClassPrivateMethod",
]);
const NOT_CHILDREN = new Set([
  "loc",
  "extra",
  "comments",
  "errors",
  "typeAnnotation",
  "returnType",
  "typeParameters",
  "typeArguments",
]);

const childLists = new WeakMap<t.Node, t.Node[]>();

/** A node's children that run. Types are left out. */
export function childrenOf(node: t.Node): t.Node[] {
  const known = childLists.get(node);
  if (known) return known;
  const children: t.Node[] = [];
  for (const key in node) {
    const value: unknown = node[key as keyof t.Node];
    if (typeof value !== "object" || value === null || NOT_CHILDREN.has(key)) continue;
    if (!Array.isArray(value)) {
      if ("type" in value) children.push(value as t.Node);
    } else for (const item of value) if (item) children.push(item);
  }
  childLists.set(node, children);
  return children;
}

/** Visits parents before children. A visitor that returns false skips what is below the node. */
export function walk(
  node: t.Node,
  visit: (node: t.Node, parent: t.Node | undefined) => unknown,
  parent?: t.Node,
): void {
  if (visit(node, parent) !== false) for (const child of childrenOf(node)) walk(child, visit, node);
}

export function isFunction(node: t.Node | null | undefined): node is t.Function {
  return FUNCTIONS.has(node?.type ?? "");
}

export function isCall(node: t.Node | null | undefined): node is t.CallExpression | t.OptionalCallExpression {
  return node?.type === "CallExpression" || node?.type === "OptionalCallExpression";
}

export function isMember(node: t.Node | null | undefined): node is t.MemberExpression | t.OptionalMemberExpression {
  return node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";
}

/** An expression without the casts and `!` round it. */
export function bare(node: t.Node): t.Node {
  return /^TS(As|Satisfies|NonNull)Expression$|^TSTypeAssertion$/.test(node.type)
    ? bare((node as t.TSAsExpression).expression)
    : node;
}

/** The `a` of `a.b[c].d`. */
export function rootOf(expression: t.Node): t.Node {
  const node = bare(expression);
  return isMember(node) ? rootOf(node.object) : node;
}

/** The name in `a.name`, `a["name"]` or `{ name: … }`. */
export function keyName(key: t.Node, computed: boolean | undefined): string | undefined {
  if (key.type === "StringLiteral") return key.value;
  if (key.type === "PrivateName") return key.id.name;
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

/** The last name of `name` or `a.b.name`. */
export function lastName(expression: t.Node): string | undefined {
  const node = bare(expression);
  return isMember(node) ? keyName(node.property, node.computed) : keyName(node, false);
}

/** "a.b.c" for a chain of plain names, with no `globalThis.` or `window.` in front. */
export function dottedName(expression: t.Node): string | undefined {
  const node = bare(expression);
  if (node.type === "ThisExpression") return "this";
  if (!isMember(node)) return node.type === "Identifier" ? node.name : undefined;
  const [owner, name] = [dottedName(node.object), lastName(node)];
  if (owner === undefined || name === undefined) return undefined;
  return ["globalThis", "global", "window"].includes(owner) ? name : `${owner}.${name}`;
}

export function placeOf({ path }: SourceFile, node: t.Node | t.Comment): Place {
  return { file: path, line: node.loc?.start.line ?? 1 };
}

export function exportedNames({ ast }: SourceFile): string[] {
  return ast.program.body.flatMap((statement) => {
    if (statement.type !== "ExportNamedDeclaration") return [];
    const { declaration, specifiers } = statement;
    if (!declaration) return specifiers.flatMap(({ exported }) => keyName(exported, false) ?? []);
    if (/^TS(Interface|TypeAlias)/.test(declaration.type)) return [];
    const declared = declaration.type === "VariableDeclaration" ? childrenOf(declaration) : [declaration];
    return declared.flatMap((node) => ("id" in node && node.id?.type === "Identifier" ? node.id.name : []));
  });
}
