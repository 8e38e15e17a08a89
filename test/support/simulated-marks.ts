// Marks simulated games with the real goldens, judge and rule. Only the search for mends is simulated.
import { loadAssignment, problemNamed } from "../../harness/assignment/assignment.js";
import { settingFor } from "../../harness/grading/rules-and-limits.js";
import { assess } from "../../harness/judge/assess.js";
import { Comparer } from "../../harness/judge/compare.js";
import { kindOf } from "../../harness/judge/mistakes.js";
import { chargeByProof } from "../../harness/marks/by-mistake.js";
import { lossesOf, slipsOf } from "../../harness/marks/ledger.js";
import { sumOf } from "../../harness/marks/points.js";
import { BUGS, simulatedRun } from "../made-up/simulated-game.js";

const { manifest, cases: all } = await loadAssignment("jeopardy-dice");
const problem = problemNamed(manifest, "jeopardyDice");
const setting = settingFor(manifest, problem, all.get(problem.id));
const comparer = new Comparer(setting);
const background = { key: setting.key(), starter: new Map(), isWritten: () => false, asks: true };

/** The rule cases and a few whole games, which is quick, and has every kind of line. */
export const CASES = all
  .get(problem.id)
  .filter(({ golden, hint }, place) => (hint ? golden.length < 80 : place % 16 === 0));

export function subsetsOf([first, ...rest]) {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

function assessmentOf(mistakes, hidden, cases) {
  const played = cases.map(({ name, golden, script, weight, hidden: secret }) => {
    const run = simulatedRun(script, mistakes, hidden);
    const comparison = comparer.compare(golden, run);
    return { name, golden, secret, weight, run, comparison, verdict: comparison.verdict };
  });
  return assess(played, background);
}

/** What is kept of an assessment is small, so that thousands of them fit. */
const outcomes = new Map();

function outcomeOf(mistakes, hidden, cases) {
  const key = `${mistakes.toSorted()} ${hidden.toSorted()}`;
  if (cases === CASES && outcomes.has(key)) return outcomes.get(key);
  const assessment = assessmentOf(mistakes, hidden, cases);
  const found = [...assessment.bugs, ...assessment.questions, ...assessment.slips];
  const outcome = {
    losses: lossesOf(assessment),
    slips: slipsOf(assessment),
    kinds: new Map(found.map(({ id, occurrences }) => [id, kindOf(occurrences[0])])),
  };
  if (cases === CASES) outcomes.set(key, outcome);
  return outcome;
}

/** `findsMends` says whether the search finds the mend of every bug, or of none. */
export function simulatedMark(mistakes, { hidden = [], cases = CASES, findsMends = false, ...settings } = {}) {
  const without = (made) => mistakes.filter((mistake) => !made.includes(mistake));
  const mends = findsMends ? mistakes.filter((mistake) => BUGS.includes(mistake)) : [];
  const { slips, kinds } = outcomeOf(without(mends), hidden, cases);
  const versions = subsetsOf(mends).map((made) => ({ made, losses: outcomeOf(without(made), hidden, cases).losses }));
  const charges = chargeByProof({ slips, mends, versions }, { ...problem, costs: manifest.costs, ...settings });
  return {
    score: sumOf([problem.points, ...[...charges.values()].map(({ cost }) => -cost)]),
    mistakes: [...charges].map(([id, { cost }]) => ({ id, kind: kinds.get(id), cost })),
  };
}
