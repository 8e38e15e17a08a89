// Finds the mistakes in a program's runs.
import type { Case } from "../assignment/assignment.js";
import { MistakeFinder } from "../judge/mistakes/find-mistakes.js";
import type { GoldenFacts } from "../judge/mistakes/golden-facts.js";
import type { FoundMistake } from "../judge/mistakes/grouping.js";
import type { CaseSandbox } from "./case-sandbox.js";
import type { PlayedCase, ProblemRuns } from "./problem-runs.js";
import { spareWastedRolls } from "./wasted-rolls.js";

export interface Judged {
  runs: ProblemRuns;
  finder: MistakeFinder<PlayedCase>;
  found: FoundMistake<PlayedCase>[];
  /** The share of the reference's behaviour that the program was seen to have. */
  seen: number;
}

export async function judgeRuns(runs: ProblemRuns, facts: GoldenFacts, sandbox: CaseSandbox): Promise<Judged> {
  let finder = new MistakeFinder(runs.played, facts, runs.setting);
  // Runs that get further may show lines that the first ones never reached.
  if (await spareWastedRolls(runs, finder, sandbox)) finder = new MistakeFinder(runs.played, facts, runs.setting);
  const { mistakes: found, seen } = finder.find();
  return { runs, finder, found, seen };
}

/** One case alone cannot tell which rule is broken, or which line is wrong. So the other visible ones are run too. */
export async function withAllVisible(
  judged: Judged,
  cases: readonly Case[],
  facts: GoldenFacts,
  sandbox: CaseSandbox,
): Promise<Judged> {
  const wasRun = new Set(judged.runs.played.map(({ testCase }) => testCase));
  const others = cases.filter((testCase) => !testCase.hidden && !wasRun.has(testCase));
  if (others.length === 0) return judged;
  const runs = judged.runs.alsoFor(others);
  await runs.run(sandbox, others, false);
  return judgeRuns(runs, facts, sandbox);
}

/** The mistake among those of more cases that shows at the same place as this one. */
export function counterpartOf(
  mistake: FoundMistake<PlayedCase>,
  { found }: Judged,
): FoundMistake<PlayedCase> | undefined {
  const [own] = mistake.occurrences;
  const showsThere = ({ occurrences }: FoundMistake<PlayedCase>): boolean =>
    occurrences.some(
      ({ played, difference }) =>
        played.testCase === own?.played.testCase && difference.expectedAt === own.difference.expectedAt,
    );
  return found.includes(mistake) ? mistake : found.find(showsThere);
}
