// Names the slip in a line whose results are right. The same habit in several lines is one slip.

import type { Due } from "./answer-key/answer-key.js";
import type { Difference } from "./difference.js";
import type { Got } from "./match.js";

export type Slip = Pick<Difference, "way" | "labels" | "isCosmetic">;

function unspaced(text: string): string {
  return text.replace(/\s/g, "");
}

/** What one list has and the other lacks. */
function changeBetween(wanted: readonly string[], got: readonly string[]): string {
  const only = (these: readonly string[], those: readonly string[]): string =>
    [...new Set(these.filter((item) => !those.includes(item)))].sort().join(" ");
  return `${only(wanted, got)} for ${only(got, wanted)}`;
}

function capitalsIn(text: string): number {
  return text.match(/\p{Lu}/gu)?.length ?? 0;
}

function rewording({ wording, form }: Due, got: Got): Slip {
  const isSameWords = wording.words.join() === got.wording.words.join();
  const habit = isSameWords ? "numbers shown otherwise" : changeBetween(wording.words, got.wording.words);
  // One statement often prints every answer of a family, with the same frame round each.
  const frame = wording.words.filter((word) => !form.answer?.includes(word)).join(" ");
  const line = form.answer && frame !== "" ? `${form.family} ${frame}` : form.shape;
  return { way: "reworded", labels: [`reworded ${line}`, `rewording ${habit}`, `own line ${got.wording.shape}`] };
}

/** A line has one slip of text at most. */
export function slipOfText(due: Due, got: Got): Slip | undefined {
  const isValue = due.output.line.kind === "returned";
  const [wanted, own] = [due.output.text, got.output.text].map((text) => (isValue ? text : text.trimEnd())) as [
    string,
    string,
  ];
  if (wanted === own || !due.output.isText) return undefined;
  if (due.wording.skeleton !== got.wording.skeleton) return rewording(due, got);
  const isCosmetic = true;
  if (unspaced(wanted) === unspaced(own))
    return { way: "spaces", labels: [own.length < wanted.length ? "too few spaces" : "too many spaces"], isCosmetic };
  const [wantedMarks, ownMarks] = [wanted, own].map((text) => unspaced(text).toLowerCase()) as [string, string];
  if (wantedMarks === ownMarks)
    return {
      way: "letter-case",
      labels: [capitalsIn(own) < capitalsIn(wanted) ? "small letters" : "capitals"],
      isCosmetic,
    };
  const habit = changeBetween([...wantedMarks], [...ownMarks]);
  return { way: "punctuation", labels: [`punctuation ${due.form.shape}`, `punctuation change ${habit}`], isCosmetic };
}

/** The slip in the newlines that stand before a line. */
export function slipOfBreaks({ output: wanted }: Due, { output: got }: Got, isFirst: boolean): Slip | undefined {
  if (wanted.breaks === got.breaks || wanted.line.kind !== "printed") return undefined;
  if (!isFirst && (wanted.breaks === 0 || got.breaks === 0))
    return { way: "line-break", labels: ["end of a prompt"], isCosmetic: true };
  const label = got.breaks < wanted.breaks ? "too few blank lines" : "too many blank lines";
  return { way: "blank-line", labels: [label], isCosmetic: true };
}
