// The words for alike work, which the terminal and the desk share. None of them says why two programs are alike.
import type { Shared, Similarity } from "../result/similarity.js";
import { clipped, count } from "../words.js";

export const CAUTION =
  "A score measures how alike two programs are, and says nothing of why. Read both, and ask the students, before you conclude anything.";

const HEADINGS: Record<Shared["kind"], [one: string, many: string]> = {
  "saved-game": ["saved game", "saved games"],
  file: ["whole file", "whole files"],
  comment: ["line of comment", "lines of comment"],
  spelling: ["rare spelling", "rare spellings"],
  mistake: ["rare mistake", "rare mistakes"],
};

function thing(shared: Shared): string {
  switch (shared.kind) {
    case "saved-game":
      return `A saved game with the same rolls: ${shared.path}`;
    case "file":
      return `The same file, letter for letter: ${shared.path}`;
    case "comment":
      return `The comment "${clipped(shared.text, 120)}"`;
    case "spelling":
      return `"${shared.word}", where others write "${shared.usual}"`;
    case "mistake":
      return `A mistake in ${shared.problem}: ${clipped(shared.message, 240)}`;
  }
}

export function sharedWords(shared: Shared): string {
  const others = shared.others === 0 ? "only these two" : `${count(shared.others, "other")} too`;
  return `${thing(shared)} (${others})`;
}

/** Such as "2 saved games, 1 rare mistake". */
export function sharedSummary(all: readonly Shared[]): string {
  const sizeOf = (kind: string): number => all.filter((shared) => shared.kind === kind).length;
  const present = Object.entries(HEADINGS).filter(([kind]) => sizeOf(kind) > 0);
  return present.map(([kind, [one, many]]) => count(sizeOf(kind), one, many)).join(", ");
}

export function usualWords({ nearest }: Similarity): string {
  const median = nearest[Math.floor(nearest.length / 2)] ?? 0;
  return `Half of the class scores ${median.toFixed(2)} or less with whoever is most like them.`;
}
