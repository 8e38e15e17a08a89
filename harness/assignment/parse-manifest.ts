// Turns a manifest's text into a manifest, or into mistakes that each name their line.
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { UsageError } from "../errors.js";
import { listed, nearest } from "../words.js";
import { type KeyPath, type LetThrough, type Mistake, mistakesIn } from "./manifest-rules.js";
import { type Manifest, manifestSchema } from "./manifest-schema.js";

export interface ParsedManifest {
  manifest: Manifest;
  /** The line of each key and list item, down to a case, by its path joined with dots. */
  lines: Record<string, number>;
}

function offsetOf(document: Document, path: KeyPath): number {
  const parent = path.length > 1 ? document.getIn(path.slice(0, -1), true) : document.contents;
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : undefined;
  const node = key ?? document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

const KINDS: Record<string, string> = {
  array: "a list, such as [a, b]",
  object: "a set of keys and values",
  record: "a set of keys and values",
  int: "a whole number",
  string: "text (put it in quotes)",
  boolean: "true or false",
};

function wanted(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? `a ${issue.expected}`];
  if (issue.code === "invalid_value") return issue.values.map((value) => JSON.stringify(value));
  if (issue.code !== "invalid_union") return [];
  if ("options" in issue && Array.isArray(issue.options)) return issue.options.map((value) => JSON.stringify(value));
  return issue.errors.flat().flatMap(wanted);
}

function mistakeFor(issue: z.core.$ZodIssue, document: Document): Mistake {
  const path = issue.path as KeyPath;
  if (issue.code === "unrecognized_keys") return [[...path, issue.keys[0] ?? ""], issue.message];
  if (issue.code === "invalid_key") return [path, `"${path.at(-1)}": ${issue.issues[0]?.message}`];
  // Of the forms that a value may take, the one whose fault lies deeper is the one that was meant.
  const isMeant = (inside: z.core.$ZodIssue): boolean => inside.code === "unrecognized_keys" || inside.path.length > 0;
  const faults = issue.code === "invalid_union" ? issue.errors.flat().filter(isMeant) : [];
  const inner = faults.find(({ code }) => code === "unrecognized_keys") ?? faults[0];
  if (inner) return mistakeFor({ ...inner, path: [...path, ...inner.path] }, document);
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined)
    return [path, `a manifest is a set of keys and values. \`dicegrade new\` makes one to start from.`];
  const choices = [...new Set(wanted(issue))];
  if (choices.length === 0 || key === "version") return [path, `"${key}": ${issue.message}`];
  if (!document.hasIn(path)) return [path, `"${key}" is missing. Add it: it is ${listed(choices, "or")}.`];
  const value = document.getIn(path);
  const quoted = choices.filter((choice) => choice.startsWith('"'));
  const guess = typeof value === "string" && quoted.length > 1 ? ` Did you mean ${nearest(`"${value}"`, quoted)}?` : "";
  return [
    path,
    `"${key}" must be ${listed(choices, "or")}${isNode(value) ? "" : `, not ${JSON.stringify(value ?? "")}`}.${guess}`,
  ];
}

async function deadlineMistakes({ deadline: { at, zone } }: Manifest): Promise<Mistake[]> {
  if (at === undefined && zone === undefined) return [];
  const { isZone, parseMoment } = await import("./parse-moment.js");
  if (zone === undefined)
    return [[["deadline"], 'a deadline needs its time zone. Add one, such as "zone: America/Denver".']];
  if (!isZone(zone))
    return [[["deadline", "zone"], `"${zone}" is not a time zone. Use a name such as America/Denver.`]];
  if (at === undefined || parseMoment(at, zone, "limit")) return [];
  return [[["deadline", "at"], `"${at}" is not a date. Write it as 2027-03-05 23:59.`]];
}

function pathsIn(node: unknown, path: KeyPath): KeyPath[] {
  if (path.length === 4) return [path];
  const keys = isMap(node) ? node.items.map(({ key }) => String(key)) : isSeq(node) ? [...node.items.keys()] : [];
  return [path, ...keys.flatMap((key) => pathsIn((node as Document).get(key, true), [...path, key]))];
}

export async function parseManifest(text: string, file: string, letThrough: LetThrough = {}): Promise<ParsedManifest> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineOf = (keys: KeyPath): number => lineCounter.linePos(offsetOf(document, keys)).line;
  const [broken] = document.errors;
  if (broken) {
    const fix = "Check the indentation, and put quotes round text that holds a colon, a # or a bracket.";
    throw new UsageError(
      `${file}:${lineCounter.linePos(broken.pos[0]).line}: this is not valid YAML (${broken.message}). ${fix}`,
    );
  }
  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    throw new UsageError(`${file}: ${(error as Error).message}. Put quotes round text that starts with * or &.`);
  }
  const parsed = manifestSchema.safeParse(content);
  const mistakes = parsed.success
    ? [...mistakesIn(parsed.data, letThrough), ...(await deadlineMistakes(parsed.data))]
    : parsed.error.issues.map((issue) => mistakeFor(issue, document));
  if (parsed.success && mistakes.length === 0) {
    return {
      manifest: parsed.data,
      lines: Object.fromEntries(pathsIn(document.contents, []).map((keys) => [keys.join("."), lineOf(keys)])),
    };
  }
  const lines = new Set(mistakes.map(([keys, message]) => `${file}:${lineOf(keys)}: ${message}`));
  throw new UsageError([...lines].join("\n"));
}
