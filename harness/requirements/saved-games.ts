// The requirement that the saved games were really played.
import { stripVTControlCharacters } from "node:util";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { scriptFor } from "../assignment/scripts.js";
import { compare } from "../judge/compare.js";
import { linesOf } from "../judge/events-to-lines.js";
import { mismatchAt } from "../judge/explain/explain.js";
import { firstDifference, skeletonOf } from "../judge/text.js";
import { type Finding, failed, type Outcome, ok } from "../languages/finding.js";
import { type Event, endedWell, type Run, type Script, scriptOf } from "../transcript/events.js";
import { clipped } from "../words.js";
import { type Assessment, costing } from "./assessment.js";
import type { Evidence, Replayer } from "./evidence.js";

type Rule = RequirementOf<"saved-games">;
/** A real game, as a key that tells it from any other; or what is wrong with it. */
type Proof = Outcome<string>;

const MOST_STARTS = 3;
const MOST_LINES = 20_000;
const MOST_GUESSES = 200;

function printedSkeletons(events: readonly Event[]): string[] {
  return linesOf(events).flatMap((line) => (line.kind === "printed" && skeletonOf(line)) || []);
}

/** How many letters and digits come before each answer. */
function placesOfAnswers(events: readonly Event[]): string {
  let printed = 0;
  const places: number[] = [];
  for (const event of events) {
    if (event.kind === "printed") printed += skeletonOf(event).length;
    if (event.kind === "typed") places.push(printed);
  }
  return places.join();
}

/** The dice that some saved text shows. `roll` is a rule's pattern, with the flags `gi`. */
export function rollsIn(text: string, roll: RegExp): string[] {
  return [...text.matchAll(roll)].flatMap((match) => match.slice(1).filter(Boolean));
}

/** The pasted text as a transcript, each event placed at its line. */
function recover(file: string, lines: string[], start: number, rule: Rule): Event[] {
  const [roll, typed] = [new RegExp(rule.roll, "gi"), new RegExp(rule.typed, "d")];
  return lines.slice(start).flatMap((line, index): Event[] => {
    const at = [{ file, line: start + index + 1 }];
    const answer = typed.exec(line);
    const text = answer ? line.slice(0, answer.indices?.[1]?.[0]) : line;
    const dice = rollsIn(text, roll);
    return [
      ...dice.map((value): Event => ({ kind: "rolled", value: Number(value), at })),
      { kind: "printed", text: `${text}\n`, at },
      ...(answer ? [{ kind: "typed", text: answer[1] ?? "", at } as const] : []),
    ];
  });
}

/** Output that was piped to a file shows no answers. The ones that explain the most of it are taken. */
async function withGuessedAnswers(script: Script, saved: string, { choices }: Rule, replayer: Replayer): Promise<Run> {
  let best = await replayer.run(script);
  const agreement = ({ events }: Run): number => firstDifference(printedSkeletons(events).join(""), saved);
  for (let guesses = 0; guesses < MOST_GUESSES && best.events.at(-1)?.kind === "waited"; guesses++) {
    const before = best;
    if (!saved.startsWith(printedSkeletons(before.events).join(""))) break;
    for (const choice of choices) {
      const run = await replayer.run({ ...script, typed: [...scriptOf(before.events).typed, choice] });
      if (agreement(run) > agreement(best)) best = run;
    }
    if (best === before) break;
  }
  return best;
}

