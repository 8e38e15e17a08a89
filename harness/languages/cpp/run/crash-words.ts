// Why a program crashed, or what was never set in it, in words for a beginner.
import { clipped } from "../../../words.js";
import type { Site } from "../compile/instrument.js";

const BAD_ADDRESS =
  "It used memory that is not its own (a segmentation fault). Look for a pointer that is null or was never set, or a place outside an array.";

/** What the library says on stderr before it stops a program. */
const LAST_WORDS: [pattern: RegExp, words: string][] = [
  [/Assertion '__(n|pos) <=? /, "It used a place outside a vector or a string. The places run from 0 to size() - 1."],
  [/Assertion '!(this->)?empty\(\)/, "It took an item from a vector or a string that is empty."],
  [
    /double free|invalid pointer|corrupt|not allocated/,
    "It deleted the same memory twice, or wrote outside memory from new.",
  ],
  [/stack smashing/, "It wrote past the end of an array."],
  [/Assertion/, "An assert failed."],
];

const EXCEPTIONS: [pattern: RegExp, words: string][] = [
  [
    /^std::(invalid_argument|out_of_range)\nsto/,
    "It tried to make a number of a text that is not one, or is too large.",
  ],
  [
    /^std::out_of_range\n(basic_string|vector|array)/,
    "It used a place outside a string or a vector. The places run from 0 to size() - 1.",
  ],
  [/^std::out_of_range\n(unordered_|_Map_base|map)/, "It looked up a key that is not in the map."],
];

function uncaught(detail: string): string {
  const [thrownClass, ...what] = detail.split("\n");
  const said = what.join(" ") && ` (${clipped(what.join(" "), 200)})`;
  return (
    EXCEPTIONS.find(([pattern]) => pattern.test(detail))?.[1] ??
    `It threw ${thrownClass}${said}, and nothing caught it.`
  );
}

/** Undefined when a record of this kind is no crash. */
export function crashWords(kind: string, detail: string, stderr: string): string | undefined {
  switch (kind) {
    case "divided":
      return "It divided a whole number by zero, with / or %.";
    case "out-of-bounds":
      return `It used place ${clipped(detail, 20)} of an array that has no such place. The places run from 0 to one less than its size.`;
    case "bad-address":
      return BAD_ADDRESS;
    case "bad-instruction":
      return "It ran into code that cannot be run. Look for a function that ends without its return.";
    case "uncaught":
      return uncaught(detail);
    case "aborted":
      return LAST_WORDS.find(([pattern]) => pattern.test(stderr))?.[1] ?? "It was aborted.";
    default:
      return undefined;
  }
}

/** The library's own complaints name its files, and are put into plain words above. */
export function withoutLastWords(stderr: string): string {
  return stderr.replace(/^.*include\/c\+\+.*Assertion.*\n?/gm, "");
}

export function unsetWords({ kind, name }: Site, changesRun: boolean): string {
  const effect = changesRun
    ? "so what the program does is left to chance"
    : "so the program may do something else on another machine";
  return kind === "variable"
    ? `${name} is read before it is given a value, ${effect}. Give it one where it is declared.`
    : `${name} comes to its end without a return, ${effect}. Return a value on every path, or declare it void.`;
}
