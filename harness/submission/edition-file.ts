// The file by which a kit, and each zip that it makes, says which cases checked the work.
import { parseJson } from "../files/json.js";

export const EDITION_FILE = "dicegrade-edition.json";
const VERSION = 1;

/** A digest of each visible case, by "problem/case". */
export type Edition = Record<string, string>;

export function editionText(cases: Edition): string {
  const about = "dicegrade wrote this. Hand it in with your work, so that staff know which cases your kit had.";
  return `${JSON.stringify({ version: VERSION, about, cases }, undefined, 2)}\n`;
}

/** Undefined for a text that is no such file. */
export function editionIn(text: string): Edition | undefined {
  const { version, cases } = Object(parseJson(text));
  const entries = version === VERSION ? Object.entries(Object(cases)) : [];
  return entries.length > 0 ? Object.fromEntries(entries.map(([name, value]) => [name, String(value)])) : undefined;
}
