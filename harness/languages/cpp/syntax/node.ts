// A syntax tree as plain objects. The parser's own lives in WebAssembly memory, which nothing frees for us.
import type { Place } from "../../../transcript/events.js";

export interface Position {
  start: number;
  end: number;
  line: number;
  column: number;
}

export class Node implements Position {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
  /** Without keywords, signs and comments. */
  readonly children: Node[] = [];
  /** Such as `+=`, where it has one. */
  operator = "";

  constructor(
    /** As tree-sitter's grammar for C++ names it. */
    readonly type: string,
    /** What it is to its parent, such as "condition". */
    readonly role: string | undefined,
    readonly parent: Node | undefined,
    position: Position,
    private readonly source: string,
  ) {
    this.start = position.start;
    this.end = position.end;
    this.line = position.line;
    this.column = position.column;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get lastLine(): number {
    return this.line + this.text.split("\n").length - 1;
  }

  child(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  childrenAs(role: string): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The nearest node round this one that is of such a type. */
  inside(types: RegExp): Node | undefined {
    let outer = this.parent;
    while (outer && !types.test(outer.type)) outer = outer.parent;
    return outer;
  }

  /** This node and all below it, in the order of the text. `enters` can leave a node out, with all that it holds. */
  all(enters: (node: Node) => boolean = () => true): Node[] {
    const found: Node[] = [];
    const waiting: Node[] = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      found.push(node);
      for (const child of node.children.toReversed()) if (enters(child)) waiting.push(child);
    }
    return found;
  }
}

export interface Tree {
  root: Node;
  comments: Position[];
  /** The parser knows nothing of macros, so only the compiler can say whether these are real. */
  hasErrors: boolean;
}

export function placeOf({ path }: { path: string }, { line, column }: Position): Place {
  return { file: path, line, column };
}

export const LOOP = /^(for_statement|for_range_loop|while_statement|do_statement)$/;
export const FUNCTION = /^(function_definition|lambda_expression)$/;
export const WORKED_OUT_BY_COMPILER =
  /^(sizeof_expression|decltype|template_argument_list|array_declarator|enumerator|static_assert_declaration)$/;
export const CLASS = /^(class|struct)_specifier$/;

export function withoutBrackets(node: Node): Node {
  const [inner] = node.children;
  return node.type === "parenthesized_expression" && inner ? withoutBrackets(inner) : node;
}

/** The last part of a name: `max` of `std::max<int>`, and `size` of `list.size`. */
export function lastName(node: Node | undefined): string | undefined {
  if (!node || (node.type.endsWith("identifier") && node.children.length === 0)) return node?.text;
  if (/^(destructor|operator)_name$/.test(node.type)) return node.text;
  const isCompound = /^(qualified_identifier|template_(function|method|type)|field_expression)$/.test(node.type);
  return isCompound ? lastName(node.child("name") ?? node.child("field")) : undefined;
}

/** The name that a node calls, if it is a call. */
export function calledName(node: Node): string | undefined {
  return node.type === "call_expression" ? lastName(node.child("function")) : undefined;
}

/** The variable that `a`, `a[i].b` or `*a` is part of. */
export function rootOf(node: Node): Node {
  const bare = withoutBrackets(node);
  const whole = /^(subscript|field|pointer)_expression$/.test(bare.type) ? bare.child("argument") : undefined;
  return whole ? rootOf(whole) : bare;
}

/** What an `if`, a loop or a `switch` decides by. Undefined when there is none, or it declares a variable. */
export function testOf(statement: Node): Node | undefined {
  const condition = statement.child("condition");
  const test = condition?.type === "condition_clause" ? condition.child("value") : condition;
  if (statement.type === "do_statement") return test?.children[0];
  return test?.type === "declaration" ? undefined : test;
}
