// Reads a file that a manifest names. Text is the same however it was saved, and any other file keeps every byte.

import { existsSync, readFileSync } from "node:fs";
import { UsageError } from "../errors.js";
import { decodeText } from "../files/decode.js";
import { isFolder } from "../files/paths.js";
import { languageOfFile } from "../languages/conventions.js";
import { dataOfBytes } from "../transcript/bytes.js";
import { FILES } from "../transcript/working-folder.js";
import { shownPath } from "./manifest.js";

const SURELY_TEXT = /\.(txt|text|[ct]sv|json|in|out|ans|md|xml|html?|log)$/i;
/** No text has these, unless it is in UTF-16. */
const CONTROL = /[^\P{Cc}\s\u007f-\u009f]/u;
/** The start of a colour, and the mark that DOS put at the end of a file. */
const HARMLESS = ["\u001b", "\u001a"];
const UTF_16_MARK = /^(\xff\xfe|\xfe\xff)/;

export function isBinary(data: string): boolean {
  const plain = HARMLESS.reduce((text, character) => text.replaceAll(character, ""), data);
  return CONTROL.test(plain) && !UTF_16_MARK.test(data);
}

export function contentOf(path: string, bytes: Buffer): string {
  const isCode = languageOfFile(path) !== undefined;
  const isText = isCode || SURELY_TEXT.test(path) || !isBinary(bytes.toString("latin1"));
  return isText ? decodeText(bytes) : dataOfBytes(bytes);
}

/** The content of the first of some paths that is a file. */
export function readFirst(paths: readonly string[], place: string): string {
  const path = paths.find((candidate) => existsSync(candidate) && !isFolder(candidate));
  if (path === undefined)
    throw new UsageError(`${place}: there is no file ${shownPath(paths[0] ?? "")}. Put it there, or correct the name.`);
  const data = contentOf(path, readFileSync(path));
  if (data.length <= FILES.bytes) return data;
  throw new UsageError(`${place}: ${shownPath(path)} is over ${FILES.bytes / 2 ** 20} MB. Use a smaller file.`);
}
