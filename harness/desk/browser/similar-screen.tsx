// The pairs whose work is most alike, and the clusters that they make.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CAUTION, sharedSummary } from "../../report/similarity-words.js";
import { clustersOf, type Pair, type Similarity } from "../../result/similarity.js";
import { count, listedBriefly } from "../../words.js";
import { Problem } from "./dialogs.js";
import { factLike } from "./editing.js";
import { maskedSentence } from "./names.js";
import {
  addressOfPair,
  authorName,
  dismissalOf,
  loadSimilarity,
  noteFact,
  pairName,
  similarity,
  similarityTrouble,
  toggleDismissed,
} from "./pairs.js";
import { Standing } from "./standing.js";

const PAGE = 100;
const MOST_NAMES = 12;

function PairRow({ pair }: { pair: Pair }): VNode {
  const note = factLike(noteFact(pair))?.value;
  const facts = [pair.problem && `in ${pair.problem}`, pair.shared.length > 0 && `also ${sharedSummary(pair.shared)}`];
  return (
    <li class="row pair-row">
      <span>
        <b class="score">{pair.score.toFixed(2)}</b> <a href={addressOfPair(pair)}>{pairName(pair)}</a>{" "}
        <span class="soft small">{facts.filter(Boolean).join(" · ")}</span>
        {note && <span class="said small"> Note: {maskedSentence(note)}</span>}
      </span>
      <button type="button" onClick={() => toggleDismissed(pair)}>
        {dismissalOf(pair) ? "Bring back" : "Dismiss"}
      </button>
    </li>
  );
}

function PairList({ pairs }: { pairs: Pair[] }): VNode {
  const [most, setMost] = useState(PAGE);
  return (
    <ol class="pairs">
      {pairs.slice(0, most).map((pair) => (
        <PairRow key={pair.key} pair={pair} />
      ))}
      {pairs.length > most && (
        <li>
          <button type="button" class="link" onClick={() => setMost(most + PAGE)}>
            Show more of the other {pairs.length - most}
          </button>
        </li>
      )}
    </ol>
  );
}

function Folded({ title, pairs }: { title: string; pairs: Pair[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <PairList pairs={pairs} />}
    </details>
  );
}

function Lists({ found }: { found: Similarity }): VNode {
  const open = found.pairs.filter((pair) => !dismissalOf(pair));
  const dismissed = found.pairs.filter(dismissalOf);
  return (
    <>
      <Standing similarity={found} />
      {clustersOf(open).map(({ authors, pairs }) => (
        <Folded
          key={pairs[0]?.key}
          title={`A cluster of ${authors.length}: ${listedBriefly(authors.map(authorName), MOST_NAMES)}`}
          pairs={pairs}
        />
      ))}
      <section class="card" aria-label="Pairs">
        <h3>{open.length > 0 ? `${count(open.length, "pair")}, most alike first` : "No pair stands out."}</h3>
        <PairList pairs={open} />
      </section>
      {dismissed.length > 0 && <Folded title={`${count(dismissed.length, "pair")} dismissed`} pairs={dismissed} />}
      {found.notes.map((note) => (
        <p class="soft" key={note}>
          {maskedSentence(note)}
        </p>
      ))}
    </>
  );
}

export function SimilarScreen(): VNode {
  useEffect(() => void loadSimilarity(), []);
  return (
    <main class="page">
      <h2>Similar work</h2>
      <p class="soft">{CAUTION} Nothing here changes a mark, or reaches a student.</p>
      <Problem text={similarityTrouble.value} />
      {similarity.value ? <Lists found={similarity.value} /> : !similarityTrouble.value && <p>Comparing…</p>}
    </main>
  );
}
