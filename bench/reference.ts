// The reference of jeopardy-dice, as a student would have it.
import { cpSync } from "node:fs";
import { join } from "node:path";

export const TSX = "node_modules/tsx/dist/cli.mjs";
/** An edit that fits the game in either language. */
export const ONE_BUG = ["turnTotal < COMPUTER_HOLDS_AT", "turnTotal <= COMPUTER_HOLDS_AT"];

/** Gives the folder. */
export function copyReference(scratch: string, name: string): string {
  const folder = join(scratch, name);
  cpSync("reference/jeopardy-dice", folder, { recursive: true });
  cpSync("student-template/jeopardy-dice/course.ts", join(folder, "course.ts"));
  return folder;
}
