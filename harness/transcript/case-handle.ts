// What a case is called on a command line.
import { digest } from "../digest.js";
import { wordsIn } from "../words.js";

/** A test's name can be any text. This is the form of it that can be typed after --case in any shell. */
export function caseHandle(name: string): string {
  const isPlain = /^[A-Za-z0-9][\w-]*$/.test(name);
  return isPlain
    ? name
    : `${
        wordsIn(name)
          .join("-")
          .replace(/[^\w-]/g, "")
          .slice(0, 50) || "test"
      }-${digest(name).slice(0, 4)}`;
}
