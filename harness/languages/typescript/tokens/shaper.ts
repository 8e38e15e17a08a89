// Turns a syntax tree into shapes. Types, declarations' keywords, names and kinds of loop are lost on the way.

import type * as t from "@babel/types";
import { bare, childrenOf, dottedName, isCall, isFunction, isMember, keyName } from "../compile/syntax.js";
import { choice } from "./branches.js";
import { assignment, binary, inOrder, joined, negated } from "./operators.js";
import { constantAt, nameAt, reshaped, type Shape, shapeAt, type Variable } from "./shape.js";
import { type Names, namesIn } from "./variables.js";

const PRINTS = /^(console\.(log|info)|process\.stdout\.write)$/;
const NOT_CODE = /^(Import|ExportAll|Empty|Debugger|TS(Interface|TypeAlias|DeclareFunction|Import))/;

export class Shaper {
  /** The body of each function that has a name. Nothing is left in its place. */
  readonly functions: Shape[] = [];
  readonly #names: Names;
  readonly #constants = new Map<Variable, Shape | undefined>();

  constructor(file: t.File) {
    this.#names = namesIn(file);
  }

  block(node: t.Node, ...statements: (t.Node | null | undefined)[]): Shape {
    return shapeAt(node, "block", ...statements.flatMap((statement) => (statement ? this.#statements(statement) : [])));
  }

  #statements(node: t.Node): Shape[] {
    if (NOT_CODE.test(node.type)) return [];
    switch (node.type) {
      case "BlockStatement":
      case "ClassBody":
        return node.body.flatMap((statement) => this.#statements(statement));
      case "ExportNamedDeclaration":
      case "ExportDefaultDeclaration":
        return node.declaration ? this.#statements(node.declaration) : [];
      case "ClassDeclaration":
      case "LabeledStatement":
        return this.#statements(node.body);
      case "FunctionDeclaration":
      case "ClassMethod":
      case "ClassPrivateMethod":
        return this.#setAside(node);
      case "VariableDeclaration":
        return node.declarations.flatMap((declarator) => this.#declared(declarator));
      case "ExpressionStatement":
        return [this.#expression(node.expression)];
      case "IfStatement": {
        const ways = [this.block(node.consequent, node.consequent), this.block(node.alternate ?? node, node.alternate)];
        return [shapeAt(node, "if", this.#expression(node.test), ...ways)];
      }
      case "SwitchStatement":
        return this.#switch(node);
      case "ForStatement":
        return [...this.block(node, node.init).parts, this.#loop(node, node.test, node.body, node.update)];
      case "WhileStatement":
        return [this.#loop(node, node.test, node.body)];
      case "DoWhileStatement":
        return [this.#loopWithTestLast(node)];
      case "ForOfStatement":
      case "ForInStatement":
        return [shapeAt(node, "for each", this.#expression(node.right), this.block(node.body, node.body))];
      case "TryStatement":
        return [
          shapeAt(node, "try", ...[node.block, node.handler?.body, node.finalizer].map((own) => this.block(node, own))),
        ];
      case "ReturnStatement":
      case "ThrowStatement":
        return [shapeAt(node, node.type === "ReturnStatement" ? "return" : "throw", ...this.#each(childrenOf(node)))];
      case "BreakStatement":
      case "ContinueStatement":
        return [shapeAt(node, node.type === "BreakStatement" ? "break" : "continue")];
      default:
        return [this.#expression(node)];
    }
  }

  #declared(node: t.VariableDeclarator): Shape[] {
    const value = node.init && bare(node.init);
    if (!value || this.#constantOf(node.id)) return [];
    if (isFunction(value)) return this.#setAside(value);
    return [shapeAt(node, "=", this.#expression(node.id), this.#expression(value))];
  }

  #loop(node: t.Node, test: t.Node | null | undefined, ...body: (t.Node | null | undefined)[]): Shape {
    const at = shapeAt(node, "while");
    return reshaped(at, "while", test ? this.#expression(test) : constantAt(at, true), this.block(node, ...body));
  }

  #loopWithTestLast(node: t.DoWhileStatement): Shape {
    const [at, test] = [shapeAt(node, "while"), this.#expression(node.test)];
    const leave = reshaped(test, "if", test, reshaped(test, "block"), reshaped(test, "block", reshaped(test, "break")));
    const body = reshaped(at, "block", ...this.#statements(node.body), leave);
    return reshaped(at, "while", constantAt(at, true), body);
  }

  /** A `switch` is a chain of `if`s. Cases with nothing between them are one test. */
  #switch(node: t.SwitchStatement): Shape[] {
    const subject = this.#expression(node.discriminant);
    const ways: { test?: Shape; body: Shape }[] = [];
    let test: Shape | undefined;
    for (const own of node.cases) {
      const at = shapeAt(own, "case");
      const match = own.test ? binary(at, "==", { ...subject, line: at.line }, this.#expression(own.test)) : undefined;
      test = test && match ? binary(at, "||", test, match) : match;
      if (own.consequent.length === 0) continue;
      const body = this.block(own, ...own.consequent);
      if (body.parts.at(-1)?.kind === "break") body.parts.pop();
      ways.push({ test, body });
      test = undefined;
    }
    const chain = ways.reduceRight(
      (rest, way) =>
        way.test ? reshaped(way.test, "block", reshaped(way.test, "if", way.test, way.body, rest)) : way.body,
      this.block(node),
    );
    return chain.parts;
  }

  #function(node: t.Function): Shape {
    const { body } = node;
    if (body.type === "BlockStatement") return shapeAt(node, "function", this.block(node, body));
    return shapeAt(node, "function", shapeAt(node, "block", shapeAt(body, "return", this.#expression(body))));
  }

  #setAside(node: t.Function): [] {
    this.functions.push(this.#function(node));
    return [];
  }

  /** A name for a plain value that never changes is read as that value. */
  #constantOf(node: t.Node): Shape | undefined {
    const variable = this.#names.variables.get(node);
    if (!variable?.initial || variable.isReassigned) return undefined;
    if (!this.#constants.has(variable)) {
      // This stops a name that is declared in terms of itself.
      this.#constants.set(variable, undefined);
      const isPlain = /Literal$|^(Identifier|(Binary|Unary)Expression)$/.test(variable.initial.type);
      const shape = isPlain ? this.#expression(variable.initial) : undefined;
      if (shape?.value !== undefined) this.#constants.set(variable, shape);
    }
    return this.#constants.get(variable);
  }

  #name(node: t.Identifier): Shape {
    const [variable, at] = [this.#names.variables.get(node), shapeAt(node, node.name)];
    const constant = this.#constantOf(node);
    if (constant) return constantAt(at, constant.value);
    if (!variable) return at;
    return variable.imported ? reshaped(at, variable.imported) : nameAt(at, variable);
  }

  #key(key: t.Node, isComputed: boolean): Shape {
    const name = keyName(key, isComputed);
    if (name === undefined) return this.#expression(key);
    return shapeAt(key, this.#names.ownKeys.has(name) ? "property" : `.${name}`);
  }

  #call(node: t.CallExpression | t.OptionalCallExpression): Shape {
    const at = shapeAt(node, "call");
    const values = this.#each(node.arguments);
    const name = dottedName(node.callee) ?? "";
    if (PRINTS.test(name)) return reshaped(at, "print", joined(at, values));
    if (name === "String" && values[0]) return values[0];
    const callee = this.#expression(node.callee);
    if (callee.variable?.kind === "function") return reshaped(at, "call", callee, ...inOrder(values));
    const [owner, key] = callee.kind === "." ? callee.parts : [];
    return owner && key?.kind === ".toString" ? owner : reshaped(at, "call", callee, ...values);
  }

  #each(nodes: readonly t.Node[]): Shape[] {
    return nodes.map((node) => this.#expression(node));
  }

  #expression(written: t.Node): Shape {
    const node = bare(written);
    const at = shapeAt(node, node.type);
    if (isFunction(node)) return this.#function(node);
    if (isCall(node)) return this.#call(node);
    if (isMember(node))
      return reshaped(at, ".", this.#expression(node.object), this.#key(node.property, node.computed));
    switch (node.type) {
      case "Identifier":
        return this.#name(node);
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return constantAt(at, node.value);
      case "TemplateLiteral": {
        const values = this.#each(node.expressions);
        const texts = node.quasis.map((quasi) => constantAt(shapeAt(quasi, "text"), quasi.value.cooked ?? ""));
        return joined(
          at,
          texts.flatMap((text, place) => [text, ...values.slice(place, place + 1)]),
        );
      }
      case "BinaryExpression":
      case "LogicalExpression":
        return binary(at, node.operator, this.#expression(node.left), this.#expression(node.right));
      case "UnaryExpression": {
        const inner = this.#expression(node.argument);
        if (node.operator === "-" && typeof inner.value === "number") return constantAt(at, -inner.value);
        return node.operator === "!" ? negated(inner) : reshaped(at, node.operator, inner);
      }
      case "UpdateExpression":
        return reshaped(at, `${node.operator[0]}=`, this.#expression(node.argument), constantAt(at, 1));
      case "AssignmentExpression":
        return assignment(at, node.operator, this.#expression(node.left), this.#expression(node.right));
      case "ConditionalExpression":
        return choice(
          "?",
          this.#expression(node.test),
          this.#expression(node.consequent),
          this.#expression(node.alternate),
        );
      case "ObjectProperty":
      case "ClassProperty":
        return reshaped(at, ":", this.#key(node.key, node.computed), ...this.#each(node.value ? [node.value] : []));
      case "AwaitExpression":
      case "NewExpression":
        return reshaped(at, node.type === "NewExpression" ? "new" : "await", ...this.#each(childrenOf(node)));
      default:
        return { ...at, parts: this.#each(childrenOf(node)) };
    }
  }
}
