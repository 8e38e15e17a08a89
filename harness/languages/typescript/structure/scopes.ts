// Which declaration each name of a file refers to. Babel works the scopes out.
import babelTraverse, { type NodePath, Scope } from "@babel/traverse";
import type * as t from "@babel/types";
import type { LinkedFile } from "../compile/sources.js";
import { isCall, isFunction, isMember, keyName } from "../compile/syntax.js";

/** The package is CommonJS, and tools differ on what its default export is. */
export const traverse = babelTraverse.default ?? babelTraverse;

/** The trees whose reading has begun and not finished. */
const begun = new WeakSet<t.File>();

export interface Declaration {
  name: string;
  /** The function whose variable or parameter it is. */
  owner?: t.Node;
  parameter?: boolean;
  /** What it is declared as: a function, a class or an initial value. */
  value?: t.Node;
  /** For an import of the student's own, the name in the other file, or "*". */
  imported?: string;
}

export interface TopLevelName {
  name: string;
  isVariable: boolean;
  /** It is a `let` or a `var`. */
  canChange: boolean;
  isReassigned: boolean;
}

/** Whether an identifier is used as a value here, rather than declared or used as a key. */
function isUse(node: t.Node, parent: t.Node | undefined): boolean {
  if (!parent || /^(Import|Labeled|Break|Continue|TSInterface|TSTypeAlias)/.test(parent.type)) return false;
  if (isMember(parent)) return parent.object === node || parent.computed;
  if ("key" in parent && parent.key === node) return "computed" in parent && Boolean(parent.computed);
  return !("id" in parent && parent.id === node);
}

function origin(name: string, { node, parent }: NodePath, file: LinkedFile): Partial<Declaration> {
  const isOwnImport = (from: t.Node): boolean =>
    file.imports.some((link) => link.node === from && link.target !== undefined);
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return { value: node };
  if (node.type === "VariableDeclarator") {
    const isWhole = node.id.type === "Identifier";
    if (isCall(node.init) && isOwnImport(node.init)) return { imported: isWhole ? "*" : name };
    return { value: (isWhole && node.init) || undefined };
  }
  if (parent.type !== "ImportDeclaration" || !isOwnImport(parent)) return {};
  if (node.type === "ImportNamespaceSpecifier") return { imported: "*" };
  return { imported: node.type === "ImportSpecifier" ? keyName(node.imported, false) : name };
}

/** Works out a file's scopes, shows each of its identifiers to `visit`, and gives the outermost scope. */
export function traverseScopes(file: t.File, visit: (path: NodePath<t.Identifier>) => void): Scope | undefined {
  // An earlier reading may have been stopped half way, and would have left half of its scopes behind.
  if (begun.has(file)) traverse.cache.clear();
  begun.add(file);
  let top: Scope | undefined;
  const declare = (path: NodePath<t.TSEnumDeclaration | t.TSImportEqualsDeclaration>): void =>
    path.scope.registerBinding("let", path.get("id") as NodePath);
  traverse(file, {
    Program: (path) => {
      top = path.scope;
    },
    // Babel leaves these two to its TypeScript plugin.
    TSEnumDeclaration: declare,
    TSImportEqualsDeclaration: declare,
    Identifier: visit,
  });
  begun.delete(file);
  return top;
}

export class Scopes {
  /** Each identifier that is used as a value, with the scope that it is in. */
  readonly uses = new Map<t.Node, Scope>();
  readonly #declarations = new Map<object, Declaration>();
  readonly #top: Scope | undefined;

  constructor(private readonly file: LinkedFile) {
    this.#top = traverseScopes(file.ast, ({ node, parent, scope }) => {
      if (isUse(node, parent)) this.uses.set(node, scope);
    });
  }

  /** The values that the file declares at its top level, or imports from the student's own files. */
  topLevel(): TopLevelName[] {
    return Object.entries(this.#top?.bindings ?? {}).flatMap(([name, { kind, path, constant }]) => {
      const declaration = this.lookUp(name);
      const isValue = !/^TS(Interface|TypeAlias|DeclareFunction)/.test(path.node.type);
      const isType = [path.node, path.parent].some((node) => "importKind" in node && node.importKind === "type");
      if (!declaration || !isValue || isType || (kind === "module" && !declaration.imported)) return [];
      const isVariable = path.node.type === "VariableDeclarator";
      return { name, isVariable, canChange: isVariable && kind !== "const", isReassigned: !constant };
    });
  }

  /** What a name means in a scope: by default, at the top level. */
  lookUp(name: string, scope: Scope | undefined = this.#top): Declaration | undefined {
    const binding = scope?.getBinding(name);
    if (!binding) return undefined;
    const { path, kind, constantViolations } = binding;
    // `declare let count` makes no variable.
    if ([path.node, path.parent].some((node) => "declare" in node && node.declare)) return undefined;
    const known = this.#declarations.get(binding);
    if (known) return known;
    const { value, imported } = origin(name, path, this.file);
    // Of two functions with one name, the later wins. `let game; game = () => …` is a function too.
    const later = constantViolations.map(({ node }) => node);
    const redeclared = later.findLast((node) => node.type === "FunctionDeclaration");
    const assigned = later.flatMap((node) => (node.type === "AssignmentExpression" ? node.right : [])).find(isFunction);
    const declaration: Declaration = {
      name,
      owner: binding.scope.getFunctionParent()?.block,
      parameter: kind === "param",
      value: redeclared ?? value ?? assigned,
      imported,
    };
    this.#declarations.set(binding, declaration);
    return declaration;
  }
}

const known = new WeakMap<object, Scopes>();

/** A file's scopes depend on its tree, and on where its imports lead. */
export function scopesOf(file: LinkedFile): Scopes {
  const key = file.imports.some(({ target }) => target !== undefined) ? file : file.ast;
  const scopes = known.get(key) ?? new Scopes(file);
  known.set(key, scopes);
  return scopes;
}

// A name that is declared twice is for the compiler to report. The rest of the file must still be read.
Scope.prototype.checkBlockScopedCollisions = (): void => {};
