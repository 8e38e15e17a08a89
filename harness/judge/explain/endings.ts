// The words for a run that ended badly.
import type { Phrases } from "../../languages/conventions.js";
import type { Limits } from "../../sandbox/limits.js";
import { type Ending, errorMessageOf } from "../../transcript/events.js";
import { FILES } from "../../transcript/working-folder.js";
import { clipped, count } from "../../words.js";

/** Why a run ended badly, in words for a beginner. */
export function explainEnding(ending: Ending, limits: Limits, phrases: Phrases): string {
  const detail = clipped(errorMessageOf(ending) ?? "", 400);
  switch (ending.reason) {
    case "threw":
      return `The program crashed. ${detail}`;
    case "threw-value":
      return `The program threw ${detail}, and nothing caught it.`;
    case "rejected":
      return `A promise was rejected, and nothing handled it. Is an await or a catch missing? ${detail}`;
    case "unset":
    case "no-button":
      return ending.message;
    case "overflowed":
      return "The program ran out of stack: a function keeps calling itself. Check that the recursion has a way to stop.";
    case "exited":
      return `The program ended with exit code ${ending.code}, which means that it failed. A program that went well ends with 0.`;
    case "timeout":
      return `The program never finished: it was stopped after ${count(limits.cpuSeconds, "second")} of work. Look for a loop whose condition never becomes false, or ${phrases.neverEnding}.`;
    case "memory":
      return "The program used too much memory, and was stopped. Look for an array or a string that keeps growing.";
    case "stdout-limit":
      return `The program printed too much (the limit is ${limits.outputKB} KB), and was stopped. Look for a loop that prints and never ends.`;
    case "stderr-limit":
      return `The program wrote too much to stderr (${phrases.debugPrint}), and was stopped. Look for a loop that never ends.`;
    case "files-limit":
      return `The program wrote too much to files (the limits are ${FILES.bytes / 2 ** 20} MB and ${FILES.most} files), and was stopped. Look for a loop that writes and never ends.`;
    case "asked-for-ever":
      return "The program kept asking for input after the input had ended. It should have finished by then.";
    case "rolled-for-ever":
      return "The program kept rolling the dice, and was stopped. Look for a loop that rolls and never ends.";
    case "broke-sandbox":
      return `The program broke the process that it ran in. Take out any code that ${phrases.tampering}.`;
    case "no-function":
    case "finished":
      return "The program ended.";
  }
}

const AFTERWARDS: Partial<Record<Ending["reason"], string>> = {
  timeout: "never finished",
  "stdout-limit": "printed too much",
  "asked-for-ever": "kept asking after the input had ended",
  "rolled-for-ever": "kept rolling the dice",
};

/** For a run that had gone wrong before it was stopped for going on and on. Its loops may be sound. */
export function explainAfterwards({ reason }: Ending): string | undefined {
  return AFTERWARDS[reason] && `After that it ${AFTERWARDS[reason]}, and was stopped.`;
}
