import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { UsageError } from "../errors.js";
import { installed } from "../installation.js";
import { readText } from "../submission/decode.js";
import { listed, nearest } from "../words.js";
import { type KeyPath, type Mistake, mistakesIn } from "./manifest-rules.js";
import { type Manifest, manifestSchema } from "./manifest-schema.js";

export const MANIFEST = "assignment.yaml";
const MOST_MISTAKES = 8;

/** A manifest that has been read and found sound. */
export interface ManifestFile {
  manifest: Manifest;
  path: string;
  folder: string;
  /** "file:line" of a key, for messages. */
  locate(path: KeyPath): string;
}

export function builtIns(): string[] {
  const folder = installed("fixtures");
  return existsSync(folder) ? readdirSync(folder).filter((id) => existsSync(join(folder, id, MANIFEST))) : [];
}

/** A path as a person would type it from here. */
export function shownPath(path: string): string {
  const short = relative(process.cwd(), path);
  return short.startsWith("..") || isAbsolute(short) ? path : short || ".";
}

function manifestPath(reference: string | undefined): string {
  const choices = builtIns();
  const help = `Give the folder that holds its ${MANIFEST}${choices.length > 0 ? `, or a built-in: ${listed(choices, "or")}` : ""}.`;
  if (reference === undefined) {
    // A kit's grader carries its assignment with it. An author is often inside the assignment's own folder.
    const found = [installed("assignment", MANIFEST), resolve(MANIFEST)].find(existsSync);
    if (found) return found;
    throw new UsageError(`Say which assignment with -a. ${help}`);
  }
  if (choices.includes(reference)) return installed("fixtures", reference, MANIFEST);
  if (statSync(reference, { throwIfNoEntry: false })?.isFile()) return resolve(reference);
  if (existsSync(join(reference, MANIFEST))) return resolve(reference, MANIFEST);
  const own = installed("assignment", MANIFEST);
  if (existsSync(own) && readText(own).split("\n").includes(`id: ${reference}`)) return own;
  throw new UsageError(`There is no assignment "${reference}". ${help}`);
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
  const inner =
    issue.code === "invalid_union" ? issue.errors.flat().find(({ code }) => code === "unrecognized_keys") : undefined;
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
  const { isZone, parseMoment } = await import("./deadline.js");
  if (zone === undefined)
    return [[["deadline"], 'a deadline needs its time zone. Add one, such as "zone: America/Denver".']];
  if (!isZone(zone))
    return [[["deadline", "zone"], `"${zone}" is not a time zone. Use a name such as America/Denver.`]];
  if (at === undefined || parseMoment(at, zone, "limit")) return [];
  return [[["deadline", "at"], `"${at}" is not a date. Write it as 2027-03-05 23:59.`]];
}

export async function readManifest(reference: string | undefined): Promise<ManifestFile> {
  const path = manifestPath(reference);
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false });
  const placeOf = (offset: number): string => `${shownPath(path)}:${lineCounter.linePos(offset).line}`;
  const locate = (keys: KeyPath): string => placeOf(offsetOf(document, keys));
  const [broken] = document.errors;
  if (broken) {
    const fix = "Check the indentation, and put quotes round text that holds a colon, a # or a bracket.";
    throw new UsageError(`${placeOf(broken.pos[0])}: this is not valid YAML (${broken.message}). ${fix}`);
  }
  const parsed = manifestSchema.safeParse(document.toJS());
  const mistakes = parsed.success
    ? [...mistakesIn(parsed.data), ...(await deadlineMistakes(parsed.data))]
    : parsed.error.issues.map((issue) => mistakeFor(issue, document));
  if (parsed.success && mistakes.length === 0) return { manifest: parsed.data, path, folder: dirname(path), locate };
  const lines = new Set(mistakes.map(([keys, message]) => `${locate(keys)}: ${message}`));
  throw new UsageError([...lines].slice(0, MOST_MISTAKES).join("\n"));
}
