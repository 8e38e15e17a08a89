// Changes to a file's text that leave every line where it was.
import type { Span } from "../../source-facts.js";

interface Change extends Span {
  text: string;
  /** Of two at one place, the lower comes first. */
  order: number;
}

export class Changes {
  readonly #all: Change[] = [];

  replace({ start, end }: Span, text: string): void {
    this.#all.push({ start, end, text, order: Number.MAX_SAFE_INTEGER });
  }

  /** Call it for outer code first. What is wrapped later then lies inside. */
  wrap({ start, end }: Span, before: string, after: string = ""): void {
    const depth = this.#all.length + 1;
    this.#all.push({ start, end: start, text: before, order: depth });
    this.#all.push({ start: end, end, text: after, order: start === end ? depth : -depth });
  }

  appliedTo(original: string): string {
    let changed = "";
    let done = 0;
    for (const { start, end, text } of this.#all.toSorted((a, b) => a.start - b.start || a.order - b.order)) {
      changed += original.slice(done, start) + text;
      done = Math.max(done, end);
    }
    return changed + original.slice(done);
  }
}
