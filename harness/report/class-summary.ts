import type { ClassResult, Row } from "../result/class-result.js";
import { count } from "../words.js";
import { defused, visible } from "./visible.js";

const MOST_FLAGS = 25;

/** A student's name starts no line and holds no "##[", so that no CI system can take it for a command. */
export function logLine(text: string): string {
  return defused(visible(text));
}

export function classSummary({ title, rows, flags }: ClassResult): string {
  const having = (status: Row["status"]): number => rows.filter((row) => row.status === status).length;
  const statuses = (["final", "pending", "unreadable", "not handed in", "not graded"] as const)
    .filter(having)
    .map((status) => `${having(status)} ${status}`);
  const pending = [...new Set(rows.flatMap(({ mark, status }) => (status === "pending" && mark?.pending) || []))];
  const urgent = rows.toSorted(
    (a, b) =>
      Number(Boolean(a.mark) && a.status !== "unreadable") - Number(Boolean(b.mark) && b.status !== "unreadable"),
  );
  const all = [
    ...flags,
    ...urgent.flatMap(({ id, name, flags: own }) =>
      own.length > 0 ? `${name}${id === name ? "" : ` (${id})`}: ${own.join(" ")}` : [],
    ),
  ];
  const attention = all.slice(0, MOST_FLAGS).map((flag) => `  - ${logLine(flag)}`);
  if (all.length > MOST_FLAGS) attention.push(`  … and ${all.length - MOST_FLAGS} more, in index.html.`);
  return [
    `${logLine(title)}: ${count(rows.length, "student")}${statuses.length > 0 ? ` (${statuses.join(", ")})` : ""}.`,
    ...(pending.length > 0
      ? [`Pending: ${pending.join(", ")}. Fill in marks.csv, and run this again with --marks.`]
      : []),
    "",
    ...(all.length > 0 ? ["Needs attention:", ...attention] : ["Nothing needs attention."]),
  ].join("\n");
}
