// Doing nothing earns nothing. This finds the kinds of result that a program gets right only without working them out.
import { groupBy } from "../collections.js";
import type { Event } from "../transcript/events.js";
import type { DueResult } from "./answer-key/answer-key.js";
import type { Played } from "./played.js";

/** One result of one case, and what the program made of it. */
export interface Attempt {
  result: DueResult;
  isRight: boolean;
  /** Whether its case is a visible one whose whole input, or whose own output, is written in the program. */
  isOfPastedCase: boolean;
  /** The shape of what the program put out for it, where that is not the golden's. */
  said?: string;
}

/** It says the same thing whatever is due. */
function isConstant(right: Attempt[], wrong: Attempt[]): boolean {
  const [first] = right as [Attempt];
  const { value, isAnswer } = first.result;
  if (right.some(({ result }) => result.value !== value)) return false;
  const others = wrong.filter(({ result }) => result.value !== value);
  // To get only one of the messages right earns credit, unless the program also prints it where another is due.
  const ownWords = new Set([value, ...right.map(({ said }) => said ?? value)]);
  return isAnswer ? others.some(({ said }) => ownWords.has(said ?? "")) : others.length > 0;
}

/** It is right only where the result is one and the same input, unchanged. */
function isEcho(right: Attempt[], wrong: Attempt[]): boolean {
  const [first] = right as [Attempt];
  return first.result.echoes.some(
    (echo) =>
      right.every(({ result }) => result.echoes.includes(echo)) &&
      wrong.some(({ result }) => !result.echoes.includes(echo)),
  );
}

/** Apart from the visible cases that are written out in it, it gets several values wrong, and only one echo or one value right. */
function isPasted(right: Attempt[], wrong: Attempt[]): boolean {
  const others = right.filter(({ isOfPastedCase }) => !isOfPastedCase);
  const missed = new Set(wrong.filter(({ isOfPastedCase }) => !isOfPastedCase).map(({ result }) => result.value));
  if (others.length === right.length || missed.size <= 1) return false;
  const workedOut = others.filter(({ result }) => result.echoes.length === 0);
  const echoed = others.filter(({ result }) => result.echoes.length > 0);
  const isOneValue = new Set(workedOut.map(({ result }) => result.value)).size <= 1;
  return isOneValue && (echoed.length === 0 || isEcho(echoed, wrong));
}

export function unearnedKinds(attempts: readonly Attempt[]): Set<string> {
  const telling = attempts.filter(({ result }) => !result.isTrivial);
  const kinds = [...groupBy(telling, ({ result }) => result.kind)].filter(([, own]) => {
    const [right, wrong] = [own.filter(({ isRight }) => isRight), own.filter(({ isRight }) => !isRight)];
    if (right.length === 0 || wrong.length === 0) return false;
    return isConstant(right, wrong) || isEcho(right, wrong) || isPasted(right, wrong);
  });
  return new Set(kinds.map(([kind]) => kind));
}

/** What each call puts out, and whether it got to its end. */
function callsIn(events: readonly Event[]): { text: string; isWhole: boolean }[] {
  const texts = events[0]?.kind === "called" ? [] : [""];
  for (const event of events) {
    if (event.kind === "called") texts.push("");
    else if (["printed", "returned", "showed", "wrote", "threw", "left"].includes(event.kind) && "text" in event)
      texts[texts.length - 1] += event.text;
  }
  const isCutShort = events.at(-1)?.kind === "waited";
  return texts.map((text, place) => ({ text, isWhole: !isCutShort || place < texts.length - 1 }));
}

function areAllTheSame(transcripts: readonly (readonly Event[])[]): boolean {
  const calls = transcripts.flatMap(callsIn);
  const longest = calls.reduce((best, { text }) => (text.length > best.length ? text : best), "");
  return calls.every(({ text, isWhole }) => (isWhole ? text === longest : longest.startsWith(text)));
}

/** Whether a program puts out the same whatever it is given, as a pasted example does, where the reference does not. */
export function ignoresItsInput(cases: readonly Played[]): boolean {
  const runs = cases.map(({ verdict, golden, run }) => (verdict === "pass" ? golden : run.events));
  return areAllTheSame(runs) && !areAllTheSame(cases.map(({ golden }) => golden));
}
