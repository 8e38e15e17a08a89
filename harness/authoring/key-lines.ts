// Shows an author which parts of the reference's output count as results, and which as presentation.
import { groupBy } from "../collections.js";
import type { AnswerKey } from "../judge/answer-key/answer-key.js";
import type { Form } from "../judge/answer-key/forms.js";
import type { Token } from "../judge/answer-key/tokens.js";
import { clipped } from "../words.js";

/** A problem whose answers are all different has a form for every case. */
const MOST_OF_A_FAMILY = 6;
const MOST_LINES = 40;

/** An example of the line, with «» round each result in it. */
function marked({ example, numbers, answer }: Form): string {
  const { text, tokens, words } = example;
  const ownNumbers = tokens.filter(({ kind }) => kind === "number");
  const isResult = (token: Token): boolean => {
    if (token.kind === "number") return numbers === "list" || numbers[ownNumbers.indexOf(token)] !== "fixed";
    // An answer that is told by what it lacks, as "is prime" is from "is not prime", is all of its words.
    return !words.includes(token.text) || answer?.length === 0 || answer?.includes(token.text) === true;
  };
  let [shown, done] = ["", 0];
  for (const { start, end } of tokens.filter(isResult)) {
    shown += `${text.slice(done, start)}«${text.slice(start, end)}»`;
    done = end;
  }
  return (shown + text.slice(done)).replace(/»(\s*)«/g, "$1") || "«»";
}

export function keyLines({ forms }: AnswerKey): string[] {
  const ofText = [...forms.values()].filter(({ example }) => example.tokens.length > 0);
  const shown = [...groupBy(ofText, ({ family }) => family).values()].flatMap((own) => own.slice(0, MOST_OF_A_FAMILY));
  const lines = shown
    .toSorted((a, b) => Number(a.isPresentation) - Number(b.isPresentation))
    .map((form) => (form.isPresentation ? `presentation  ${form.example.text}` : `result        ${marked(form)}`));
  const rest = ofText.length - Math.min(lines.length, MOST_LINES);
  return [...lines.slice(0, MOST_LINES).map((line) => clipped(line, 140)), ...(rest > 0 ? [`and ${rest} more`] : [])];
}