async function prove(saved: Event[], problem: ProblemSpec, rule: Rule, replayer: Replayer): Promise<Proof> {
  const { dice, typed } = scriptOf(saved);
  const possible = (roll: number): boolean =>
    problem.sides === "raw" || (Number.isInteger(roll) && roll >= 1 && roll <= problem.sides);
  const impossible = saved.find((event) => event.kind === "rolled" && !possible(event.value));
  const script = {
    ...scriptFor(problem, { typed, dice: dice.map((roll) => (possible(roll) ? roll : 1)) }),
    stops: true,
  };
  const text = printedSkeletons(saved).join("");
  const run = typed.length > 0 ? await replayer.run(script) : await withGuessedAnswers(script, text, rule, replayer);
  const lastPlace = saved.findLast((event) => event.kind === "printed" && event.text.trim() !== "")?.at?.[0];
  if (!endedWell(run.ending))
    return failed({
      message: "This game could not be replayed: the program failed on its dice and answers.",
      at: lastPlace,
    });

  const replayed = run.events.filter(({ kind }) => kind !== "called");
  const lines = printedSkeletons(replayed);
  const endings = replayer.goldens
    .filter((golden) => golden.at(-1)?.kind !== "waited")
    .map((golden) => printedSkeletons(golden.slice(-1)).at(-1));
  const finished = replayed.at(-1)?.kind !== "waited" || endings.includes(lines.at(-1));
  // Whatever follows a finished game, such as an exit message, is not part of it.
  const isWhole = finished && text.startsWith(lines.join(""));
  if (isWhole && placesOfAnswers(saved) === placesOfAnswers(replayed)) return ok(lines.join("\n"));

  const rules = { promptOrder: typed.length > 0 && problem.promptOrder, tolerance: problem.tolerance, ownDie: false };
  const { differences } = compare(replayed, { events: saved, ending: { reason: "finished" } }, rules);
  const difference = differences.find(({ isCosmetic }) => !isCosmetic);
  const mismatch = difference && mismatchAt(difference, linesOf(replayed), linesOf(saved));
  if (isWhole && mismatch?.kind !== "early-read") return ok(lines.join("\n"));

  const got = mismatch?.actual[mismatch.actualAt];
  const wanted = mismatch?.expected[mismatch.expectedAt];
  const at = got?.from[0]?.[1].at?.[0];
  if (!at || (mismatch?.kind !== "text" && mismatch?.kind !== "early-read")) {
    return failed({ message: "The game stops here, before its end. Save a whole game.", at: lastPlace });
  }
  if (impossible?.at?.[0]?.line === at.line)
    return failed({ message: `This line cannot have happened: the die has ${problem.sides} sides.`, at });
  const instead = wanted
    ? `a real game has "${clipped(wanted.text, 100)}" here`
    : "a real game waits for an answer here, and none is shown";
  return failed({ message: `This line cannot have happened: ${instead}. Play a game, and save it unchanged.`, at });
}

async function proveFile(
  file: string,
  text: string,
  problem: ProblemSpec,
  rule: Rule,
  replayer: Replayer,
): Promise<Proof> {
  const lines = stripVTControlCharacters(text)
    .split("\n", MOST_LINES)
    .map((line) => line.slice(0, 1000));
  const opening = linesOf(replayer.goldens[0] ?? []).find((line) => line.kind === "printed" && skeletonOf(line));
  const opens = (line: string): boolean =>
    opening !== undefined && skeletonOf({ kind: "printed", text: line }).endsWith(skeletonOf(opening));
  let proof: Proof = failed({
    message: `There is no game in this file. A game starts with "${opening?.text}".`,
    at: { file, line: 1 },
  });
  const starts = lines.flatMap((line, index) => (opens(line) ? index : []));
  for (const start of starts.slice(0, MOST_STARTS)) {
    // A command line may stand in front of the first words.
    proof = await prove(recover(file, lines.with(start, opening?.text ?? ""), start, rule), problem, rule, replayer);
    if (proof.ok) break;
  }
  return proof;
}

export async function savedGames(rule: Rule, evidence: Evidence): Promise<Assessment> {
  const problem = evidence.manifest.problems.find(({ id }) => id === rule.problem) as ProblemSpec;
  const findings: Finding[] = [];
  const games = new Map<string, string>();
  for (const name of rule.files) {
    const { path } = evidence.found.get(name) ?? {};
    const text = evidence.submission.files.get(path ?? "");
    if (!path || !text?.trim()) {
      findings.push({ message: `Play a whole game, and save it as ${name}.` });
      continue;
    }
    const replayer = await evidence.replayer(rule.problem);
    const proof = replayer.ok ? await proveFile(path, text, problem, rule, replayer.value) : replayer;
    if (!proof.ok) findings.push(proof.finding);
    else if (games.has(proof.value))
      findings.push({
        message: `This is the same game as ${games.get(proof.value)}. Play another.`,
        at: { file: path, line: 1 },
      });
    else games.set(proof.value, path);
  }
  return costing(findings, findings.length / rule.files.length);
}
