// Finds where in the student's files an error of their page comes from, and puts it into words.

import type { Finding } from "../languages/finding.js";
import type { Place } from "../transcript/events.js";
import { isSameLine } from "../transcript/events.js";
import { clipped } from "../words.js";
import type { PageError } from "./addresses.js";

export interface PageSight {
  /** The path of the HTML file. */
  page: string;
  /** The innermost place of a stack that is in the student's scripts. */
  locate(stack: string): Place | undefined;
  codeAt(place: Place): string;
}

/** A frame in the page itself, whose address is a folder or an HTML file. */
const IN_HTML = /http:\/\/[^\s()]+(?:\/|\.html?)(?:\?[^\s():]*)?:(\d+):\d+/;

function placeIn(stack: string, { locate, page }: PageSight): Place | undefined {
  const line = IN_HTML.exec(stack)?.[1];
  return locate(stack) ?? (line === undefined ? undefined : { file: page, line: Number(line) });
}

/** A search that finds nothing gives null, and the page crashes only when that is used. */
function missedElement({ message, misses }: PageError, crash: Place, sight: PageSight): Finding | undefined {
  if (!/^TypeError.*\bnull\b/.test(message)) return undefined;
  const placed = misses.flatMap(({ selector, stack }) => {
    const at = placeIn(stack, sight);
    return at ? { selector, at, name: /([\w$]+)\s*(?::[^=]+)?=[^=>]/.exec(sight.codeAt(at))?.[1] ?? "" } : [];
  });
  const used: string[] = sight.codeAt(crash).match(/[\w$]+/g) ?? [];
  const blamed =
    placed.findLast(({ at }) => isSameLine(at, crash)) ??
    placed.findLast(({ name }) => used.includes(name)) ??
    (placed.length === 1 ? placed[0] : undefined);
  if (!blamed) return undefined;
  const later = isSameLine(blamed.at, crash) ? "here" : `at ${crash.file}:${crash.line}`;
  return {
    message: `Nothing in the page matches "${clipped(blamed.selector, 100)}", so this gives null, and the page crashed ${later}. Check its spelling. ${clipped(message, 400)}`,
    at: blamed.at,
  };
}

export function findingFor(error: PageError, sight: PageSight): Finding {
  const { message, stack, isRejection } = error;
  const at = placeIn(stack, sight);
  const isInHandler =
    at?.file === sight.page && /^ReferenceError/.test(message) && /\son\w+\s*=/i.test(sight.codeAt(at));
  const advice = isInHandler ? " The HTML cannot see a module's functions. Use addEventListener in your script." : "";
  const lead = isRejection ? "A promise was rejected, and nothing handled it." : "The page crashed.";
  const plain = { message: `${lead} ${clipped(message, 400)}${advice && `.${advice}`}`, at };
  return (at && missedElement(error, at, sight)) ?? plain;
}
