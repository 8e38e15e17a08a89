// Makes patches in a submission's files, and finds the way back from a changed file to the one that was handed in.
import { groupBy } from "../collections.js";
import type { Patch } from "../languages/edits.js";
import type { Place } from "../transcript/events.js";
import { lineAt } from "../words.js";

export type Files = ReadonlyMap<string, string>;

function inOrder(patches: readonly Patch[], file: string): Patch[] {
  return patches.filter((patch) => patch.file === file).sort((a, b) => a.start - b.start || a.end - b.end);
}

export function patched(files: Files, patches: readonly Patch[]): Map<string, string> {
  const changed = new Map(files);
  for (const file of groupBy(patches, (patch) => patch.file).keys()) {
    const source = files.get(file) ?? "";
    let [text, done] = ["", 0];
    for (const patch of inOrder(patches, file)) {
      text += source.slice(done, Math.max(done, patch.start)) + patch.text;
      done = Math.max(done, patch.end);
    }
    changed.set(file, text + source.slice(done));
  }
  return changed;
}

/** The same patch, without the text at either end that it leaves as it is. */
export function trimmed({ file, start, end, text }: Patch, files: Files): Patch {
  const old = files.get(file)?.slice(start, end) ?? "";
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { file, start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Where an offset in a changed file was before the patches. One in new text is where that text was put. */
function offsetBefore(offset: number, file: string, made: readonly Patch[]): number {
  let growth = 0;
  for (const { start, end, text } of inOrder(made, file)) {
    if (offset <= start + growth) break;
    if (offset < start + growth + text.length) return start;
    growth += text.length - (end - start);
  }
  return offset - growth;
}

/** A patch of a changed file, as a patch of the original. Undefined if it touches what an earlier patch wrote. */
export function rebased(patch: Patch, made: readonly Patch[]): Patch | undefined {
  const [start, end] = [patch.start, patch.end].map((offset) => offsetBefore(offset, patch.file, made)) as [
    number,
    number,
  ];
  const touches = (other: Patch): boolean => other.file === patch.file && other.start <= end && start <= other.end;
  return made.some(touches) ? undefined : { ...patch, start, end };
}

/** A place in a changed file, as a place in the original. */
export function placeBefore<Where extends Place>(place: Where, original: Files, made: readonly Patch[]): Where {
  if (!made.some(({ file }) => file === place.file)) return place;
  const lines = (patched(original, made).get(place.file) ?? "").split("\n");
  const lineStart = lines.slice(0, place.line - 1).reduce((length, line) => length + line.length + 1, 0);
  const column = place.column ?? (lines[place.line - 1]?.search(/\S|$/) ?? 0) + 1;
  const offset = offsetBefore(lineStart + column - 1, place.file, made);
  const source = original.get(place.file) ?? "";
  return { ...place, line: lineAt(source, offset), column: offset - source.lastIndexOf("\n", offset - 1) };
}

export interface ChangedLines {
  file: string;
  line: number;
  before: string;
  after: string;
}

/** The whole lines that some patches touch, before them and after them. Patches on one line are shown together. */
export function linesChangedBy(patches: readonly Patch[], original: Files): ChangedLines[] {
  const byLine = groupBy(patches, ({ file, start }) => `${lineAt(original.get(file) ?? "", start)} ${file}`);
  return [...byLine.values()].map((own) => {
    const { file, start } = own[0] as Patch;
    const source = original.get(file) ?? "";
    const changed = patched(original, own).get(file) ?? "";
    const from = source.slice(0, start).lastIndexOf("\n") + 1;
    const to = `${source}\n`.indexOf("\n", Math.max(...own.map(({ end }) => end)));
    const [before, after] = [source.slice(from, to), changed.slice(from, to + changed.length - source.length)];
    return { file, line: lineAt(source, start), before: before.trim(), after: after.trim() };
  });
}
