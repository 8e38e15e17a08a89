// Which variable each name of a file stands for.
import type { Binding } from "@babel/traverse";
import type * as t from "@babel/types";
import { bare, isFunction, keyName } from "../compile/syntax.js";
import { traverseScopes } from "../structure/scopes.js";
import type { Variable } from "./shape.js";

export interface Names {
  /** A name that the file does not declare, such as `Math`, is left out. */
  variables: Map<t.Node, Variable>;
  /** The properties and methods that the file itself makes, whose names can be changed like any other. */
  ownKeys: Set<string | undefined>;
}

function variableOf({ kind, path: { node }, constant }: Binding): Variable {
  const isWhole = node.type === "VariableDeclarator" && node.id.type === "Identifier";
  const initial = isWhole && node.init ? bare(node.init) : undefined;
  const imported = node.type === "ImportSpecifier" ? keyName(node.imported, false) : undefined;
  const known = { initial, imported, isReassigned: !constant };
  if (kind === "param" || node.type === "CatchClause") return { ...known, kind: "parameter" };
  const isCode = isFunction(initial ?? node) || node.type === "ClassDeclaration";
  return { ...known, kind: isCode ? "function" : "variable" };
}

export function namesIn(file: t.File): Names {
  const names: Names = { variables: new Map(), ownKeys: new Set() };
  const byBinding = new Map<Binding, Variable>();
  traverseScopes(file, ({ node, parent, scope }) => {
    const isKey = "key" in parent && parent.key === node && !("computed" in parent && parent.computed);
    if (isKey || parent.type === "TSEnumMember") names.ownKeys.add(node.name);
    const binding = scope.getBinding(node.name);
    if (!binding) return;
    const variable = byBinding.get(binding) ?? variableOf(binding);
    byBinding.set(binding, variable);
    names.variables.set(node, variable);
  });
  return names;
}
