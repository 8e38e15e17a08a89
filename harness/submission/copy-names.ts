// What systems and people add to the name of a copy: "game (1)", "game - Copy", "game_v2", "game final".

/** Each pattern takes one mark off the end. Repeating inside a pattern would let a long name take for ever. */
const BY_SYSTEM = /(?:\((\d{1,4})\)|copy|[ -](\d{1,2}))$/i;
const BY_ANYONE = /(?:\((\d+)\)|copy|final|v(\d+)|-[\da-f-]{36}|[ _-](\d+))$/i;
const MOST_MARKS = 8;

export interface CopyName {
  original: string;
  /** 0 for the original itself. */
  copyNumber: number;
}

function withoutMarks(name: string, mark: RegExp): CopyName {
  let original = name;
  let copyNumber = 0;
  for (let marks = 0; marks < MOST_MARKS; marks++) {
    const found = mark.exec(original);
    if (!found) break;
    copyNumber ||= Number(found.slice(1).find(Boolean) ?? 0);
    original = original.slice(0, found.index).replace(/[ _-]{1,5}$/, "");
  }
  return { original, copyNumber };
}

/** A name without what a browser or a file manager adds. A revision number of the student's own stays. */
export function withoutSystemMarks(name: string): CopyName {
  return withoutMarks(name, BY_SYSTEM);
}

export function withoutCopyMarks(name: string): CopyName {
  return withoutMarks(name, BY_ANYONE);
}
