// Proves that an assignment is sound.
import { posix } from "node:path";
import { type Assignment, type Draft, folderOf, withGoldens } from "../assignment/assignment.js";
import { type Companion, companionsOf } from "../assignment/attachments.js";
import { shownPath } from "../assignment/manifest.js";
import { isSearchedFor, isSuite } from "../assignment/names.js";
import { ROLE } from "../assignment/roles.js";
import { decodeText } from "../files/decode.js";
import { Grader } from "../grading/grader.js";
import { isSolved } from "../grading/prepare.js";
import { keyFor } from "../grading/rules-and-limits.js";
import { isSource } from "../languages/conventions.js";
import { markOf } from "../marks/mark.js";
import { sumOf } from "../marks/points.js";
import { findingLine, outOf } from "../report/wording.js";
import type { Result } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import { count, listed, located } from "../words.js";
import { keyLines } from "./key-lines.js";
import { kitFiles } from "./kit.js";
import { toCheckPath, uncheckedIn } from "./outdated.js";
import { changesTo, recordGoldens } from "./record.js";

/** One thing that a sound assignment does, and any ways in which this one does not. */
export interface Proof {
  claim: string;
  faults: string[];
  /** What the author should read, though nothing is wrong. */
  shown?: string[];
}

const VARIATIONS = [1, 2];
/** A kit's file is taken for the answer when it holds this share of the lines that only the reference should have. */
const TELLING_SHARE = 0.7;

function failuresIn({ problems }: Result, only?: string): string[] {
  return problems.flatMap(({ id, failure }) => {
    if (!failure || (only && failure.verdict !== only && failure.verdict !== "not-run")) return [];
    return `${id}: ${located(failure.places[0], failure.message)}`;
  });
}

function starterFaults(result: Result): string[] {
  const earning = result.problems.flatMap(({ id, cases }) =>
    cases.filter(({ verdict }) => verdict === "pass" || verdict === "near").map(({ name }) => `${id}/${name}`),
  );
  return [
    ...failuresIn(result, "compile-error"),
    ...(result.score > 0 ? [`It earns ${outOf(result)}.`] : []),
    ...(result.score > 0
      ? earning.map((name) => `It passes ${name}. Make the case ask for something, such as with a second call.`)
      : []),
  ];
}

function leaks(assignment: Assignment): string[] {
  const { manifest, cases } = assignment;
  const kit = [...kitFiles(assignment)]
    .filter(([path]) => !path.startsWith(".dicegrade/dist/"))
    .map(([path, content]) => [path, decodeText(Buffer.from(content))] as const);
  const holding = (found: (text: string, path: string) => boolean, what: string): string[] =>
    kit.filter(([path, text]) => found(text, path)).map(([path]) => `${path} holds ${what}.`);
  const { conventions, files: starter } = assignment.starter;
  const reference = assignment.reference?.files ?? new Map<string, string>();
  const companions = manifest.problems.flatMap((problem) => [...companionsOf(problem, assignment.attached)]);
  const isShown = ([role]: [string, Companion]): boolean => role === ROLE.tests || role === ROLE.subject;
  // A copy of the tests or of their subject may lie beside the reference, for the author's editor.
  const isCopy = (path: string): boolean =>
    companions.filter(isShown).some(([, { name }]) => name === posix.basename(path)) &&
    !manifest.problems.some(({ file }) => file === path);
  const answers = [...reference].filter(
    ([path]) =>
      !manifest.given.includes(path) &&
      !isCopy(path) &&
      starter.get(path) !== reference.get(path) &&
      !manifest.problems.some((problem) => problem.kind === "page" && problem.page === path) &&
      !path.endsWith(".css"),
  );
  return [
    ...answers.flatMap(([name, answer]) => {
      // What the starter has as its own code is a skeleton. If that is the answer, the starter earns points.
      const skeleton = conventions.bareCode(starter.get(name) ?? "");
      const lines = conventions.tellingLines(answer).filter((line) => !skeleton.includes(conventions.bareCode(line)));
      if (!isSource(name, conventions))
        return holding((text) => answer.trim() !== "" && text.includes(answer.trim()), `the reference's ${name}`);
      return holding(
        (text) =>
          lines.length > 0 && lines.filter((line) => text.includes(line)).length >= lines.length * TELLING_SHARE,
        `the code of the reference's ${name}`,
      );
    }),
    ...companions
      .filter((companion) => !isShown(companion))
      .flatMap(([role, { text }]) => holding((held) => held.trim() === text.trim(), role)),
    ...[...cases].flatMap(([id, own]) =>
      own
        .filter(({ hidden }) => hidden)
        .flatMap(({ name }) => holding((_text, path) => path.endsWith(`${id}/${name}.golden`), "a hidden case")),
    ),
    ...manifest.problems.flatMap(({ generate }) =>
      generate.flatMap(({ seed }) =>
        holding((text) => new RegExp(`seed:\\s*${seed}\\b`).test(text), "a generator's seed"),
      ),
    ),
  ];
}

