// One pair: what they share, where they stand, and their sources. Printed, it is the record for a hearing.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { CAUTION, sharedWords } from "../../report/similarity-words.js";
import type { Author, Pair, Similarity } from "../../result/similarity.js";
import type { PairView } from "../views.js";
import { get } from "./api.js";
import { byline } from "./describe.js";
import { Problem, useAsking } from "./dialogs.js";
import { versionsLike } from "./editing.js";
import { Field, Trouble } from "./fields.js";
import { hidesNames, masked } from "./names.js";
import { PairSources } from "./pair-sources.js";
import {
  addressOfPair,
  dismissalOf,
  loadSimilarity,
  noteFact,
  pairName,
  personOf,
  similarity,
  similarityTrouble,
  toggleDismissed,
} from "./pairs.js";
import { Standing } from "./standing.js";
import { go, route, theClass } from "./state.js";

interface PairProps {
  pair: Pair;
  found: Similarity;
}

function Heading({ pair, found }: PairProps): VNode {
  const next = found.pairs.slice(found.pairs.indexOf(pair) + 1).find((later) => !dismissalOf(later));
  const dismissal = dismissalOf(pair);
  const ids = [pair.a, pair.b].map(({ id }: Author) => id).join(" and ");
  const facts = [
    theClass().title,
    !hidesNames.value && `ids ${ids}`,
    pair.problem && `the score is for ${pair.problem}`,
  ];
  return (
    <header class="heading">
      <div class="who">
        <h2>{pairName(pair)}</h2>
        <span class="soft small">{facts.filter(Boolean).join(" · ")}</span>
        {dismissal && <span class="warn small"> Dismissed by {byline(dismissal)}.</span>}
      </div>
      <div class="actions">
        <button type="button" onClick={() => toggleDismissed(pair)}>
          {dismissal ? "Bring back" : "Dismiss"}
        </button>
        <button type="button" onClick={() => print()}>
          Print
        </button>
        <button type="button" class="primary" onClick={() => go(next ? addressOfPair(next) : "#/similar")}>
          {next ? "Next pair" : "All pairs"}
        </button>
      </div>
      <output class="standing" aria-label="Score">
        <b class="big">{pair.score.toFixed(2)}</b> <span class="soft small">on a scale of 0 to 1</span>
      </output>
    </header>
  );
}

function Note({ pair }: { pair: Pair }): VNode {
  const [note, conflicting] = versionsLike(noteFact(pair));
  return (
    <section class="card pair-note">
      <Field label="Note" hint="A note for staff. It is not printed." isLong factFor={(text) => noteFact(pair, text)} />
      {note && !conflicting && <p class="soft small">{byline(note)}</p>}
      <Trouble like={noteFact(pair)} />
    </section>
  );
}

function OnePair({ pair, found }: PairProps): VNode {
  const [{ answer: view, trouble }, ask] = useAsking<PairView>();
  useEffect(() => void ask(get("pair", { key: pair.key })), [pair.work]);
  const unnamed = (text: string): string => masked(masked(text, personOf(pair.a)), personOf(pair.b));
  return (
    <main class="pair">
      <Heading pair={pair} found={found} />
      <aside class="panel">
        <Note pair={pair} />
        <Standing similarity={found} score={pair.score} />
        <section class="card" aria-label="What else they share">
          <h3>What else they share</h3>
          {pair.shared.map((shared, place) => (
            <p class="small" key={place}>
              {unnamed(sharedWords(shared))}
            </p>
          ))}
          {pair.shared.length === 0 && <p class="soft">No rare mistake, spelling, comment or saved game.</p>}
        </section>
        <p class="soft small">
          Lines of one colour and number match, apart from names, comments, layout, types and small rewrites. The
          starter, and code that much of the class has, are left out. {CAUTION}
        </p>
      </aside>
      {view ? <PairSources a={pair.a} b={pair.b} view={view} /> : <Problem text={trouble} />}
    </main>
  );
}

export function PairScreen(): VNode {
  useEffect(() => void loadSimilarity(), []);
  const found = similarity.value;
  const pair = found?.pairs.find(({ key }) => key === route.value[1]);
  if (found && pair) return <OnePair key={pair.key} pair={pair} found={found} />;
  return <p class="empty">{similarityTrouble.value || (found ? "This pair is not listed now." : "Comparing…")}</p>;
}
