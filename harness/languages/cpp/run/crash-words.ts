// Why a program crashed, or what it did that C++ leaves undefined, in words for a beginner.
import type { Warning } from "../../../transcript/events.js";
import { clipped } from "../../../words.js";
import type { Site } from "../compile/instrument.js";

type Words = Pick<Warning, "title" | "message">;

const BAD_ADDRESS =
  "It used memory that is not its own (a segmentation fault). Look for a pointer that is null or was never set, or a place outside an array.";

/** What the library says on stderr before it stops a program. */
const LAST_WORDS: [pattern: RegExp, words: string][] = [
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
    case "bad-address":
      return BAD_ADDRESS;
    case "uncaught":
      return uncaught(detail);
    case "aborted":
      return LAST_WORDS.find(([pattern]) => pattern.test(stderr))?.[1] ?? "It was aborted.";
    default:
      return undefined;
  }
}

const OUTSIDE = "A place outside an array";
const PLACES = "The places run from 0 to one less than the size.";
/** How GNU's library, and LLVM's, say that one of their checks has failed. */
const LIBRARY_CHECK =
  /^.*(include\/c\+\+.*Assertion|_LIBCPP_ASSERT|: (libc\+\+ Hardening )?assertion .* failed: ).*\n?/gm;

/** Undefined unless one of the checks on places has stopped the program. Without them, it might have gone on. */
export function outsideWords(kind: string, detail: string, stderr: string): Words | undefined {
  if (kind === "out-of-bounds")
    return {
      title: OUTSIDE,
      message: `It used place ${clipped(detail, 20)} of an array that has no such place. ${PLACES}`,
    };
  // Newer versions of LLVM's library stop a program without a word.
  const isOfLibrary = kind === "bad-instruction" || (kind === "aborted" && stderr.search(LIBRARY_CHECK) >= 0);
  const message =
    "It used an item that a container or a string does not have. Look for one that is empty, or a place outside it.";
  return isOfLibrary ? { title: OUTSIDE, message } : undefined;
}

/** The library's own complaints name its files, and are put into plain words above. */
export function withoutLastWords(stderr: string): string {
  return stderr.replace(LIBRARY_CHECK, "");
}

export function unsetWords({ kind, name }: Site, changesRun: boolean): Words {
  const effect = changesRun
    ? "so what the program does is left to chance"
    : "so the program may do something else on another machine";
  if (kind === "place")
    return { title: OUTSIDE, message: `${name} is outside its array, vector or string, ${effect}. ${PLACES}` };
  if (kind === "variable") {
    const message = `${name} is read before it is given a value, ${effect}. Give it one where it is declared.`;
    return { title: "A value that was never set", message };
  }
  const message = `${name} comes to its end without a return, ${effect}. Return a value on every path, or declare it void.`;
  return { title: "A missing return", message };
}
