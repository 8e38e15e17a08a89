// A returned value as text. Two values have the same text exactly when they hold the same data.
import { inspect, types } from "node:util";

const DEEPEST = 500;
const LONGEST = 500_000;
const KEPT = 10_000;
const LAYOUT = { sorted: true, breakLength: Infinity, compact: true, maxArrayLength: null };
/** Kinds of object whose content is not in their fields. */
const OPAQUE = [types.isDate, types.isRegExp, types.isNativeError, types.isPromise, types.isBoxedPrimitive];

const QUOTED = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`/g;
const CLASS_NAME = /(?<![\w$\]])(?:\[[\w$ ]+: null prototype\]|[\p{L}_$][\p{L}\d_$]*)(?: \[[^\]]*\])? (?=\{)/gu;
const ARRAY_CLASS_NAME = /(?<![\w$])(?!\w+\d(?:Clamped)?Array\()[\w$]+\(\d+\) (?=\[(?!Map\]|Set\]))/g;
const COLLECTION_CLASS_NAME = /[\w$]+(\(\d+\)) \[(Map|Set)\] /g;
const CUT = /\.\.\. \d+ more characters?|\[(?:[A-Z][\w$]*|Getter\/Setter)\](?! \{)/;

function plainCopy(value: unknown, copies: Map<object, object>, depth: number): unknown {
  if (value === 0) return 0;
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value) || OPAQUE.some((is) => is(value))) return value;
  if (depth > DEEPEST) return "(too deep to compare)";
  const known = copies.get(value);
  if (known) return known;
  const copyOf = (inner: unknown): unknown => plainCopy(inner, copies, depth + 1);
  let copy: object = Array.isArray(value) ? new Array(value.length) : {};
  if (types.isMap(value)) copy = new Map();
  if (types.isSet(value)) copy = new Set();
  copies.set(value, copy);
  if (copy instanceof Map) Map.prototype.forEach.call(value, (item, key) => copy.set(copyOf(key), copyOf(item)));
  if (copy instanceof Set) Set.prototype.forEach.call(value, (item) => copy.add(copyOf(item)));
  for (const [key, field] of Object.entries(value))
    Object.defineProperty(copy, key, { value: copyOf(field), enumerable: true, configurable: true, writable: true });
  return copy;
}

/** Whether a value keeps all its data where `valueText` cannot see: in private fields, or in a function. */
export function showsNoData(value: unknown, seen: Set<unknown> = new Set()): boolean {
  if (typeof value === "function") return true;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  if (OPAQUE.some((is) => is(value)) || types.isMap(value)) return false;
  if (seen.has(value)) return true;
  const inner = types.isSet(value) ? [...value] : Object.values(value);
  if (inner.length > 0) return inner.every((item) => showsNoData(item, seen.add(value)));
  const prototype = Object.getPrototypeOf(value);
  const isOfClass = prototype !== null && Object.getPrototypeOf(prototype) !== null;
  return isOfClass && !Array.isArray(value) && !types.isSet(value);
}

/** A very long text is sent as its start and a digest of the whole. */
function bounded(text: string, digest: (text: string) => string): string {
  return text.length > LONGEST ? `${text.slice(0, KEPT).toWellFormed()}… (sha256 ${digest(text)})` : text;
}

/** -0 is 0, and an object is its own fields, whatever class made it. */
export function valueText(value: unknown, digest: (text: string) => string): string {
  return bounded(inspect(plainCopy(value, new Map(), 0), { ...LAYOUT, depth: null, maxStringLength: null }), digest);
}

/** A golden of version 1 may have long strings and deep objects cut short. It can only be held against this. */
export function cutValueText(value: unknown): string {
  return inspect(value, { ...LAYOUT, depth: 20 });
}

export function isCut(text: string): boolean {
  return CUT.test(text.replace(QUOTED, "''").replaceAll("[Object: null prototype]", ""));
}

/** A golden of version 1 may have -0, and the names of classes. This gives the same value as it is written now. */
export function modernValueText(text: string, digest: (text: string) => string): string {
  const strings = text.match(QUOTED) ?? [];
  const between = text.split(QUOTED).map((code) =>
    code
      .replace(/(?<![\w.])-0(?![\w.])/g, "0")
      .replace(COLLECTION_CLASS_NAME, "$2$1 ")
      .replace(ARRAY_CLASS_NAME, "")
      .replace(CLASS_NAME, (name) => (/^(Promise|(Shared)?ArrayBuffer|DataView) $/.test(name) ? name : "")),
  );
  return bounded(between.map((code, place) => code + (strings[place] ?? "")).join(""), digest);
}
