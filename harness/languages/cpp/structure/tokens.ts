// A C++ file as tokens, for comparing it with other students' files.
import type { CodeToken, FileTokens } from "../../source-tokens.js";
import { parsedFile } from "../outline.js";
import { commentsOf } from "../syntax/comments.js";
import { calledName, type Node, testOf, withoutBrackets } from "../syntax/node.js";
import type { Parse } from "../syntax/parser.js";
import { isMarked, variablesOf } from "../syntax/variables.js";
import { isCompiled, type ParsedFile, routinesIn } from "./routines.js";

/** `a > b` is written as `b < a`. */
const MIRRORS: Record<string, string> = { ">": "<", ">=": "<=" };
const LEFT_OUT =
  /^(preproc_(include|(function_)?def|call)|(using|alias)_declaration|namespace_alias_definition|function_definition|type_\w+|\w+_type)$/;

/** Writes code in a form that other names, types, braces and kinds of loop do not change. */
class TokenWriter {
  readonly #tokens: CodeToken[] = [];
  /** The student's own names, which are all written alike. */
  readonly #ownNames: Set<string>;
  /** A constant is written as its value. */
  readonly #constants: Map<string, Node>;
  readonly #timesNamed = new Map<string, number>();

  constructor(file: ParsedFile) {
    const nodes = file.root.all(isCompiled);
    const variables = nodes.flatMap(variablesOf);
    this.#ownNames = new Set([...variables, ...routinesIn(file)].map(({ name }) => name));
    this.#constants = new Map(
      variables.flatMap(({ name, value, declaration }) =>
        value?.type.endsWith("_literal") && isMarked(declaration, /^const/) ? [[name, value]] : [],
      ),
    );
    for (const { text } of nodes.filter(({ type }) => type.endsWith("identifier")))
      this.#timesNamed.set(text, (this.#timesNamed.get(text) ?? 0) + 1);
  }

  stretchOf(node: Node): CodeToken[] {
    this.#write(node);
    return this.#tokens.splice(0);
  }

  /** Adds a word at a node's line, and then the tokens of some parts. */
  #add({ line }: Node, text: string, ...parts: (Node | undefined)[]): void {
    this.#tokens.push({ text, line });
    for (const part of parts) this.#write(part);
  }

  #write(given: Node | undefined): void {
    if (!given || LEFT_OUT.test(given.type) || !isCompiled(given)) return;
    const node = withoutBrackets(given);
    if (node.type.endsWith("_statement") || node.type === "for_range_loop") this.#writeStatement(node);
    else if (node.type === "declaration") this.#writeDeclaration(node);
    else if (node.operator && node.type !== "field_expression") this.#writeOperation(node);
    else if (node.type === "qualified_identifier") this.#write(node.child("name"));
    else if (node.type.endsWith("identifier")) this.#writeName(node);
    else if (node.type.endsWith("_literal")) this.#writeValue(node, node);
    else if (node.type === "true" || node.type === "false") this.#add(node, "yes or no");
    else if (calledName(node)) this.#add(node, "call", ...node.children);
    else for (const child of node.children) this.#write(child);
  }

  #writeValue({ line }: Node, { type, text }: Node): void {
    const isText = type !== "number_literal";
    this.#tokens.push({ text: isText ? text.slice(1, -1) : text, line, isText });
  }

  #writeName(node: Node): void {
    const value = this.#constants.get(node.text);
    if (value) this.#writeValue(node, value);
    else if (node.text === "endl") this.#tokens.push({ text: "\\n", line: node.line, isText: true });
    else this.#add(node, this.#ownNames.has(node.text) ? "name" : node.text);
  }

  /** A variable that is given a value is written as an assignment. One that is never used is padding. */
  #writeDeclaration(node: Node): void {
    for (const { name, nameNode, value } of variablesOf(node)) {
      const isUsed = (this.#timesNamed.get(name) ?? 0) > 1;
      if (value && isUsed && !this.#constants.has(name)) this.#add(node, "=", nameNode, value);
    }
  }

  #writeOperation(node: Node): void {
    const { operator, children } = node;
    const [left, right] = children;
    const mirror = MIRRORS[operator];
    const sum = operator === "=" && right ? withoutBrackets(right) : undefined;
    if (mirror) this.#add(node, mirror, right, left);
    else if (sum?.type === "binary_expression" && sum.child("left")?.text === left?.text)
      this.#add(node, `${sum.operator}=`, left, sum.child("right"));
    else if (node.type === "update_expression") {
      this.#add(node, `${operator[0]}=`, left);
      this.#add(node, "1");
    } else this.#add(node, operator, ...children);
  }

  #writeStatement(node: Node): void {
    const word = node.type.replace(/_.*/, "");
    if (word === "compound" || word === "expression") {
      for (const child of node.children) this.#write(child);
    } else if (/^(for|while|do)$/.test(word)) {
      this.#write(node.child("initializer"));
      this.#add(node, "loop", testOf(node) ?? node.child("right"), node.child("body"), node.child("update"));
      this.#add(node, "end");
    } else if (word === "if") {
      this.#add(node, "if", testOf(node), node.child("consequence"));
      this.#add(node, "end", node.child("alternative"));
    } else this.#add(node, word === "return" && node.children.length === 0 ? "break" : word, ...node.children);
  }
}

export function tokensOf(path: string, text: string, parse: Parse): FileTokens | undefined {
  const file = parsedFile({ path, text, given: false, includes: [], isUnit: true }, parse);
  if (!file) return undefined;
  const writer = new TokenWriter(file);
  const functions = routinesIn(file).filter(({ node }) => node.type === "function_definition");
  const lines = commentsOf(text, file).flatMap((comment) => comment.lines);
  return {
    stretches: [file.root, ...functions.map(({ body }) => body)].map((node) => writer.stretchOf(node)),
    comments: lines.flatMap((line) => (line.isDirective ? [] : line.text)),
  };
}
