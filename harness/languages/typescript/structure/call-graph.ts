// Which functions a program has, what each name refers to, and which function leads to which.

import type * as t from "@babel/types";
import { appendTo } from "../../../collections.js";
import type { LinkedFile } from "../compile/sources.js";
import { bare, childrenOf, isCall, isFunction, isMember, keyName, lastName } from "../compile/syntax.js";
import { type Declaration, type Scopes, scopesOf, type TopLevelName } from "./scopes.js";

/** A function of any form. An inline callback has no name. */
export interface Routine {
  name?: string;
  node: t.Function;
  file: LinkedFile;
  method: boolean;
  /** The statement or member that a comment about it would stand above. */
  holder: t.Node;
  /** The function that it is inside. */
  outer?: Routine;
}

/** A declared name. */
export interface Binding extends Omit<Declaration, "owner"> {
  /** The function whose variable or parameter it is. */
  owner?: Routine;
}

/** The children of a node that can ever run. */
function liveChildren(node: t.Node): t.Node[] {
  if (
    (node.type === "IfStatement" || node.type === "WhileStatement") &&
    node.test.type === "BooleanLiteral" &&
    !node.test.value
  ) {
    return node.type === "IfStatement" && node.alternate ? [node.alternate] : [];
  }
  if (node.type !== "BlockStatement") return childrenOf(node);
  const end = node.body.findIndex(({ type }) => type === "ReturnStatement" || type === "ThrowStatement");
  return end < 0 ? node.body : node.body.slice(0, end + 1);
}

type Member = t.Node & { key: t.Node; computed?: boolean };

function nameOf(node: t.Function, parent: t.Node | undefined, member: Member | undefined): string | undefined {
  if (node.type === "FunctionDeclaration") return node.id?.name;
  if (parent?.type === "VariableDeclarator") return lastName(parent.id);
  // `button.onclick = () => …` is an inline callback; `exports.game = () => …` names a function.
  if (parent?.type === "AssignmentExpression" && !/^on[a-z]+$/.test(lastName(parent.left) ?? ""))
    return lastName(parent.left);
  return member && keyName(member.key, member.computed);
}

/** The statement that a function is in, with any `export` before it. */
function statementOf(node: t.Function, above: t.Node[]): t.Node {
  const statement = [...above, node].findLast(({ type }) => /(Statement|Declaration)$/.test(type)) ?? node;
  const exportsIt = (ancestor: t.Node): boolean =>
    ancestor.type.startsWith("Export") && "declaration" in ancestor && ancestor.declaration === statement;
  return above.findLast(exportsIt) ?? statement;
}

export class CallGraph {
  readonly routines: Routine[] = [];
  readonly #routineAt = new Map<t.Node, Routine>();
  readonly #scopes = new Map<LinkedFile, Scopes>();
  /** Each identifier that is used as a value, with the scopes of its file. */
  readonly #uses = new Map<t.Node, Scopes>();
  readonly #bindings = new Map<Declaration, Binding>();
  readonly #methods = new Map<string, Routine[]>();
  readonly #bodies = new Map<Routine, t.Node[]>();
  readonly #leads = new Map<Routine, Routine[]>();

  constructor(readonly files: readonly LinkedFile[]) {
    for (const file of files) {
      this.#collect(file, file.ast.program, [], undefined);
      const scopes = scopesOf(file);
      this.#scopes.set(file, scopes);
      for (const use of scopes.uses.keys()) this.#uses.set(use, scopes);
    }
  }

  routineAt(node: t.Node): Routine | undefined {
    return this.#routineAt.get(node);
  }

