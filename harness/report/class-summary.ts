// The class in a few lines, for the terminal.
import {
  type ClassResult,
  CONFIRMATION,
  type GradebookRow,
  type MarkChange,
  pendingIn,
} from "../result/class-result.js";
import { count } from "../words.js";
import { visible, withoutLogCommands } from "./safe-text.js";

const MOST_FLAGS = 25;

/** A student's name starts no line and holds no "##[", so that no CI system can take it for a command. */
export function logLine(text: string): string {
  return withoutLogCommands(visible(text));
}

function whose({ id, name }: Pick<GradebookRow, "id" | "name">): string {
  return id === name ? name : `${name} (${id})`;
}

export function changeLine(change: MarkChange): string {
  const why = change.why.map((reason) => ` ${reason}.`).join("");
  return `${whose(change)}: from ${change.before} to ${change.after}.${why}`;
}

function bulleted(items: readonly string[]): string[] {
  const lines = items.slice(0, MOST_FLAGS).map((item) => `  - ${logLine(item)}`);
  return items.length > MOST_FLAGS ? [...lines, `  … and ${items.length - MOST_FLAGS} more, in index.html.`] : lines;
}

export function classSummary({ title, rows, flags, changes, questions }: ClassResult): string {
  const having = (status: GradebookRow["status"]): number => rows.filter((row) => row.status === status).length;
  const statuses = (["final", "pending", "unreadable", "not handed in", "not graded", "excused"] as const)
    .filter(having)
    .map((status) => `${having(status)} ${status}`);
  // What is to be confirmed has a list of its own.
  const pending = [...new Set(rows.flatMap(pendingIn))].filter((what) => what !== CONFIRMATION);
  const urgent = rows.toSorted(
    (a, b) =>
      Number(Boolean(a.mark) && a.status !== "unreadable") - Number(Boolean(b.mark) && b.status !== "unreadable"),
  );
  const all = [
    ...flags,
    ...urgent.flatMap((row) => (row.flags.length > 0 ? `${whose(row)}: ${row.flags.join(" ")}` : [])),
  ];
  return [
    `${logLine(title)}: ${count(rows.length, "student")}${statuses.length > 0 ? ` (${statuses.join(", ")})` : ""}.`,
    ...(pending.length > 0
      ? [
          `Pending: ${pending.join(", ")}. Mark them with \`dicegrade review\`, or fill in marks.csv and run this again with --marks.`,
        ]
      : []),
    ...(changes.length > 0 ? ["", `${count(changes.length, "mark")} changed since the last run:`] : []),
    ...changes.map((change) => `  - ${logLine(changeLine(change))}`),
    ...(all.length > 0 ? ["", "Needs attention:", ...bulleted(all)] : []),
    ...(all.length + questions.length === 0 ? ["", "Nothing needs attention."] : []),
  ].join("\n");
}

export function questionSummary({ questions }: ClassResult): string[] {
  return questions.length > 0 ? ["For you to decide:", ...bulleted(questions)] : [];
}
