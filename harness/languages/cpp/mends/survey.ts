// A student's code as the changes need to know it: its nodes, its variables, and roughly what type each value has.

import type { Outline } from "../outline.js";
import { CallGraph } from "../structure/call-graph.js";
import type { ParsedFile, Routine } from "../structure/routines.js";
import { isCompiled } from "../structure/routines.js";
import { liveCodeOf } from "../structure/uses.js";
import { calledName, FUNCTION, Node, rootOf, withoutBrackets } from "../syntax/node.js";
import type { Variable } from "../syntax/variables.js";
import { isWrappedIn, variablesOf } from "../syntax/variables.js";

export type Kind = "whole" | "fraction" | "letter" | "bool" | "text" | "other";

const COMPARISON = /^([<>]=?|[=!]=)$/;
const GIVES_WHOLE = /^(size|length|strlen|abs|rand|random|atoi|stoi|getchar)$/;
const GIVES_FRACTION = /^(sqrt|pow|fabs|floor|ceil|round|atof|stod)$/;

export function isComparison({ type, operator }: Node): boolean {
  return type === "binary_expression" && COMPARISON.test(operator);
}

export function isNumber(kind: Kind): boolean {
  return kind === "whole" || kind === "fraction";
}

/** That of one item, for an array or a vector. */
export function kindOfType(written: string = ""): Kind {
  const type = written.replace(/^(?:std::)?vector\s*<(.*)>$/, "$1");
  if (/\b(float|double)\b/.test(type)) return "fraction";
  if (/\b(char)\b/.test(type)) return "letter";
  if (/\b(int|long|short|unsigned|size_t)\b/.test(type)) return "whole";
  return type === "bool" ? "bool" : /\bstring\b/.test(type) ? "text" : "other";
}

export function isList(variable: Variable): boolean {
  return (
    isWrappedIn(variable, "array") ||
    isWrappedIn(variable, "pointer") ||
    /vector/.test(variable.declaration.child("type")?.text ?? "")
  );
}

export function kindOfVariable(variable: Variable): Kind {
  return isList(variable) ? "other" : kindOfType(variable.declaration.child("type")?.text);
}

export class Survey {
  /** Every node in the student's functions that the cases can reach. */
  readonly nodes: Node[];
  readonly routines: Routine[];
  readonly variables: Variable[];
  readonly #files: Map<Node, ParsedFile>;

  constructor(readonly outline: Outline) {
    const live = liveCodeOf(outline, new CallGraph(outline.routines)).filter(({ routine }) => routine !== undefined);
    this.nodes = live
      .map(({ node }) => node)
      .filter((node) => !node.inside(/^(ERROR|preproc_def|static_assert_declaration)$/));
    this.routines = [...new Set(live.flatMap(({ routine }) => routine ?? []))];
    this.variables = outline.files.flatMap(({ root }) => root.all(isCompiled).flatMap(variablesOf));
    this.#files = new Map(outline.files.map((file) => [file.root, file]));
  }

  fileOf(node: Node): ParsedFile {
    return this.#files.get(node.inside(/^translation_unit$/) ?? node) as ParsedFile;
  }

  routineOf(node: Node): Routine | undefined {
    const home = node.inside(/^function_definition$/);
    return this.routines.find((routine) => routine.node === home);
  }

  ofType(types: RegExp): Node[] {
    return this.nodes.filter(({ type }) => types.test(type));
  }

  /** The variables that can be named at a place in a node, the nearest first. */
  variablesAt(node: Node, offset: number = node.start): Variable[] {
    const isMember = this.routineOf(node)?.isMember;
    const isVisible = ({ scope, declaration, declarator }: Variable): boolean => {
      if (scope === "member") return isMember === true;
      if (this.fileOf(declaration) !== this.fileOf(node)) return scope === "global";
      const owner =
        scope === "parameter"
          ? declaration.inside(FUNCTION)
          : declaration.type === "for_range_loop"
            ? declaration
            : declaration.parent;
      return owner !== undefined && declarator.end <= offset && offset < owner.end;
    };
    const visible = this.variables.filter(isVisible).reverse();
    return visible.filter((variable, place) => visible.findIndex(({ name }) => name === variable.name) === place);
  }

  variableOf(node: Node): Variable | undefined {
    const isOwnMember = node.type === "field_expression";
    if (isOwnMember)
      return this.variables.find(({ scope, name }) => scope === "member" && name === node.child("field")?.text);
    return node.type === "identifier" ? this.variablesAt(node).find(({ name }) => name === node.text) : undefined;
  }

  kindOf(given: Node | undefined): Kind {
    const node = given && withoutBrackets(given);
    const variable = node && this.variableOf(node);
    if (!node || variable) return variable ? kindOfVariable(variable) : "other";
    switch (node.type) {
      case "number_literal":
        return /^[-+]?(0x[\da-f]+|\d+)[ul]*$/i.test(node.text) ? "whole" : "fraction";
      case "char_literal":
        return "letter";
      case "true":
      case "false":
        return "bool";
      case "cast_expression":
        return kindOfType(node.child("type")?.text);
      case "subscript_expression":
      case "pointer_expression":
        return node.operator === "&" ? "other" : this.#kindOfItem(node);
      case "call_expression":
        return this.#kindOfCall(node);
      case "conditional_expression":
        return this.kindOf(node.child("consequence"));
      case "identifier":
        return this.kindOf(this.#macroValue(node.text));
      default:
        return this.#kindOfOperation(node);
    }
  }

  #macroValue(name: string): Node | undefined {
    const definitions = this.outline.files.flatMap(({ root }) =>
      root.children.filter(({ type }) => type === "preproc_def"),
    );
    const value = definitions.find((definition) => definition.child("name")?.text === name)?.child("value");
    const isPlain = value && /^-?[\d.]+\s*$/.test(value.text);
    return isPlain
      ? new Node(
          "number_literal",
          undefined,
          undefined,
          { ...value, start: 0, end: value.text.trim().length },
          value.text,
        )
      : undefined;
  }

  #kindOfItem(node: Node): Kind {
    const kind = kindOfType(this.variableOf(rootOf(node))?.declaration.child("type")?.text);
    const whole = this.variableOf(node.child("argument") ?? node);
    return kind === "text" && whole && !isList(whole) ? "letter" : kind;
  }

  #kindOfCall(call: Node): Kind {
    const name = calledName(call) ?? "";
    const own = this.outline.routines.find((routine) => routine.name === name);
    if (own) return own.returnsAddress ? "other" : kindOfType(own.node.child("type")?.text);
    if (name === "static_cast") return kindOfType(call.child("function")?.child("arguments")?.text);
    return GIVES_WHOLE.test(name)
      ? "whole"
      : GIVES_FRACTION.test(name)
        ? "fraction"
        : kindOfType(call.child("function")?.text);
  }

  #kindOfOperation(node: Node): Kind {
    if (isComparison(node) || /^(&&|\|\||!)$/.test(node.operator)) return "bool";
    if (!/^(binary|unary|update|assignment)_expression$/.test(node.type) || /^(<<|>>)$/.test(node.operator))
      return "other";
    const kinds = node.children.map((child) => this.kindOf(child));
    if (node.type === "assignment_expression") return kinds[0] ?? "other";
    return (["other", "text", "fraction"] as const).find((kind) => kinds.includes(kind)) ?? "whole";
  }
}
