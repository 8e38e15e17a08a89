// The class at a glance, as one HTML page for staff.

import type { Manifest } from "../assignment/manifest-schema.js";
import { type ClassResult, type GradedRow, shownMark } from "../result/class-result.js";
import { isSlip, shownStatus } from "../result/result.js";
import { count } from "../words.js";
import { mistakeGroups, unmetRequirements } from "./class-mistakes.js";
import { changeLine } from "./class-summary.js";
import { render } from "./markup.js";

const BINS = 10;
const HARDEST = 10;

function histogram(rows: GradedRow[]): object[] {
  const most = rows[0]?.result.maxScore ?? 0;
  const edge = (bin: number): number => Math.round((most * bin * 100) / BINS) / 100;
  // Full marks get a bar of their own.
  const sizes = Array.from(
    { length: BINS + 1 },
    (_, bin) => rows.filter(({ result: { score } }) => score >= edge(bin) && score < edge(bin + 1)).length,
  );
  return sizes.map((size, bin) => ({
    size,
    from: edge(bin),
    height: Math.round((100 * size) / Math.max(1, ...sizes)),
    label: `${bin === BINS ? "Full marks" : `${edge(bin)} to under ${edge(bin + 1)} points`}: ${count(size, "student")}`,
  }));
}

interface Rate {
  problem: string;
  rule: string;
  hint: string;
  passed: number;
  tried: number;
  percent: number;
}

function rate(problem: string, rule: string, hint: string, outcomes: boolean[]): Rate {
  const passed = outcomes.filter(Boolean).length;
  return {
    problem,
    rule,
    hint,
    passed,
    tried: outcomes.length,
    percent: Math.floor((100 * passed) / Math.max(1, outcomes.length)),
  };
}

/** Rates are among the programs that ran the case: a missing file says nothing about a rule. */
function passRates(rows: GradedRow[], { problems }: Manifest): Rate[] {
  const rules = problems.flatMap(({ id, cases }) =>
    cases.flatMap(({ name, hint, hidden }) => {
      const outcomes = rows.flatMap(({ result }) => {
        const { cases: judged = [], mistakes = [] } = result.problems.find((problem) => problem.id === id) ?? {};
        const verdict = judged.find((testCase) => testCase.name === name)?.verdict;
        if (verdict === undefined || verdict === "not-run" || verdict === "compile-error") return [];
        return (
          verdict === "near" || !mistakes.some(({ kind, cases: failed }) => !isSlip(kind) && failed.includes(name))
        );
      });
      return hint && !hidden && outcomes.length > 0 ? rate(id, name, hint, outcomes) : [];
    }),
  );
  return rules.sort((a, b) => a.passed / a.tried - b.passed / b.tried);
}

export function classPage({ title, rows, flags, changes }: ClassResult, manifest: Manifest): string {
  const graded = rows.filter((row): row is GradedRow => row.result !== undefined && !row.result.unreadable);
  const scores = graded.map(({ result }) => result.score).sort((a, b) => a - b);
  const middle =
    ((scores[Math.floor((scores.length - 1) / 2)] ?? 0) + (scores[Math.floor(scores.length / 2)] ?? 0)) / 2;
  const rates = passRates(graded, manifest);
  const flagged = rows.filter((row) => row.flags.length > 0);
  return render("class.html", {
    title,
    studentCount: rows.length,
    median: Math.round(middle * 100) / 100,
    maxScore: graded[0]?.result.maxScore ?? 0,
    fullMarks: graded.filter(({ result }) => result.score === result.maxScore).length,
    attention: flagged.length + flags.length,
    classFlags: flags,
    flagged,
    changeCount: changes.length,
    changes: changes.map(changeLine),
    bins: histogram(graded),
    mistakes: mistakeGroups(graded),
    hardest: { rates: rates.slice(0, HARDEST) },
    others: rates.length > HARDEST && { rates: rates.slice(HARDEST), size: rates.length - HARDEST },
    hasRequirements: manifest.requirements.length > 0,
    requirements: unmetRequirements(graded),
    problemIds: manifest.problems.map(({ id }) => id),
    rows: rows.map((row) => {
      const result = row.result?.unreadable ? undefined : row.result;
      const cells = manifest.problems
        .map(({ id }) => result?.problems.find((problem) => problem.id === id))
        .map((problem) => ({
          score: problem?.score ?? "",
          short: problem !== undefined && shownStatus(problem) !== "pass",
        }));
      return {
        ...row,
        page: row.page ?? "",
        cells,
        automatic: result?.score ?? "",
        total: shownMark(row)?.total ?? "",
      };
    }),
  });
}
