// Where a score stands against the whole class.
import type { VNode } from "preact";
import { usualWords } from "../../report/similarity-words.js";
import { LEAST_LISTED, type Similarity } from "../../result/similarity.js";
import { count } from "../../words.js";

const BINS = 10;

function binOf(score: number): number {
  return Math.min(BINS - 1, Math.floor(score * BINS + 1e-9));
}

export function Standing({ similarity, score }: { similarity: Similarity; score?: number }): VNode {
  const { nearest, pairs, compared } = similarity;
  const sizes = Array.from({ length: BINS }, (_, bin) => nearest.filter((own) => binOf(own) === bin).length);
  const higher = pairs.filter((pair) => score !== undefined && pair.score > score).length;
  return (
    <section class="card" aria-label="Against the class">
      <h3>Each student's score with whoever is most like them</h3>
      <ol class="spread">
        {sizes.map((size, bin) => (
          <li
            key={bin}
            class={score !== undefined && binOf(score) === bin ? "here" : ""}
            aria-label={`${count(size, "student")} from ${bin / BINS}`}
          >
            <b>{size || ""}</b>
            <span style={{ height: `${(3 * size) / Math.max(1, ...sizes)}rem` }} />
            <small>{bin / BINS}</small>
          </li>
        ))}
      </ol>
      <p>
        {usualWords(similarity)}{" "}
        {score !== undefined &&
          score >= LEAST_LISTED &&
          `Of ${count(compared, "pair")}, ${higher || "none"} ${higher > 1 ? "score" : "scores"} higher than this one.`}
      </p>
    </section>
  );
}
