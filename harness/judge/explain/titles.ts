// The heading of a mistake. It says what kind of thing went wrong, and must be true of every run that it stands over.
import type { MistakeKind } from "../../result/result.js";
import type { Ending } from "../../transcript/events.js";
import { isFault } from "../difference.js";
import { kindOf, type Occurrence } from "../mistakes.js";

const BY_ENDING: Partial<Record<Ending["reason"], string>> = {
  exited: "A wrong exit code",
  "no-button": "A missing button",
  memory: "Too much memory",
};

/** The kind of a mistake, with its own title where the kind's would not be true. */
export function headingOf(example: Occurrence, all: readonly Occurrence[]): { kind: MistakeKind; title?: string } {
  if (example.difference.way === "unknown-words") return { kind: "wrong-value", title: "Other words for an answer" };
  const { verdict, comparison } = example.played;
  const isOtherDie = verdict === "wrong-dice" && comparison.differences.find(isFault) === example.difference;
  const endingIn = ({ played }: Occurrence): Occurrence | undefined =>
    all.find((other) => other.played === played && other.difference.way === "ending");
  const ending = endingIn(example);
  const ended = example.played.run.ending;
  if (ending && ended.reason === "unset") return { kind: kindOf(ending), title: ended.title };
  // A wrong turn often ends badly. The ending is the heading only when no case gets past it.
  const isAllEnding = ending && (ending.difference === example.difference || all.every(endingIn));
  const isOutOfInput = ending?.played.verdict === "wrong-output" || ending?.played.verdict === "wrong-input";
  if (!ending || !isAllEnding || (isOutOfInput && ending.difference !== example.difference))
    return { kind: isOtherDie ? "dice" : kindOf(example) };
  return { kind: kindOf(ending), title: BY_ENDING[ending.played.run.ending.reason] };
}
