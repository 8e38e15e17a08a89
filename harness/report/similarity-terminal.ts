// What `similar` prints.
import { type Author, clustersOf, type Pair, type Similarity } from "../result/similarity.js";
import { count, listedBriefly } from "../words.js";
import { visible } from "./safe-text.js";
import { CAUTION, sharedSummary, usualWords } from "./similarity-words.js";

const MOST = { pairs: 25, clusters: 10, names: 8 };

/** A pair, with what staff have said of it. */
export interface ReviewedPair extends Pair {
  isDismissed: boolean;
  note?: string;
}

function nameOf({ id, name, from }: Author): string {
  const facts = [id !== name && id, from && `in ${from}`].filter(Boolean);
  return facts.length > 0 ? `${name} (${facts.join(", ")})` : name;
}

function pairLines({ a, b, score, problem, shared, note }: ReviewedPair): string[] {
  return [
    `  ${score.toFixed(2)}  ${nameOf(a)} and ${nameOf(b)}${problem ? `, in ${problem}` : ""}`,
    ...(shared.length > 0 ? [`        They also share ${sharedSummary(shared)}.`] : []),
    ...(note ? [`        Note: ${note.replace(/\s+/g, " ")}`] : []),
  ];
}

export function similarityText(similarity: Similarity, pairs: readonly ReviewedPair[]): string {
  const { nearest, compared, notes } = similarity;
  const open = pairs.filter(({ isDismissed }) => !isDismissed);
  const clusters = clustersOf(open).slice(0, MOST.clusters);
  const [unshown, dismissed] = [open.length - MOST.pairs, pairs.length - open.length];
  const found = open.length === 0 ? "No pair stands out." : `${count(open.length, "pair")} to read, most alike first:`;
  const paragraphs = [
    [
      `Compared the work of ${count(nearest.length, "student")}, in ${count(compared, "pair")}.`,
      usualWords(similarity),
    ],
    [
      found,
      ...open.slice(0, MOST.pairs).flatMap(pairLines),
      ...(unshown > 0 ? [`  … and ${unshown} more, which --json lists.`] : []),
      ...(dismissed > 0 ? [`Staff have dismissed ${count(dismissed, "pair")}.`] : []),
    ],
    clusters.map(({ authors }) => `A cluster of ${authors.length}: ${listedBriefly(authors.map(nameOf), MOST.names)}.`),
    notes,
    open.length > 0 ? [CAUTION, "`dicegrade review` shows each pair side by side, under Similar."] : [],
  ];
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(visible).join("\n"));
  return texts.join("\n\n");
}