/** Only the author can say whether the right things were taken for results. */
function* keyProofs(assignment: Assignment): Generator<Proof> {
  const { manifest, cases, locate } = assignment;
  for (const [place, problem] of manifest.problems.entries()) {
    if (manifest.marking !== "by-mistake" || isSuite(problem) || isSearchedFor(problem)) continue;
    const key = keyFor(manifest, problem, cases.get(problem.id) ?? []);
    const shown = keyLines(key);
    const faults = key.unmatched.map(
      (line) =>
        `${locate(["problems", place])}: no golden has the line "${line}". Write it as the reference prints it.`,
    );
    if (shown.length + faults.length > 0)
      yield {
        claim: `The results of ${problem.id} are known. Correct any line with "results" or "presentation"`,
        faults,
        shown,
      };
  }
}

function* referenceProofs(reference: Result | undefined, draft: Draft): Generator<Proof> {
  const unsolved = draft.manifest.problems.filter((problem) => !isSolved(draft, problem)).map(({ id }) => id);
  const advice = `Nothing proves that ${listed(unsolved)} can be passed. For that, put a solution in ${shownPath(folderOf(draft, "reference"))}.`;
  if (unsolved.length > 0) yield { claim: "The cases say what they expect", faults: [], shown: [advice] };
  if (!reference) return;
  const problems = reference.problems.filter(({ id }) => !unsolved.includes(id));
  const requirements = unsolved.length > 0 ? [] : reference.requirements;
  const unmet = requirements.flatMap(({ id, findings }) => findings.map((finding) => `${id}: ${findingLine(finding)}`));
  const points = sumOf([...problems, ...requirements].map(({ maxScore }) => maxScore));
  yield {
    claim: `The reference gets all ${points} automatic points, and meets every requirement`,
    faults: [...failuresIn({ ...reference, problems }), ...unmet],
  };
}

export async function* verify(draft: Draft, launcher: Launcher): AsyncGenerator<Proof> {
  const goldens = await recordGoldens(draft, launcher);
  const stale = changesTo(draft, goldens).map(
    ({ path, before, after }) =>
      `${shownPath(path)} is ${before === undefined ? "missing" : after === undefined ? "of no case" : "out of date"}.`,
  );
  const cure = draft.lender
    ? `The goldens are those of ${draft.lender.manifest.id}. Make the reference do the same as that one's.`
    : "Run `dicegrade record`.";
  yield {
    claim: `The goldens are current${stale.length > 0 ? "" : ` (${count([...withGoldens(draft).cases.values()].flat().length, "case")})`}`,
    faults: stale.length > 0 ? [cure, ...stale] : [],
  };

  const unchecked = uncheckedIn(draft);
  if (unchecked.length > 0) {
    const advice = `Look at each of these, and then delete its line from ${shownPath(toCheckPath(draft))}.`;
    yield {
      claim: "The names, the hints and the handout have been looked at since the goldens changed",
      faults: [advice, ...unchecked],
    };
  }
  const unsteady = new Set<string>();
  for (const variation of draft.reference ? VARIATIONS : []) {
    const again = await recordGoldens(draft, launcher, { variation });
    for (const [path, text] of goldens)
      if (again.get(path) !== text) unsteady.add(`${shownPath(path)} comes out differently.`);
  }
  const { random } = draft.starter.conventions.phrases;
  const cause = `The reference depends on the clock, or on more of ${random} than a die's face. For the second, set "sides: raw".`;
  if (draft.reference)
    yield { claim: "The reference is deterministic", faults: unsteady.size > 0 ? [cause, ...unsteady] : [] };
  // Nothing can be graded against goldens that are not current.
  if (stale.length > 0) return;

  const assignment = withGoldens(draft);
  yield* keyProofs(assignment);
  const grader = new Grader(assignment, launcher);
  const [reference, starter] = await Promise.all([
    draft.reference && grader.grade(draft.reference),
    grader.grade(draft.starter),
  ]).finally(() => grader.close());
  yield* referenceProofs(reference, draft);
  yield { claim: "The starter compiles, and gets no points", faults: starterFaults(starter) };
  const total = markOf(starter, draft.manifest).outOf;
  const stated = draft.manifest.points ?? total;
  yield {
    claim: `The points add up to ${stated}`,
    faults:
      stated === total ? [] : [`${draft.locate(["points"])}: the parts add up to ${total}. Change one or the other.`],
  };
  yield { claim: "The kit holds no answer, hidden case or seed", faults: leaks(assignment) };
}
