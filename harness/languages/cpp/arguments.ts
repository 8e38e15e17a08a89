// The arguments that a case can pass to a C++ function. They are read here and sent to the program as data, so that a
// program is compiled once for all cases, and holds nothing of a hidden one.

export type Literal = { kind: "number" | "text" | "letter"; text: string } | { kind: "list"; items: Literal[] };

export type ValueType = { kind: "number" | "letter" | "text"; name: string } | { kind: "list"; item: ValueType };

export interface ParameterType {
  value: ValueType;
  /** Whether the function takes the address of the first item, as it does for an array. */
  isArray: boolean;
}

const PIECE = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|[{},]|[^\s{},]+/g;
const NUMBER = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[flu]{0,3}$/i;
const NUMBER_TYPE = /^(bool|float|(long )?double|size_t|unsigned|(unsigned )?(int|(short|long|long long)( int)?))$/;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", 0: "\0" };

function scalarOf(piece: string): Literal | undefined {
  const text = piece.slice(1, -1).replace(/\\(.)/g, (_escape, letter: string) => ESCAPES[letter] ?? letter);
  if (/^".*"$/.test(piece)) return { kind: "text", text };
  if (/^'.+'$/.test(piece)) return { kind: "letter", text };
  if (piece === "true" || piece === "false") return { kind: "number", text: piece === "true" ? "1" : "0" };
  const number = NUMBER.exec(piece)?.[1];
  return number === undefined ? undefined : { kind: "number", text: number };
}

/** An array that is to be filled can be written as its size alone: `[5]`, or `int[5]`. */
export function sizeIn(argument: string): number | undefined {
  const size = /^\w*\[(\d{1,6})\]$/.exec(argument)?.[1];
  return size === undefined ? undefined : Number(size);
}

/** Cuts some code at the commas that are in no brackets and no quotes. */
export function itemsIn(code: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [piece] of code.matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|[\s\S]/g)) {
    depth += Number(/^[({[]$/.test(piece)) - Number(/^[)}\]]$/.test(piece));
    if (piece === "," && depth === 0) items.push("");
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim()).filter((item) => item !== "");
}

export function codeOfArguments(call: string): string[] {
  return itemsIn(call.slice(call.indexOf("(") + 1, -1));
}

/** Takes the items of a list, and its closing brace, off the front of `pieces`. */
function takeItems(pieces: string[]): Literal[] | undefined {
  const items: Literal[] = [];
  while (pieces[0] !== "}") {
    if (items.length > 0 && pieces.shift() !== ",") return undefined;
    const piece = pieces.shift() ?? "";
    const size = sizeIn(piece);
    const zeros =
      size === undefined ? undefined : Array.from({ length: size }, (): Literal => ({ kind: "number", text: "0" }));
    const inner = piece === "{" ? takeItems(pieces) : zeros;
    const item = inner ? ({ kind: "list", items: inner } as const) : scalarOf(piece);
    if (!item) return undefined;
    items.push(item);
  }
  pieces.shift();
  return items;
}

/** Undefined unless each argument is a number, a letter, a string or a list of such in braces. */
export function argumentsOf(call: string): Literal[] | undefined {
  const pieces = [...(call.slice(call.indexOf("(") + 1, -1).match(PIECE) ?? []), "}"];
  const items = takeItems(pieces);
  return pieces.length === 0 ? items : undefined;
}

function valueTypeOf(name: string): ValueType | undefined {
  if (NUMBER_TYPE.test(name)) return { kind: "number", name };
  if (name === "char") return { kind: "letter", name };
  if (name === "string") return { kind: "text", name };
  const itemName = /^vector ?<(.*)>$/.exec(name)?.[1];
  const item = itemName === undefined ? undefined : valueTypeOf(itemName.trim());
  return item && { kind: "list", item };
}

/** A manifest writes a parameter as "name: type". */
export function splitParameter(parameter: string): { name: string; type: string } {
  const [name = "", ...type] = parameter.split(":");
  return { name: name.trim(), type: type.join(":").trim() };
}

export function typeOf(parameter: string): ParameterType | undefined {
  const written = splitParameter(parameter).type.replace(/\bconst\b|\bstd::|&/g, "");
  const name = written.replace(/\s+/g, " ").trim();
  const itemName = /^(.*?) ?(\[\]|\*)$/.exec(name)?.[1];
  if (itemName === "bool") return undefined;
  const value = valueTypeOf(itemName === undefined ? name : itemName === "char" ? "string" : `vector<${itemName}>`);
  return value && { value, isArray: itemName !== undefined };
}

export function fitsType(literal: Literal, type: ValueType): boolean {
  if (literal.kind !== "list" || type.kind !== "list") return literal.kind === type.kind;
  return literal.items.every((item) => fitsType(item, type.item));
}

/** A parameter's type, as a variable that can be passed for it is declared. */
export interface WrittenType {
  item: string;
  /** One for each dimension of an array. The first may be empty. */
  sizes: string[];
}

export function writtenTypeOf(parameter: string): WrittenType | undefined {
  const written = splitParameter(parameter)
    .type.replace(/\bconst\b|&/g, "")
    .replace(/\*\s*$/, "[]");
  const [, item, first, second] =
    /^\s*([A-Za-z_][\w:<>, ]*?)\s*(?:\[(\d*)\]\s*(?:\[(\d+)\])?)?\s*$/.exec(written) ?? [];
  return item === undefined ? undefined : { item, sizes: [first, second].filter((size) => size !== undefined) };
}

/** Plain values go to a program as data. A call with any other argument is compiled into it, as a script's steps are. */
export function areAllPlain(parameters: readonly string[]): boolean {
  return parameters.every((parameter) => typeOf(parameter) !== undefined);
}
