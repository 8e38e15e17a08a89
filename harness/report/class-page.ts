// The class at a glance, as one HTML page for staff.

import type { Manifest } from "../assignment/manifest-schema.js";
import { automaticParts } from "../marks/mark.js";
import { standingScore } from "../marks/part-adjustments.js";
import { sumOf } from "../marks/points.js";
import {
  type ChangeList,
  type ClassResult,
  concernsOf,
  type GradebookRow,
  type GradedRow,
  shownMark,
} from "../result/class-result.js";
import { isSlip, type Mark, shownStatus } from "../result/result.js";
import { count, piecesOf } from "../words.js";
import { mistakeGroups, unmetRequirements } from "./class-mistakes.js";
import { changeLine } from "./class-summary.js";
import { render } from "./markup.js";

const BINS = 10;
const HARDEST = 10;

function histogram(scores: readonly number[], most: number): object[] {
  const edge = (bin: number): number => Math.round((most * bin * 100) / BINS) / 100;
  // Full marks get a bar of their own.
  const sizes = Array.from(
    { length: BINS + 1 },
    (_, bin) => scores.filter((score) => score >= edge(bin) && score < edge(bin + 1)).length,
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

/** A score as it stands, after any override. `changed` tells whether that is not what the grader gave. */
interface Standing {
  score: number | "";
  changed: boolean;
}

function standingIn(mark: Mark | undefined, ids: readonly string[]): Standing {
  const parts = mark?.parts.filter(({ id, score }) => ids.includes(id) && score !== null) ?? [];
  if (!mark || parts.length === 0) return { score: "", changed: false };
  return {
    score: sumOf(parts.map(({ id }) => standingScore(mark, id) ?? 0)),
    changed: parts.some(({ id, by, score }) => by === "staff" || standingScore(mark, id) !== score),
  };
}

function automaticIn(row: GradebookRow, manifest: Manifest): Standing {
  return standingIn(shownMark(row), [...automaticParts(manifest).keys()]);
}

function tableLine(row: GradebookRow, manifest: Manifest): Record<string, unknown> & { automatic: Standing } {
  const mark = shownMark(row);
  const cells = manifest.problems.map(({ id, points }) => {
    const standing = standingIn(mark, [id]);
    const problem = row.result?.problems.find((own) => own.id === id);
    const hasFailed = standing.changed ? standing.score !== points : problem && shownStatus(problem) !== "pass";
    return { ...standing, part: id, short: standing.score !== "" && Boolean(hasFailed) };
  });
  const automatic = automaticIn(row, manifest);
  const needsAttention = concernsOf(row).length > 0;
  return { ...row, page: row.page ?? "", cells, automatic, total: mark?.total ?? "", needsAttention };
}

function changeListView({ when, changes }: ChangeList, place: number): object {
  const time = `${when.slice(0, 16).replace("T", " ")} UTC`;
  return { time, size: count(changes.length, "mark"), lines: changes.map(changeLine), isLatest: place === 0 };
}

function sentenceView(sentence: string): object {
  return { pieces: piecesOf(sentence) };
}

export function classPage({ title, rows, flags, questions, history }: ClassResult, manifest: Manifest): string {
  const graded = rows.filter(
    (row): row is GradedRow => row.result !== undefined && !row.result.unreadable && row.status !== "excused",
  );
  const scores = graded.map((row) => Number(automaticIn(row, manifest).score)).sort((a, b) => a - b);
  const maxScore = sumOf([...automaticParts(manifest).values()]);
  const middle =
    ((scores[Math.floor((scores.length - 1) / 2)] ?? 0) + (scores[Math.floor(scores.length / 2)] ?? 0)) / 2;
  const rates = passRates(graded, manifest);
  const lines = rows.map((row) => tableLine(row, manifest));
  const flagged = rows.filter((row) => row.flags.length > 0);
  return render("class.html", {
    title,
    studentCount: rows.length,
    median: Math.round(middle * 100) / 100,
    maxScore,
    fullMarks: scores.filter((score) => score === maxScore).length,
    attention: rows.filter((row) => concernsOf(row).length > 0).length + flags.length,
    hasQuestions: questions.length > 0,
    questions: questions.map(sentenceView),
    hasFlags: flagged.length + flags.length > 0,
    classFlags: flags.map(sentenceView),
    flagged: flagged.map(({ name, page, flags: own }) => ({ name, page, ...sentenceView(own.join(" ")) })),
    hasHistory: history.length > 0,
    history: history.map(changeListView),
    bins: histogram(scores, maxScore),
    mistakes: mistakeGroups(graded),
    hardest: { rates: rates.slice(0, HARDEST) },
    others: rates.length > HARDEST && { rates: rates.slice(HARDEST), size: rates.length - HARDEST },
    hasRequirements: manifest.requirements.length > 0,
    requirements: unmetRequirements(graded),
    problemIds: manifest.problems.map(({ id }) => id),
    statuses: [...new Set(rows.map(({ status }) => status))].sort(),
    rows: lines,
    hasChanged: lines.some(({ automatic }) => automatic.changed),
  });
}
