// The sentence that says how a run differs from its golden, and the notes that go with it.
import type { Conventions, Phrases } from "../../languages/conventions.js";
import { NUMBER } from "../../numbers.js";
import type { Limits } from "../../sandbox/limits.js";
import { gaveNoValue, type Run } from "../../transcript/events.js";
import { clipped, count } from "../../words.js";
import type { AnswerKey } from "../answer-key/answer-key.js";
import type { Rules } from "../compare.js";
import type { Line } from "../events-to-lines.js";
import { firstDifference, sameButForNumbers, skeletonOf } from "../text.js";
import { type DiceFault, diceFault } from "./dice-fault.js";
import type { Mismatch } from "./mismatch.js";
import { outcomeCause, whereabouts } from "./outcomes.js";

export interface Setting extends Rules {
  key(): AnswerKey;
  limits: Limits;
  phrases: Phrases;
  missingIn: Conventions["missingIn"];
  /** What a page's watches are called in a sentence. */
  labels: Record<string, string | undefined>;
}

/** The most characters of a line that are shown. */
export const WIDEST = 160;

/** The line at `index`, unless that side's call has no more text. */
export function lineOf(lines: Line[], index: number): Line | undefined {
  return lines[index]?.kind === "called" ? undefined : lines[index];
}

function nearCause(wanted: Line | undefined, got: Line | undefined, phrases: Phrases): string {
  const [a, b] = [wanted?.text.trimEnd() ?? "", got?.text.trimEnd() ?? ""];
  const unspaced = (text: string): string => text.replace(/\s/g, "");
  if (wanted && got && a === b) {
    return got.open
      ? `this prompt lacks its newline. ${phrases.endPrompt}`
      : `this prompt should not end its line. ${phrases.keepPromptOpen}`;
  }
  if (wanted && a === "") return "a blank line is missing here";
  if (got && b === "") return "there is a blank line too many here";
  if (unspaced(a) === unspaced(b)) return "only the spacing differs";
  if (a.toLowerCase() === b.toLowerCase()) return "only the letter case differs";
  const sameWords = skeletonOf({ kind: "printed", text: a }) === skeletonOf({ kind: "printed", text: b });
  return sameWords
    ? "only punctuation, spacing or letter case differ"
    : "the words are right, but the line breaks are not";
}

export function diceCause(fault: DiceFault, wanted: number, got: number, phrases: Phrases): string {
  const counts = `By this line the program had rolled ${count(got, "time")}, and it should have rolled ${count(wanted, "time")}.`;
  if (fault === "extra-roll")
    return `An extra roll. ${counts} Each call rolls again: roll once, and keep the result in a variable.`;
  if (fault === "missing-roll") return `A missing roll. ${counts}`;
  if (fault === "no-die")
    return "The program never rolled the given die, so this number came from somewhere else. Use the die that you were given.";
  return `This is not the number that was rolled, so your die is not the given one. ${phrases.fairDie}.`;
}

