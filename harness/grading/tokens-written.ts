// How much of a problem's program the student wrote.
import { posix } from "node:path";
import { tokensBeyond } from "../mends/size.js";
import type { Subject } from "./program-version.js";

/** The tokens in its files, less those that the starter's files of the same names already had. */
export async function tokensWritten({ assignment, problem, prepared }: Subject): Promise<number> {
  const own = await prepared.sourcesOf(problem);
  const names = [problem.file, ...own.keys()].map((path) => posix.basename(path).toLowerCase());
  const handedOut = [...assignment.starter.files].filter(([path]) =>
    names.includes(posix.basename(path).toLowerCase()),
  );
  return tokensBeyond(
    [...own.values()],
    handedOut.map(([, text]) => text),
  );
}
