// Two students' sources, side by side. Each match has one number and one colour on both sides.
import type { VNode } from "preact";
import type { Author } from "../../result/similarity.js";
import type { FileView, PairView } from "../views.js";
import { codeOf } from "./code.js";
import { masked } from "./names.js";
import { authorName, personOf } from "./pairs.js";

const COLOURS = 5;

interface SideProps {
  side: "a" | "b";
  author: Author;
  view: PairView;
}

/** Brings the start of a match into sight on both sides. */
function showMatch(number: number): void {
  for (const link of document.querySelectorAll<HTMLElement>(`[data-match="${number}"]`)) {
    const pane = link.closest(".pane") as HTMLElement;
    pane.scrollBy(0, link.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 5);
  }
}

function MatchedFile({ file, side, author, view }: SideProps & { file: FileView }): VNode {
  const person = personOf(author);
  const own = view.matches.flatMap(({ [side]: { path, lines } }, place) =>
    path === file.path ? { lines, number: place + 1 } : [],
  );
  const numberOf = new Map(own.flatMap(({ lines, number }) => lines.map((line) => [line, number])));
  return (
    <section class="file">
      <h3>{masked(file.path, person)}</h3>
      {codeOf(file, person).map((code, index) => {
        const number = numberOf.get(index + 1);
        const starting = own.filter(({ lines }) => lines[0] === index + 1);
        return (
          <div key={index} class={`line ${number ? `matched colour-${number % COLOURS}` : ""}`} data-line={index + 1}>
            <span class="match-links">
              {starting.map((match) => (
                <button
                  type="button"
                  key={match.number}
                  data-match={match.number}
                  aria-label={`Show match ${match.number} on both sides`}
                  onClick={() => showMatch(match.number)}
                >
                  {match.number}
                </button>
              ))}
            </span>
            {code}
          </div>
        );
      })}
    </section>
  );
}

function Pane(props: SideProps): VNode {
  const { side, author, view } = props;
  return (
    <td class="pair-side" aria-label={authorName(author)}>
      <h3>{authorName(author)}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard has to reach it */}
      <div class="pane" tabIndex={0}>
        {view[side].map((file) => (
          <MatchedFile key={file.path} file={file} {...props} />
        ))}
      </div>
    </td>
  );
}

/** It is a table because a browser prints a table's head on every page, which says whose column is whose. */
export function PairSources({ a, b, view }: { a: Author; b: Author; view: PairView }): VNode {
  return (
    <table class="pair-sources">
      <thead>
        <tr>
          <th scope="col">{authorName(a)}</th>
          <th scope="col">{authorName(b)}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <Pane side="a" author={a} view={view} />
          <Pane side="b" author={b} view={view} />
        </tr>
      </tbody>
    </table>
  );
}
