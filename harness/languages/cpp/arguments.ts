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

/** Takes the items of a list, and its closing brace, off the front of `pieces`. */
function takeItems(pieces: string[]): Literal[] | undefined {
  const items: Literal[] = [];
  while (pieces[0] !== "}") {
    if (items.length > 0 && pieces.shift() !== ",") return undefined;
    const piece = pieces.shift() ?? "";
    const inner = piece === "{" ? takeItems(pieces) : undefined;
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
