// What the desk shows of a marker's own change, and of a student's appeal. Neither changes anything.
import { structuredPatch } from "diff";
import { convert } from "html-to-text";
import { UsageError } from "../errors.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import type { Patch } from "../languages/edits.js";
import { ofPart } from "../marks/circumstances.js";
import { standingScore } from "../marks/part-adjustments.js";
import { hunksBetween } from "../mends/hunks.js";
import { type Files, patched } from "../mends/patches.js";
import { visibleLines } from "../report/safe-text.js";
import { lineKey } from "../result/result.js";
import type { StoredResult } from "../results-folder/store.js";
import { wholeFilesOf } from "../results-folder/store.js";
import type { Marking } from "../staff/facts.js";
import { baseOf, reworksOf } from "../staff/patches.js";
import { clipped } from "../words.js";
import type {
  AppealRequest,
  AppealView,
  DifferenceView,
  Effect,
  MendRequest,
  MendStart,
  MendTrial,
  ProblemTrial,
} from "./mend-messages.js";
import type { Mender, Tried } from "./mender.js";
import type { OpenClass } from "./open-class.js";

const LINES_ROUND_A_CHANGE = 2;
const MOST_LINES_SHOWN = 600;

function gradedWork(marked: MarkedStudent): { graded: StoredResult; files: Files } {
  const { graded } = marked;
  if (!graded || graded.result.unreadable) throw new UsageError("There is no work of this student's that can be run.");
  return { graded, files: new Map(Object.entries(wholeFilesOf(graded))) };
}

function aboutWork({ student, work }: MarkedStudent): { student: string; name: string; work?: string } {
  return { student: student.id, name: student.name, work: work?.digest };
}

function effectOf(
  supposed: Marking<"patch" | "decision">,
  marked: MarkedStudent,
  open: OpenClass,
  part?: string,
): Effect {
  const tried = open.marker.mark(marked.student, { graded: marked.graded, supposed });
  const scoreIn = ({ row: { mark } }: MarkedStudent): number | undefined =>
    mark && (part ? standingScore(mark, part) : mark.total);
  return { before: scoreIn(marked), after: tried.mended?.lacking.length ? undefined : scoreIn(tried) };
}

function trialOf(problem: string, tried: Tried, effect: Effect, { result }: StoredResult): ProblemTrial {
  const { cases, mistakes, size, written, isRewrite, isOfRecord } = tried;
  const before = new Map(
    result.problems.find(({ id }) => id === problem)?.cases.map(({ name, verdict }) => [name, verdict]),
  );
  const changed = cases.filter(({ name, verdict }) => verdict !== "pass" || before.get(name) !== "pass");
  return {
    problem,
    ...effect,
    mistakes,
    size,
    written,
    isRewrite,
    isOfRecord,
    allCases: cases.length,
    cases: changed.map(({ name, verdict }) => ({ name, verdict, passedBefore: before.get(name) === "pass" })),
  };
}

export function mendStart(marked: MarkedStudent, id: string): MendStart {
  const { graded, files } = gradedWork(marked);
  const problem = graded.result.problems.find((own) => own.id === id);
  if (!problem?.file || !files.has(problem.file)) throw new UsageError(`This student handed in no file for ${id}.`);
  const {
    hunks = [],
    mistakes,
    rejected = [],
  } = marked.mended?.patches.find((patch) => patch.problem === id)?.value ?? {};
  const ofOthers = graded.result.problems.map(({ file }) => file);
  const paths = [
    problem.file,
    ...Object.keys(graded.files).filter((path) => !ofOthers.includes(path)),
    ...hunks.map(({ file }) => file),
  ];
  const changed = patched(files, hunks);
  const { mends = [], changes = [] } = problem.forStaff ?? {};
  return {
    files: [...new Set(paths)].map((path) => ({
      path,
      original: files.get(path) ?? "",
      text: changed.get(path) ?? "",
    })),
    line: problem.mistakes.flatMap(({ places }) => places).find(({ file }) => file === problem.file)?.line ?? 1,
    mistakes,
    automatic: mends.map(({ mistake, at }) => ({
      key: lineKey(at),
      line: at.line,
      after: changes.flatMap((change) => (change.mistake === mistake ? change.after : [])).join(" "),
      isRejected: rejected.includes(lineKey(at)),
    })),
  };
}