function pageCause({ expected, expectedAt }: Mismatch, wanted: Line, got: Line, { labels }: Setting): string {
  const texts = (kind: Line["kind"]): string[] =>
    expected.slice(0, expectedAt).flatMap((line) => (line.kind === kind ? line.text : []));
  const [clicks, dice] = [texts("clicked"), texts("rolled")];
  const name = wanted.text.slice(0, wanted.text.indexOf(":"));
  const value = ({ text }: Line): string => {
    const own = clipped(text.slice(name.length + 2), WIDEST);
    return own === "" ? "nothing" : /^(-?\d|no items$|\(no element|(en|dis)abled$)/.test(own) ? own : `"${own}"`;
  };
  const when = clicks.length > 0 ? `After ${clicks.join(", ")}` : "After loading";
  const state = /^(en|dis)abled$/.test(value(wanted));
  const [should, does] =
    value(wanted) === "nothing" ? ["be empty", "shows"] : [`be ${value(wanted)}`, state ? "is" : "shows"];
  return `${when}${dice.length > 0 ? ` with dice ${dice.join(" ")}` : ""}: ${labels[name] ?? name} should ${should}, and ${does} ${value(got)}.`;
}

export function extraLineCause({ debugPrint }: Phrases): string {
  return `This line should not be here. If it is for debugging, print it with ${debugPrint}.`;
}

function textCause({ expected, actual, expectedAt, actualAt }: Mismatch, run: Run, phrases: Phrases): string {
  const [wanted, got] = [lineOf(expected, expectedAt), lineOf(actual, actualAt)];
  const rest = (lines: Line[], index: number): string[] =>
    lines.slice(index, index + 50).flatMap((line) => (line.call === lines[index]?.call && skeletonOf(line)) || []);
  const [wantedRest, gotRest] = [rest(expected, expectedAt), rest(actual, actualAt)];
  if (!got) {
    if (run.ending.reason === "exited")
      return `The program stopped early: it called ${phrases.exit} with more still to do.`;
    return actual.some(({ kind }) => kind === "printed")
      ? "The program stopped early: there is more to print."
      : "The program printed nothing.";
  }
  if (got.kind === "returned" && wanted?.kind === "returned") {
    return gaveNoValue(got)
      ? "The function returned nothing. Is a return missing?"
      : "The function returned the wrong value.";
  }
  if (wanted?.kind === "returned") return "The function printed something. It should only return its result.";
  if (!wanted) {
    return expected.at(-1)?.kind === "waited"
      ? "The program kept going: it should wait for an answer here."
      : "The program kept going: there should be nothing more here.";
  }
  if (got.text.includes("\uFFFD")) return "This line holds bytes that are not valid UTF-8 text.";
  const numbersDiffer = wanted.text.match(NUMBER)?.join() !== got.text.match(NUMBER)?.join();
  if (numbersDiffer && sameButForNumbers(wanted, got)) return "This line has a wrong number.";
  const alike = firstDifference(wanted.text, got.text) * 2 > wanted.text.length;
  const ends = (lines: Line[], left: string[]): boolean => left.length === 1 && lines.at(-1)?.kind !== "waited";
  if (!alike && ends(expected, wantedRest) && !ends(actual, gotRest))
    return "The program kept going: it should finish here, with this line.";
  const begun = actual.slice(0, actualAt).some(({ kind }) => kind === "printed");
  if (!alike && begun && ends(actual, gotRest) && !ends(expected, wantedRest))
    return "The program stopped early: it finished with this line, and should have gone on.";
  if (gotRest[1] === wantedRest[0] && gotRest[0] !== wantedRest[1]) return extraLineCause(phrases);
  if (wantedRest[1] === gotRest[0]) return "A line is missing here.";
  return alike ? "This line is not as it should be." : "The program printed a different line here.";
}

export function mismatchCause(mismatch: Mismatch, run: Run, setting: Setting): string {
  const [wanted, got] = [lineOf(mismatch.expected, mismatch.expectedAt), lineOf(mismatch.actual, mismatch.actualAt)];
  const fault = diceFault(mismatch, setting);
  if (fault && wanted && got) return diceCause(fault, wanted.rolls, got.rolls, setting.phrases);
  if (wanted?.kind === "showed" && got?.kind === "showed") return pageCause(mismatch, wanted, got, setting);
  if (mismatch.kind === "near") return `Nearly right: ${nearCause(wanted, got, setting.phrases)}.`;
  if (mismatch.kind === "early-read")
    return "The program read input before its prompt was printed. Print the question first, and then read one line.";
  if (mismatch.kind === "unread") return "The program did not read the answer that is typed here.";
  if (mismatch.kind === "text")
    return outcomeCause(wanted, got, setting.reading?.calls ?? "calls") ?? textCause(mismatch, run, setting.phrases);
  const call = (wanted ?? got)?.call;
  const total = (lines: Line[]): number => lines.filter((line) => line.kind === "rolled" && line.call === call).length;
  const [should, did] = [total(mismatch.expected), total(mismatch.actual)];
  return `${did > should ? "An extra" : "A missing"} roll. The text is right, but the program rolled ${count(did, "time")}, and should roll ${count(should, "time")}. Every roll must be used.`;
}

/** `rollsCount` is false where the number of rolls has nothing to do with the mistake. */
export function notesOn(mismatch: Mismatch, run: Run, setting: Setting, rollsCount: boolean): string[] {
  const [wanted, got] = [lineOf(mismatch.expected, mismatch.expectedAt), lineOf(mismatch.actual, mismatch.actualAt)];
  const notes = [whereabouts(mismatch.actual, mismatch.actualAt) ?? []].flat();
  if (mismatch.kind !== "text" || !wanted) return notes;
  if (rollsCount && got && got.rolls !== wanted.rolls && !diceFault(mismatch, setting)) {
    notes.push(
      `By then it had rolled ${count(got.rolls, "time")}; a right program has rolled ${count(wanted.rolls, "time")}.`,
    );
  }
  if (wanted.text.trim() !== "" && run.loadText.includes(wanted.text)) {
    notes.push(
      "That line is printed outside the function, while the file loads, and that does not count. Move it inside.",
    );
  }
  if (!got && mismatch.actual.at(-1)?.kind === "waited") notes.push("It was waiting for input when it ended.");
  return notes;
}
