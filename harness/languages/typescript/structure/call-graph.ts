import type * as t from "@babel/types";
import type { LinkedFile } from "../compile/sources.js";
import { bare, childrenOf, isCall, isFunction, isMember, keyName, lastName } from "../compile/syntax.js";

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

/** A declared name. Blocks share the scope of their function. */
export interface Binding {
  name: string;
  owner?: Routine;
  parameter?: boolean;
  /** What it is declared as: a function, a class or an initial value. */
  value?: t.Node;
  /** For an import, the name in the other file. */
  imported?: string;
}

function namesIn(pattern: t.Node): t.Identifier[] {
  if (pattern.type === "Identifier") return [pattern];
  if (pattern.type === "AssignmentPattern") return namesIn(pattern.left);
  return pattern.type === "ObjectProperty" ? namesIn(pattern.value) : childrenOf(pattern).flatMap(namesIn);
}

/** Whether an identifier is used as a value here, rather than declared or used as a key. */
function isUse(node: t.Node, parent: t.Node | undefined): boolean {
  if (!parent || /^(Import|Labeled|Break|Continue|TSInterface|TSTypeAlias)/.test(parent.type)) return false;
  if (isMember(parent)) return parent.object === node || parent.computed;
  if ("key" in parent && parent.key === node) return "computed" in parent && Boolean(parent.computed);
  return !("id" in parent && parent.id === node);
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

/** Which functions a program has, what each name refers to, and which function leads to which. */
export class CallGraph {
  readonly routines: Routine[] = [];
  readonly #routineAt = new Map<t.Node, Routine>();
  readonly #scopes = new Map<Routine | LinkedFile, Map<string, Binding>>();
  readonly #uses = new Map<t.Node, { file: LinkedFile; owner?: Routine }>();
  readonly #methods = new Map<string, Routine[]>();
  readonly #bodies = new Map<Routine, t.Node[]>();
  readonly #leads = new Map<Routine, Routine[]>();

  constructor(readonly files: readonly LinkedFile[]) {
    for (const file of files) this.#collect(file, file.ast.program, [], undefined);
  }

  routineAt(node: t.Node): Routine | undefined {
    return this.#routineAt.get(node);
  }

  /** The function that a name means at the top level of a file. */
  named(file: LinkedFile, name: string): Routine | undefined {
    const value = this.#lookUp(name, file, undefined)?.value;
    return (
      (value && this.#routineAt.get(bare(value))) ??
      this.routines.find((candidate) => candidate.name === name && !candidate.outer && !candidate.method)
    );
  }

  /** What an identifier refers to, through any import. */
  binding(node: t.Node): Binding | undefined {
    const use = this.#uses.get(node);
    return use && node.type === "Identifier" ? this.#lookUp(node.name, use.file, use.owner) : undefined;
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

  #lookUp(name: string, file: LinkedFile, owner: Routine | undefined): Binding | undefined {
    const found = this.#scopes.get(owner ?? file)?.get(name);
    if (!found) return owner ? this.#lookUp(name, file, owner.outer) : this.#exported(name, true);
    return (found.imported && this.#exported(found.imported)) || found;
  }

  #exported(name: string, givenOnly: boolean = false): Binding | undefined {
    const bindings = this.files.map((file) =>
      file.given || !givenOnly ? this.#scopes.get(file)?.get(name) : undefined,
    );
    return bindings.find((binding) => binding && !binding.imported);
  }

  #declare(scope: Routine | LinkedFile, binding: Binding): void {
    const names = this.#scopes.get(scope) ?? new Map<string, Binding>();
    this.#scopes.set(scope, names);
    if (!names.has(binding.name) || isFunction(binding.value)) names.set(binding.name, binding);
  }

  #declareAll(node: t.Node, file: LinkedFile, owner: Routine | undefined): void {
    const declare = (name: string, rest: Partial<Binding>): void =>
      this.#declare(owner ?? file, { name, owner, ...rest });
    const ownImport = (from: t.Node): boolean =>
      file.imports.some((candidate) => candidate.node === from && candidate.target !== undefined);
    if (node.type === "VariableDeclarator") {
      const required = node.init && isCall(node.init) && ownImport(node.init);
      for (const { name } of namesIn(node.id)) {
        const whole = node.id.type === "Identifier";
        declare(name, required ? { imported: whole ? "*" : name } : { value: (whole && node.init) || undefined });
      }
    } else if ((node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") && node.id) {
      declare(node.id.name, { value: node });
    } else if (node.type === "TSEnumDeclaration" || node.type === "TSImportEqualsDeclaration") {
      declare(node.id.name, {});
    } else if (node.type === "CatchClause" && node.param) {
      for (const { name } of namesIn(node.param)) declare(name, {});
    } else if (node.type === "ImportDeclaration") {
      for (const specifier of node.specifiers) {
        const name = specifier.type === "ImportSpecifier" ? keyName(specifier.imported, false) : specifier.local.name;
        declare(
          specifier.local.name,
          ownImport(node) ? { imported: specifier.type === "ImportNamespaceSpecifier" ? "*" : name } : {},
        );
      }
    }
  }

  #addRoutine(node: t.Function, file: LinkedFile, above: t.Node[], outer: Routine | undefined): Routine {
    const parent = above.findLast((ancestor) => bare(ancestor) === ancestor);
    const member = "key" in node ? node : parent && "key" in parent ? parent : undefined;
    let name = member ? keyName(member.key as t.Node, "computed" in member && Boolean(member.computed)) : undefined;
    if (node.type === "FunctionDeclaration") name = node.id?.name;
    else if (parent?.type === "VariableDeclarator") name = lastName(parent.id);
    // `button.onclick = () => …` is an inline callback; `exports.game = () => …` names a function.
    else if (parent?.type === "AssignmentExpression" && !/^on[a-z]+$/.test(lastName(parent.left) ?? ""))
      name = lastName(parent.left);
    const inArguments = member !== undefined && isCall(above.findLast((ancestor) => !/^Object/.test(ancestor.type)));
    const statement = [...above, node].findLast((ancestor) => /(Statement|Declaration)$/.test(ancestor.type)) ?? node;
    const exported = above.findLast(
      (ancestor) =>
        ancestor.type.startsWith("Export") && "declaration" in ancestor && ancestor.declaration === statement,
    );
    const routine: Routine = {
      name: inArguments ? undefined : name,
      node,
      file,
      outer,
      method: member !== undefined,
      holder: member ?? exported ?? statement,
    };
    this.routines.push(routine);
    this.#routineAt.set(node, routine);
    const assigned = parent?.type === "AssignmentExpression" ? this.binding(parent.left) : undefined;
    if (assigned) assigned.value ??= node;
    const assignedToMember = parent?.type === "AssignmentExpression" && isMember(parent.left);
    if (routine.name && (member || assignedToMember))
      this.#methods.set(routine.name, [...(this.#methods.get(routine.name) ?? []), routine]);
    for (const declared of node.params.flatMap(namesIn))
      this.#declare(routine, { name: declared.name, owner: routine, parameter: true });
    return routine;
  }

  #collect(file: LinkedFile, node: t.Node, above: t.Node[], owner: Routine | undefined): void {
    // `declare let count` makes no variable.
    if ("declare" in node && node.declare) return;
    this.#declareAll(node, file, owner);
    if (node.type === "Identifier" && isUse(node, above.at(-1))) this.#uses.set(node, { file, owner });
    const inner = isFunction(node) ? this.#addRoutine(node, file, above, owner) : owner;
    above.push(node);
    for (const child of childrenOf(node)) this.#collect(file, child, above, inner);
    above.pop();
  }
}