  /** The function that a name means at the top level of a file. */
  named(file: LinkedFile, name: string): Routine | undefined {
    const value = this.#resolve(name, this.#scopes.get(file)?.lookUp(name))?.value;
    return (
      (value && this.#routineAt.get(bare(value))) ??
      this.routines.find((candidate) => candidate.name === name && !candidate.outer && !candidate.method)
    );
  }

  topLevel(file: LinkedFile): TopLevelName[] {
    return this.#scopes.get(file)?.topLevel() ?? [];
  }

  /** What an identifier refers to, through any import. */
  binding(node: t.Node): Binding | undefined {
    const scopes = this.#uses.get(node);
    if (!scopes || node.type !== "Identifier") return undefined;
    return this.#resolve(node.name, scopes.lookUp(node.name, scopes.uses.get(node)));
  }

  /** Whether an identifier is used here, and nothing in the program declares it. */
  isFree(node: t.Node): boolean {
    return this.#uses.has(node) && this.binding(node) === undefined;
  }

  /** The functions that this one node names. Methods are told apart by name alone. */
  meant(expression: t.Node, seen: Set<Binding> = new Set()): Routine[] {
    const node = bare(expression);
    const inline = this.#routineAt.get(node);
    if (inline) return inline.name === undefined ? [inline] : [];
    if (isMember(node)) {
      const name = lastName(node) ?? "";
      const owner = this.binding(node.object);
      const exported = owner?.imported === "*" ? this.#exported(name)?.value : undefined;
      return exported ? this.#held(exported, seen) : (this.#methods.get(name) ?? []);
    }
    const binding = this.binding(node);
    if (!binding?.value || seen.has(binding)) return [];
    return this.#held(binding.value, seen.add(binding));
  }

  /** The nodes that run as part of `root`: inline callbacks are entered; named functions and dead code are not. */
  nodesIn(root: t.Node, nodes: t.Node[] = []): t.Node[] {
    nodes.push(root);
    for (const child of liveChildren(root))
      if (this.#routineAt.get(child)?.name === undefined) this.nodesIn(child, nodes);
    return nodes;
  }

  body(routine: Routine): t.Node[] {
    const nodes = this.#bodies.get(routine) ?? this.nodesIn(routine.node.body);
    this.#bodies.set(routine, nodes);
    return nodes;
  }

  /** A function, and every function that it leads to. */
  reach(start: Routine): Set<Routine> {
    const reached = new Set([start]);
    for (const routine of reached) {
      const leads = this.#leads.get(routine) ?? [...new Set(this.body(routine).flatMap((node) => this.meant(node)))];
      this.#leads.set(routine, leads);
      for (const next of leads) reached.add(next);
    }
    return reached;
  }

  /** The functions that a declared value stands for: itself, a class's constructor, or those in a table. */
  #held(value: t.Node, seen: Set<Binding>): Routine[] {
    const node = bare(value);
    const routine = this.#routineAt.get(node);
    if (routine) return [routine];
    if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
      return node.body.body.flatMap((member) =>
        "kind" in member && member.kind === "constructor" ? this.#held(member, seen) : [],
      );
    }
    if (node.type === "ArrayExpression" || node.type === "ObjectExpression") {
      return childrenOf(node).flatMap((item) => this.#held(item.type === "ObjectProperty" ? item.value : item, seen));
    }
    return seen.size < 50 && (node.type === "Identifier" || isMember(node)) ? this.meant(node, seen) : [];
  }

  /** A name that no file declares may be one that a given file provides. */
  #resolve(name: string, declaration: Declaration | undefined): Binding | undefined {
    if (!declaration) return this.#exported(name, true);
    return (declaration.imported && this.#exported(declaration.imported)) || this.#bindingOf(declaration);
  }

  #exported(name: string, givenOnly: boolean = false): Binding | undefined {
    const files = this.files.filter(({ given }) => given || !givenOnly);
    const declarations = files.map((file) => this.#scopes.get(file)?.lookUp(name));
    const own = declarations.find((declaration) => declaration && !declaration.imported);
    return own && this.#bindingOf(own);
  }

  #bindingOf(declaration: Declaration): Binding {
    const { owner } = declaration;
    const binding = this.#bindings.get(declaration) ?? { ...declaration, owner: owner && this.#routineAt.get(owner) };
    this.#bindings.set(declaration, binding);
    return binding;
  }

  #addRoutine(node: t.Function, file: LinkedFile, above: t.Node[], outer: Routine | undefined): Routine {
    const parent = above.findLast((ancestor) => bare(ancestor) === ancestor);
    const member = [node, parent].find((candidate) => candidate && "key" in candidate) as Member | undefined;
    // A method of an object that is written in a call's arguments is a callback.
    const isCallback = member && isCall(above.findLast((ancestor) => !/^Object/.test(ancestor.type)));
    const name = isCallback ? undefined : nameOf(node, parent, member);
    const routine: Routine = {
      name,
      node,
      file,
      outer,
      method: member !== undefined,
      holder: member ?? statementOf(node, above),
    };
    this.routines.push(routine);
    this.#routineAt.set(node, routine);
    const isAssignedToMember = parent?.type === "AssignmentExpression" && isMember(parent.left);
    if (name && (member || isAssignedToMember)) appendTo(this.#methods, name, routine);
    return routine;
  }

  #collect(file: LinkedFile, node: t.Node, above: t.Node[], owner: Routine | undefined): void {
    if ("declare" in node && node.declare) return;
    const inner = isFunction(node) ? this.#addRoutine(node, file, above, owner) : owner;
    above.push(node);
    for (const child of childrenOf(node)) this.#collect(file, child, above, inner);
    above.pop();
  }
}
