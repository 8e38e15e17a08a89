import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export type Files = Record<string, string>;

export function filesIn(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export const JEOPARDY: Files = filesIn("reference/jeopardy-dice");
export const BLACKJACK: Files = filesIn("reference/dice-blackjack");

/** The files with some text replaced in one of them: before, after, before, after… Each `before` must be there. */
export function edited(files: Files, name: string, ...edits: string[]): Files {
  let text = files[name] ?? "";
  for (let index = 0; index < edits.length; index += 2) {
    const [before = "", after = ""] = edits.slice(index);
    if (!text.includes(before)) throw new Error(`${name} does not hold: ${before}`);
    text = text.replace(before, () => after);
  }
  return { ...files, [name]: text };
}
