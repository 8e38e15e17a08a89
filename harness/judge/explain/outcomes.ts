// The words for a wrong outcome that is not printed text: a throw, an argument, a file, an exit code or a number.
import { type Event, gaveNoValue } from "../../transcript/events.js";
import { clipped } from "../../words.js";
import type { Line } from "../events-to-lines.js";
import type { Calls } from "../judged-lines/subjects.js";

export function eventOf(line: Line | undefined): Event | undefined {
  return line?.from[0]?.[1];
}

function throwCause(wanted: Line, got: Line | undefined, what: string): string {
  if (got?.kind !== "threw") return `${what} should throw ${wanted.text} here, and it threw nothing.`;
  const advice = got.text.startsWith("a ") ? ` Write throw new ${wanted.text}("…").` : "";
  return `${what} should throw ${wanted.text} here, and it threw ${got.text}.${advice}`;
}

function argumentsCause(wanted: Event | undefined, got: Event | undefined): string | undefined {
  if (wanted?.kind !== "left" || got?.kind !== "left") return undefined;
  if (!wanted.changed)
    return "The function changed what was passed to it, and should leave that as it was. Work on a copy.";
  return got.changed
    ? "The function left the wrong values in what was passed to it."
    : "The function should change what was passed to it, and it did not. Changing a copy, or assigning to the parameter, does not reach the caller.";
}

function fileCause(wanted: Line | undefined, got: Line | undefined): string | undefined {
  if (wanted?.kind === "wrote" && got?.kind === "wrote")
    return `The program should write ${wanted.text} here, and it wrote ${got.text}.`;
  if (got?.kind === "printed" && (wanted?.kind === "wrote" || wanted?.kind === "removed")) return undefined;
  if (wanted?.kind === "wrote") return `The program should write ${wanted.text}, and it did not.`;
  if (wanted?.kind === "removed") return `The program should delete ${wanted.text}, and it did not.`;
  if (wanted?.file && got?.file !== wanted.file) return `${wanted.file} ends too soon: there is more to write.`;
  if (got?.file && !wanted?.file) return `${got.file} has more in it than it should.`;
  if (wanted?.kind === "printed") return undefined;
  if (got?.kind === "wrote") return `The program wrote ${got.text}, which it should leave alone.`;
  return got?.kind === "removed" ? `The program deleted ${got.text}, which it should leave alone.` : undefined;
}

function numberCause(wanted: Line | undefined, got: Line | undefined): string | undefined {
  if (wanted?.kind === "number")
    return got?.kind === "number" ? "This number is not the one that is due here." : "A number is missing here.";
  return got?.kind === "number" ? "This number is one too many. Every number that is printed is judged." : undefined;
}

function testCause(failure: Line): string {
  const event = eventOf(failure);
  const text = clipped(failure.text.split("\n\n")[0] ?? "", 400).trimEnd();
  const sentence = /[.!?…]$/.test(text) ? text : `${text}.`;
  return event?.kind === "failed" && event.unable ? sentence : `The test fails: ${sentence}`;
}

export function outcomeCause(wanted: Line | undefined, got: Line | undefined, calls: Calls): string | undefined {
  const what = calls === "steps" ? "This step" : wanted?.call ? "The function" : "The program";
  if (got?.kind === "failed") return testCause(got);
  if (wanted?.kind === "threw" && got?.kind !== "printed") return throwCause(wanted, got, what);
  if (wanted?.kind === "exited" && got?.kind === "exited")
    return `The program should end with ${wanted.text}, and it ended with ${got.text}.`;
  if (calls === "steps" && wanted?.kind === "returned" && got?.kind === "returned")
    return gaveNoValue(got)
      ? `This step gave ${got.text}. Is a return or a field missing?`
      : "This step gave the wrong value.";
  const cause = argumentsCause(eventOf(wanted), eventOf(got)) ?? fileCause(wanted, got) ?? numberCause(wanted, got);
  if (cause || (got?.kind !== "exited" && got?.kind !== "wrote")) return cause;
  return "The program stopped early: there is more to print.";
}

/** Says where a line is, when that is not plain from the steps that are shown. */
export function whereabouts(lines: readonly Line[], index: number): string | undefined {
  const line = lines[index];
  const printed = eventOf(line);
  if (line?.file)
    return `This is line ${index - lines.findLastIndex(({ kind }, place) => kind === "wrote" && place < index)} of ${line.file}.`;
  return line?.kind === "number" && printed?.kind === "printed"
    ? "Only the numbers are judged, in order. The wording is free."
    : undefined;
}
