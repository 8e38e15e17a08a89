// A line of source, as text.
import type { VNode } from "preact";
import type { FileView } from "../views.js";
import { masked, type Person } from "./names.js";

/** The code of each line. In code, a name is looked for only in prose, so a student called Max keeps their `max`. */
export function codeOf({ lines, isCode }: FileView, student: Person): VNode[] {
  const isProse = (kind: string | undefined): boolean => !isCode || kind === "comment" || kind === "string";
  return lines.map((tokens, line) => (
    <code key={line}>
      {tokens.map(([text, kind], place) => {
        const shown = isProse(kind) ? masked(text, student) : text;
        return kind ? (
          <span key={place} class={`t-${kind}`}>
            {shown}
          </span>
        ) : (
          shown
        );
      })}
    </code>
  ));
}
