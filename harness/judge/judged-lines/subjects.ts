// Says what each value of a transcript is the value of, and whether getting it right shows anything.
import { gaveNoValue } from "../../transcript/events.js";
import { isValue, type Line } from "../events-to-lines.js";

/** What a transcript's calls are. */
export type Calls = "calls" | "steps" | "tests";

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;

/** "balance" for `account.balance`, and "area" for `area(new Circle(2))`. */
function subjectOfStep(step: string): string {
  let bare = step.replace(QUOTED, "");
  for (let before = ""; before !== bare; ) [before, bare] = [bare, bare.replace(INNERMOST_BRACKETS, "")];
  const last = bare.replace(/;\s*$/, "").split(";").at(-1) ?? "";
  return (/\.\s*([\w$]+)/.exec(last) ?? /([\w$]+)\W*$/.exec(last))?.[1] ?? "";
}

/** A test's name starts with those of its groups. */
function subjectOfTest(name: string): string {
  return name.split(" > ").slice(0, -1).join(" > ");
}

function isResult({ kind }: Line): boolean {
  return kind === "returned" || kind === "threw" || kind === "failed";
}

export function withSubjects(lines: Line[], calls: Calls): Line[] {
  const showsArguments = lines.some(({ kind }) => kind === "left");
  let call = "";
  return lines.map((line): Line => {
    const [, event] = line.from[0] ?? [];
    if (line.kind === "called") call = line.text;
    if (event?.kind === "exited") return { ...line, subject: "exit code", isTrivial: event.code === 0 };
    if (line.kind === "wrote") return { ...line, isTrivial: true };
    // A function that does nothing leaves its arguments as they were, and returns nothing.
    if (event?.kind === "left") return { ...line, subject: "arguments", isTrivial: !event.changed };
    if (!isResult(line) || (calls === "calls" && !showsArguments)) return line;
    const subjects = { calls: undefined, steps: subjectOfStep(call), tests: subjectOfTest(call) };
    return { ...line, subject: subjects[calls], isTrivial: gaveNoValue(line) };
  });
}

/** Gives each of a run's values the subject of the golden's value in its place. Numbers already have theirs. */
export function subjectsLike(lines: Line[], expected: readonly Line[]): Line[] {
  const placeOf = (line: Line): string => `${line.call} ${isResult(line) ? "result" : line.kind}`;
  const subjects = new Map<string, string>();
  for (const line of expected) if (line.subject !== undefined) subjects.set(placeOf(line), line.subject);
  if (subjects.size === 0) return lines;
  return lines.map((line) =>
    isValue(line.kind) && line.kind !== "number" ? { ...line, subject: subjects.get(placeOf(line)) } : line,
  );
}
