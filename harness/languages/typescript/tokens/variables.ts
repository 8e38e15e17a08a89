// Which variable each name of a file stands for. It is rough, and many times quicker than Babel's scopes.
import type * as t from "@babel/types";
import { VISITOR_KEYS } from "@babel/types";
import { bare, childrenOf, isFunction, keyName } from "../compile/syntax.js";
import type { Variable } from "./shape.js";

interface Scope {
  names: Map<string, Variable>;
  outer?: Scope;
  holdsVars: boolean;
}

const BLOCK = /^(BlockStatement|For(In|Of)?Statement|SwitchStatement|CatchClause)$/;

function identifiersIn(pattern: t.Node | null | undefined): t.Identifier[] {
  if (pattern?.type === "Identifier") return [pattern];
  if (pattern?.type === "AssignmentPattern") return identifiersIn(pattern.left);
  if (pattern?.type === "ObjectProperty") return identifiersIn(pattern.value);
  const holdsNames = pattern && /Pattern$|^RestElement$|^TSParameterProperty$/.test(pattern.type);
  return holdsNames ? childrenOf(pattern).flatMap(identifiersIn) : [];
}

function declare(pattern: t.Node | null | undefined, scope: Scope, like: Omit<Variable, "isReassigned">): void {
  for (const { name } of identifiersIn(pattern))
    scope.names.set(name, { ...like, isReassigned: scope.names.has(name) });
}

function declareVariables({ kind, declarations }: t.VariableDeclaration, scope: Scope): void {
  let home = scope;
  while (kind === "var" && !home.holdsVars && home.outer) home = home.outer;
  for (const { id, init } of declarations) {
    const initial = id.type === "Identifier" && init ? bare(init) : undefined;
    declare(id, home, { kind: isFunction(initial) ? "function" : "variable", initial });
  }
}

/** Notes what a node declares, and gives the scope of its children. */
function enter(node: t.Node, scope: Scope): Scope {
  if (node.type === "VariableDeclaration") declareVariables(node, scope);
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
    declare(node.id, scope, { kind: "function" });
  if (node.type === "TSEnumDeclaration") declare(node.id, scope, { kind: "variable" });
  if (node.type === "ImportSpecifier")
    declare(node.local, scope, { kind: "variable", imported: keyName(node.imported, false) });
  if (node.type === "ImportDefaultSpecifier" || node.type === "ImportNamespaceSpecifier")
    declare(node.local, scope, { kind: "variable" });
  if (!isFunction(node) && !BLOCK.test(node.type)) return scope;
  const inner: Scope = { names: new Map(), outer: scope, holdsVars: isFunction(node) };
  if (isFunction(node)) for (const parameter of node.params) declare(parameter, inner, { kind: "parameter" });
  if (node.type === "CatchClause") declare(node.param, inner, { kind: "parameter" });
  return inner;
}

function lookUp(name: string, scope: Scope | undefined): Variable | undefined {
  return scope && (scope.names.get(name) ?? lookUp(name, scope.outer));
}

export interface Names {
  /** A name that the file does not declare, such as `Math`, is left out. */
  variables: Map<t.Node, Variable>;
  /** The properties and methods that the file itself makes, whose names can be changed like any other. */
  ownKeys: Set<string | undefined>;
}

export function namesIn(program: t.Program): Names {
  const uses: [t.Identifier, Scope][] = [];
  const assigned: t.Node[] = [];
  const ownKeys: Names["ownKeys"] = new Set();
  const visit = (node: t.Node, scope: Scope): void => {
    if (node.type === "Identifier") return void uses.push([node, scope]);
    if (node.type === "AssignmentExpression") assigned.push(...identifiersIn(bare(node.left)));
    if (node.type === "UpdateExpression") assigned.push(bare(node.argument));
    if (node.type === "TSEnumMember") ownKeys.add(keyName(node.id, false));
    if ("key" in node) ownKeys.add(keyName(node.key, "computed" in node && node.computed));
    const inner = enter(node, scope);
    for (const key of VISITOR_KEYS[node.type] ?? []) {
      const child = node[key as keyof t.Node] as unknown as t.Node | (t.Node | null)[] | null;
      if (Array.isArray(child)) for (const item of child) item && visit(item, inner);
      else if (child) visit(child, inner);
    }
  };
  visit(program, { names: new Map(), holdsVars: true });
  const variables = new Map<t.Node, Variable>();
  for (const [identifier, scope] of uses) {
    const variable = lookUp(identifier.name, scope);
    if (variable) variables.set(identifier, variable);
  }
  for (const variable of assigned.flatMap((node) => variables.get(node) ?? [])) variable.isReassigned = true;
  return { variables, ownKeys };
}