export async function mendTrial(
  { student, problem, texts, mistakes, rejected }: MendRequest,
  open: OpenClass,
  mender: Mender,
): Promise<MendTrial> {
  const marked = open.student(student);
  const { graded, files } = gradedWork(marked);
  const paths = mendStart(marked, problem).files.map(({ path }) => path);
  const hunks = hunksBetween(files, new Map(Object.entries(texts).filter(([path]) => paths.includes(path))));

  // What is saved always says how many mistakes it mends, so the count that was found is given to it.
  const first = await mender.run(graded, { problem, hunks, mistakes, rejected });
  const count = mistakes ?? Math.min(99, Math.max(1, first.mistakes));
  const value = { base: baseOf(graded, hunks, problem), hunks, mistakes: count, rejected };
  const fact: Marking<"patch"> = {
    kind: "patch",
    ...aboutWork(marked),
    problem,
    value: hunks.length + rejected.length > 0 ? value : null,
  };
  const { without, own } = reworksOf(fact);
  if (own && mistakes === undefined) mender.keepAs(graded, own, first);
  for (const rework of first.isOfRecord ? [without, own] : []) if (rework) await mender.run(graded, rework);
  return { fact, ...trialOf(problem, { ...first, mistakes: count }, effectOf(fact, marked, open, problem), graded) };
}

function differencesOf(hunks: readonly Patch[], files: Files): DifferenceView[] {
  const changed = patched(files, hunks);
  return [...new Set(hunks.map(({ file }) => file))].map((path) => {
    const [before, after] = [files, changed].map((own) => `${own.get(path)?.trimEnd() ?? ""}\n`) as [string, string];
    const pieces = structuredPatch(path, path, before, after, "", "", { context: LINES_ROUND_A_CHANGE }).hunks;
    const lines = pieces.flatMap(({ oldStart, lines: own }) => {
      let number = oldStart;
      return own.map((line, place) => ({
        sign: line.slice(0, 1),
        text: visibleLines(clipped(line.slice(1), 500)),
        number: line.startsWith("+") ? undefined : number++,
        startsPiece: place === 0,
      }));
    });
    return { path, lines: lines.slice(0, MOST_LINES_SHOWN), moreLines: Math.max(0, lines.length - MOST_LINES_SHOWN) };
  });
}

export async function appealView(
  { student, key, mistakes }: AppealRequest,
  open: OpenClass,
  mender: Mender,
): Promise<AppealView> {
  const marked = open.student(student);
  const { graded, files } = gradedWork(marked);
  const appeal = marked.mended?.appeals.find(({ entry }) => entry.key === key);
  if (!appeal) throw new UsageError("A later appeal has taken this one's place.");
  const { hunks, words } = appeal.entry.value;
  const acceptance: Marking<"decision"> = {
    kind: "decision",
    ...aboutWork(marked),
    key,
    value: { isAccepted: true, mistakes },
  };

  const tried = new Map<string, Tried>();
  for (const rework of appeal.reworks)
    tried.set(rework.problem, await mender.run(graded, { ...rework, mistakes: ofPart(mistakes, rework.problem) }));
  return {
    acceptance,
    words: words.map(({ text, isHtml }) => visibleLines(isHtml ? convert(text, { wordwrap: false }) : text)),
    differences: appeal.isOutdated ? [] : differencesOf(hunks, files),
    problems: [...tried].map(([problem, own]) =>
      trialOf(problem, own, effectOf(acceptance, marked, open, problem), graded),
    ),
    total: effectOf(acceptance, marked, open),
  };
}
