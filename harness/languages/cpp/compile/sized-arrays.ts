// An array whose size is a variable, as in `int counts[n] = {0}`. g++ lets it have first values, and clang++ does not.
import type { Outline } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import type { Node } from "../syntax/node.js";
import { hasNumberType, isMarked, isWrappedIn, type Variable, variablesOf } from "../syntax/variables.js";
import type { Changes } from "./changes.js";

const NOTHING = /^(0(\.0*)?f?|false|NULL|nullptr|'\\0'|"")$/;

/** The names that have a value only when the program runs. */
export function changingNames({ files }: Outline): Set<string> {
  const variables = files.flatMap(({ root }) => root.all().flatMap(variablesOf));
  const changing = new Set<string>();
  for (const { name, declaration, scope, value } of variables) {
    const isConstant =
      isMarked(declaration, /^const/) && scope !== "parameter" && !(value && changesIn(value, changing));
    if (!isConstant) changing.add(name);
  }
  return changing;
}

function changesIn(node: Node, changing: ReadonlySet<string>): boolean {
  const parts = node.all(({ type }) => type !== "sizeof_expression");
  return parts.some(({ type, text }) => type === "call_expression" || (type === "identifier" && changing.has(text)));
}

export function dimensionsOf({ wrappers }: Variable): Node[] {
  return wrappers.filter(({ type }) => type === "array_declarator");
}

export function isSizedByVariable(variable: Variable, changing: ReadonlySet<string>): boolean {
  const sizes = dimensionsOf(variable).flatMap((dimension) => dimension.child("size") ?? []);
  return variable.scope === "local" && sizes.some((size) => changesIn(size, changing));
}

function isNothing(value: Node): boolean {
  return value.type === "initializer_list" ? value.children.every(isNothing) : NOTHING.test(value.text);
}

function settingsOf(target: string, value: Node): string {
  if (isNothing(value)) return "";
  if (value.type === "initializer_list")
    return value.children.map((item, place) => settingsOf(`${target}[${place}]`, item)).join("");
  return `${target} = ${value.text.replace(/\s*\n\s*/g, " ")};`;
}

/** Declares each such array with no values, and then sets them. */
export function fillSizedArrays(file: ParsedFile, outline: Outline, changes: Changes): void {
  const changing = changingNames(outline);
  for (const variable of file.root.all().flatMap(variablesOf)) {
    const { name, value, declaration, declarator } = variable;
    const named = declarator.child("declarator");
    if (!value || !named || !isSizedByVariable(variable, changing) || isMarked(declaration, /^(const|static)/))
      continue;
    if (value.type !== "initializer_list" && !isNothing(value)) continue;
    const span = { start: named.end, end: declarator.end };
    changes.take(span);
    changes.replace(span, file.text.slice(span.start, span.end).replace(/[^\n]/g, ""));
    const isPlain = hasNumberType(declaration) || isWrappedIn(variable, "pointer");
    const isData = isPlain ? "true" : `__is_trivial(${declaration.child("type")?.text})`;
    changes.wrap(
      declaration,
      "",
      `if (${isData}) dicegrade::markEmpty(&${name}, sizeof ${name});${settingsOf(name, value)}`,
    );
  }
}
