// Marks simulated games with the real goldens, judge and costs.
import { loadAssignment, problemNamed } from "../../harness/assignment/assignment.js";
import { judge } from "../../harness/judge/judge.js";
import { MistakeFinder } from "../../harness/judge/mistakes/find-mistakes.js";
import { GoldenFacts } from "../../harness/judge/mistakes/golden-facts.js";
import { playedCase } from "../../harness/judge/mistakes/played.js";
import { chargesFor } from "../../harness/marks/charges.js";
import { sumOf } from "../../harness/marks/points.js";
import { simulatedRun } from "../made-up/simulated-game.js";

const { manifest, cases: all } = await loadAssignment("jeopardy-dice");
const problem = problemNamed(manifest, "jeopardyDice");
const RULES = { promptOrder: true, tolerance: 0, ownDie: false };
const facts = new WeakMap();

export const CASES = all.get(problem.id);

function factsOf(cases) {
  const goldens = cases.map(({ golden }) => golden);
  if (!facts.has(cases)) facts.set(cases, new GoldenFacts(goldens, true));
  return facts.get(cases);
}

export function simulatedMark(mistakes, { hidden = [], cases = CASES, ...settings } = {}) {
  const played = cases.map(({ golden, script, weight, hidden: secret }) => {
    const run = simulatedRun(script, mistakes, hidden);
    return { ...playedCase(golden, run, judge(golden, run, RULES), secret), weight };
  });
  const found = new MistakeFinder(played, factsOf(cases), RULES).find();
  const charges = chargesFor({ played, ...found }, { ...manifest, ...settings }, { ...problem, ...settings });
  return {
    score: sumOf([problem.points, ...charges.map(({ cost }) => -cost)]),
    mistakes: found.mistakes.map(({ id, kind }, place) => ({ id, kind, cost: charges[place].cost })),
  };
}
