// Edits the text of a manifest, and keeps its comments.
import { type Document, isNode, type Node, parseDocument, visit } from "yaml";
import { briefly } from "../assignment/list-shorthand.js";
import type { KeyPath } from "../assignment/manifest-rules.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";

/** A longer list is written briefly. */
const LONGEST_LIST = 8;

export function openManifest(path: string): Document {
  return parseDocument(readText(path));
}

export function manifestText(document: Document): string {
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function listNode(document: Document, items: readonly (string | number)[]): Node {
  const brief = items.length > LONGEST_LIST ? briefly(items) : undefined;
  return document.createNode(brief ?? items, { flow: true });
}

/** Sets a key, or takes it out. Any alias of the old value keeps that value. */
export function replaceValue(document: Document, key: KeyPath, value: unknown): void {
  const old = document.getIn(key, true);
  if (isNode(old) && old.anchor)
    visit(document, {
      Alias: (_key, alias) =>
        alias.source === old.anchor ? document.createNode(old.toJSON(), { flow: true }) : undefined,
    });
  try {
    if (value === undefined) document.deleteIn(key);
    else document.setIn(key, value);
  } catch {
    throw new UsageError(
      `${key.join(".")} is reached through a YAML alias, so it cannot be changed for you. Write it out.`,
    );
  }
}
