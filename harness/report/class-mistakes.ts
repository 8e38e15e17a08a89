// Groups a class by the mistakes that its students made, and by the requirements that they did not meet.
import { groupBy, sum } from "../collections.js";
import { sumOf } from "../marks/points.js";
import { type GradedRow, priceIn } from "../result/class-result.js";
import type { Mistake, ProblemResult } from "../result/result.js";
import { distinctTitles, plainTitle } from "../result/titles.js";
import { count } from "../words.js";
import { comparisonText, markedParts } from "./wording.js";

/** A longer list of names starts folded. */
const NAMES_SHOWN = 12;

interface Made {
  row: GradedRow;
  problem: ProblemResult;
  mistake: Mistake;
}

interface Names {
  students: GradedRow[];
  size: string;
  open: boolean;
}

/** One mistake, with everyone who made it. */
export interface MistakeGroup extends Names {
  problem: string;
  /** Empty for those who did not start. */
  mistake: string;
  title: string;
  cost: string;
  example: string;
  /** The id of the student whom the example is from, and their line. */
  exampleOf: string;
  line?: { file: string; line: number; code: string };
  case: string;
  hint: string;
}

function namesOf(rows: GradedRow[]): Names {
  return { students: rows, size: count(rows.length, "student"), open: rows.length <= NAMES_SHOWN };
}

function costRange(costs: number[]): string {
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  return least === most ? count(most, "point") : `${least} to ${most} points`;
}

function priceOf({ row, problem, mistake }: Made): number | undefined {
  return problem.untouched ? undefined : priceIn(row, problem.id, mistake.id);
}

/** A student's own title may hold their own line, so the class's is made afresh. */
function titleOf({ problem, mistake }: Made): string {
  return problem.untouched ? "Not started" : plainTitle(mistake);
}

/** A message that names a pitfall also gives its line, which is one student's alone. */
function exampleText(mistake: Mistake): string {
  const pitfall = mistake.places[0]?.pitfall;
  return (pitfall ? [comparisonText(mistake), pitfall] : [mistake.message, comparisonText(mistake)]).join(" ").trim();
}

function groupView(group: Made[]): MistakeGroup {
  // The example that most of the students have speaks for them all.
  const alike = [...groupBy(group, ({ mistake }) => `${mistake.case} ${mistake.message}`).values()];
  const [{ row: example, problem, mistake }] = alike.reduce((a, b) => (b.length > a.length ? b : a)) as [Made];
  const rows = [...groupBy(group, ({ row }) => row)];
  const [place] = problem.untouched ? [] : mistake.places;
  return {
    problem: problem.id,
    mistake: problem.untouched ? "" : mistake.id,
    title: titleOf(group[0] as Made),
    cost: costRange(rows.map(([, own]) => priceOf(own[0] as Made) ?? sumOf(own.map((made) => made.mistake.cost)))),
    example: problem.untouched ? "" : exampleText(mistake),
    exampleOf: example.id,
    line: place && { file: place.file, line: place.line, code: markedParts(place).join("") },
    case: problem.untouched ? "" : (mistake.case ?? ""),
    hint: mistake.hint ?? "",
    ...namesOf(rows.map(([row]) => row)),
  };
}

/** Every mistake that anyone made, the commonest first, with everyone who made it. */
export function mistakeGroups(rows: GradedRow[]): MistakeGroup[] {
  const made = rows.flatMap((row) =>
    row.result.problems.flatMap((problem) => problem.mistakes.map((mistake) => ({ row, problem, mistake }))),
  );
  const groups = groupBy(made, ({ problem, mistake }) => `${problem.id} ${problem.untouched ? "" : mistake.id}`);
  const students = (group: Made[]): number => new Set(group.map(({ row }) => row)).size;
  const lost = (group: Made[]): number => sum(group.map(({ mistake }) => mistake.cost));
  const views = [...groups.values()].sort((a, b) => students(b) - students(a) || lost(b) - lost(a)).map(groupView);
  const titles = new Map<MistakeGroup, string>();
  for (const own of groupBy(views, ({ problem }) => problem).values())
    for (const [view, title] of distinctTitles(own, (group) => group.title, [
      (group) => group.case && `in ${group.case}`,
    ]))
      titles.set(view, title);
  return views.map((view) => ({ ...view, title: titles.get(view) ?? view.title }));
}

/** Each requirement that anyone did not meet, the commonest first, with everyone who did not. */
export function unmetRequirements(rows: GradedRow[]): object[] {
  const unmet = rows.flatMap((row) =>
    row.result.requirements.filter(({ met }) => !met).map((requirement) => ({ row, requirement })),
  );
  return [...groupBy(unmet, ({ requirement }) => requirement.id)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([id, group]) => {
      const costs = group.map(({ requirement: { score, maxScore } }) => sumOf([maxScore, -score]));
      return { id, cost: sum(costs) > 0 && costRange(costs), ...namesOf(group.map(({ row }) => row)) };
    });
}
