// Tells decoration, such as a welcome or a prompt, from the key lines that show what a program decided or worked out.
import { addTo } from "../../collections.js";
import { BOUNDARY, READ, type ShapedLine } from "./shapes.js";

/** The key lines, each with its lead-in. */
export function keyLinesOf(lines: readonly ShapedLine[], decoration: ReadonlySet<string>): ShapedLine[] {
  const keyLines: ShapedLine[] = [];
  let leadIn: ShapedLine[] = [];
  for (const line of lines) {
    if (line.mended === "extra" || decoration.has(line.shape)) leadIn.push(line);
    else if (leadIn.length === 0) keyLines.push(line);
    else {
      keyLines.push({ ...line, leadIn });
      leadIn = [];
    }
  }
  return keyLines;
}

/** The different lead-ins that the goldens have between each pair of key lines, and at the end of a call. */
function leadInsByPlace(goldens: readonly ShapedLine[][], decoration: Set<string>): Map<string, Set<string>> {
  const leadIns = new Map<string, Set<string>>();
  for (const golden of goldens) {
    let previous: ShapedLine | undefined;
    for (const line of keyLinesOf(golden, decoration)) {
      const shapes = JSON.stringify(line.leadIn.map(({ shape }) => shape));
      const cutShort = previous?.kind === "waited" && previous.text === "";
      const firstCall = previous === undefined && line.kind === "called";
      if (line.shape !== BOUNDARY) addTo(leadIns, `${previous?.shape}\n${line.shape}`, shapes);
      else if (!cutShort && !firstCall) addTo(leadIns, BOUNDARY, shapes);
      previous = line;
    }
  }
  return leadIns;
}

/** The lines that come between two key lines in one golden, and not, or not as often, between the same two in another. */
function unforeseenAmong(decoration: Set<string>, goldens: readonly ShapedLine[][]): string[] {
  return [...leadInsByPlace(goldens, decoration).values()].flatMap((leadIns) => {
    const lists = [...leadIns].map((text): string[] => JSON.parse(text));
    const countsOf = (shape: string): number[] => lists.map((list) => list.filter((other) => other === shape).length);
    return [...new Set(lists.flat())].filter((shape) => new Set(countsOf(shape)).size > 1);
  });
}

/** What every golden prints before it first reads, such as a menu. */
function openingLines(goldens: readonly ShapedLine[][]): Set<string> {
  const [first = [], ...others] = goldens.map((golden) => {
    const firstRead = golden.findIndex(({ shape }) => shape === READ);
    return golden.slice(0, Math.max(0, firstRead)).map(({ shape }) => shape);
  });
  return new Set(first.filter((shape) => others.every((shapes) => shapes.includes(shape))));
}

/**
 * Decoration is a fixed line whose coming can be foretold from the key lines on either side of it. Leaving it out
 * hides nothing. "Higher." is fixed too, but "Lower." can stand in its place, so both are key lines.
 */
export function decorationAmong(fixed: Iterable<string>, goldens: readonly ShapedLine[][]): Set<string> {
  const decoration = new Set(fixed);
  const opening = openingLines(goldens);
  for (;;) {
    const unforeseen = unforeseenAmong(decoration, goldens);
    if (unforeseen.length === 0) return decoration;
    // A menu that comes back can often be foretold, once the answers before it are known to be key lines.
    const answers = unforeseen.filter((shape) => !opening.has(shape));
    for (const shape of answers.length > 0 ? answers : unforeseen) decoration.delete(shape);
  }
}
