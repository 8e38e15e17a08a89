// Changes to a file's text that leave every line where it was.
import type { Span } from "../../source-facts.js";

interface Change extends Span {
  text: string;
  /** Of two at one place, the lower comes first. */
  order: number;
  /** The code that it is about. */
  about: Span;
}

function isInside(inner: Span, outer: Span): boolean {
  const isSame = inner.start === outer.start && inner.end === outer.end;
  return inner.start >= outer.start && inner.end <= outer.end && !isSame;
}

function applied(changes: readonly Change[], original: string, span: Span): string {
  let changed = "";
  let done = span.start;
  for (const { start, end, text } of changes.toSorted((a, b) => a.start - b.start || a.order - b.order)) {
    changed += original.slice(done, start) + text;
    done = Math.max(done, end);
  }
  return changed + original.slice(done, span.end);
}

export class Changes {
  #all: Change[] = [];
  #wraps = 0;

  constructor(private readonly original: string) {}

  replace({ start, end }: Span, text: string): void {
    this.#all.push({ start, end, text, order: Number.MAX_SAFE_INTEGER, about: { start, end } });
  }

  /** Call it for outer code first. What is wrapped later then lies inside. */
  wrap({ start, end }: Span, before: string, after: string = ""): void {
    const depth = ++this.#wraps;
    const about = { start, end };
    this.#all.push({ start, end: start, text: before, order: depth, about });
    this.#all.push({ start: end, end, text: after, order: start === end ? depth : -depth, about });
  }

  /** The text of some code as it has been changed, to be put somewhere else. What is wrapped round it stays. */
  take(span: Span): string {
    const isOwn = (change: Change): boolean =>
      isInside(change.about, span) || (change.start === span.start && change.end === span.end);
    const own = this.#all.filter(isOwn);
    this.#all = this.#all.filter((change) => !isOwn(change));
    return applied(own, this.original, span);
  }

  get text(): string {
    return applied(this.#all, this.original, { start: 0, end: this.original.length });
  }
}
