// The class in a few lines, for the terminal.
import { type ClassResult, type GradebookRow, type MarkChange, pendingIn } from "../result/class-result.js";
import { count } from "../words.js";
import { visible, withoutLogCommands } from "./visible.js";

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

export function classSummary({ title, rows, flags, changes }: ClassResult): string {
  const having = (status: GradebookRow["status"]): number => rows.filter((row) => row.status === status).length;
  const statuses = (["final", "pending", "unreadable", "not handed in", "not graded"] as const)
    .filter(having)
    .map((status) => `${having(status)} ${status}`);
  const pending = [...new Set(rows.flatMap(pendingIn))];
  const urgent = rows.toSorted(
    (a, b) =>
      Number(Boolean(a.mark) && a.status !== "unreadable") - Number(Boolean(b.mark) && b.status !== "unreadable"),
  );
  const all = [
    ...flags,
    ...urgent.flatMap((row) => (row.flags.length > 0 ? `${whose(row)}: ${row.flags.join(" ")}` : [])),
  ];
  const attention = all.slice(0, MOST_FLAGS).map((flag) => `  - ${logLine(flag)}`);
  if (all.length > MOST_FLAGS) attention.push(`  … and ${all.length - MOST_FLAGS} more, in index.html.`);
  return [
    `${logLine(title)}: ${count(rows.length, "student")}${statuses.length > 0 ? ` (${statuses.join(", ")})` : ""}.`,
    ...(pending.length > 0
      ? [
          `Pending: ${pending.join(", ")}. Mark them with \`dicegrade review\`, or fill in marks.csv and run this again with --marks.`,
        ]
      : []),
    ...(changes.length > 0 ? ["", `${count(changes.length, "mark")} changed since the last run:`] : []),
    ...changes.map((change) => `  - ${logLine(changeLine(change))}`),
    "",
    ...(all.length > 0 ? ["Needs attention:", ...attention] : ["Nothing needs attention."]),
  ].join("\n");
}
