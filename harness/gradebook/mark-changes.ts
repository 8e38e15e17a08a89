// What has become of each mark since the gradebook was last written, and why.
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { partIds } from "../marks/mark.js";
import { inert } from "../report/spreadsheet.js";
import { signed } from "../report/wording.js";
import { type GradebookRow, type MarkChange, shownMark } from "../result/class-result.js";
import {
  type PublishedMark,
  type Store,
  type StoredClass,
  type StoredResult,
  workOf,
} from "../results-folder/store.js";
import { cellReader, parseNumber, plain, readTables } from "../spreadsheets/table.js";

function sourcesOf(
  graded: StoredResult | undefined,
): Pick<PublishedMark, "work" | "assignmentKey" | "grader" | "tools"> {
  if (!graded) return {};
  const { assignmentKey, grader, tools } = graded;
  return { work: workOf(graded), assignmentKey, grader, tools };
}

export function publishedMarkOf(row: GradebookRow, graded: StoredResult | undefined): PublishedMark {
  const mark = shownMark(row);
  return {
    id: row.id,
    name: row.name,
    total: mark?.total,
    status: row.status,
    parts: Object.fromEntries(mark?.parts.map(({ id, score }) => [id, score]) ?? []),
    adjustments: mark?.adjustments.map(({ points, reason }) => `${reason} (${signed(points)})`) ?? [],
    ...sourcesOf(graded),
  };
}

/** A folder that needs upgrading has its marks in the gradebook alone. */
export async function marksInOldGradebook(path: string, stored: StoredClass, store: Store): Promise<PublishedMark[]> {
  const { manifest, students } = stored;
  const isHeader = (cells: string[]): boolean => ["id", "total"].every((name) => cells.map(plain).includes(name));
  const tables = await readTables(path, isHeader, "the marks").catch((error: unknown) => {
    if (error instanceof UsageError) return [];
    throw error;
  });
  const ids = new Map(students.map(({ id }) => [inert(id), id]));
  const parts = partIds(manifest);
  return tables.flatMap((table) => {
    const cellIn = cellReader(table);
    return table.rows.map((row): PublishedMark => {
      const cell = (heading: string): string => cellIn(row, heading);
      const id = ids.get(cell("id")) ?? cell("id");
      const adjusted = parseNumber(cell("adjustments"));
      return {
        id,
        name: cell("name"),
        adjustments: adjusted ? [`the old gradebook's adjustments (${signed(adjusted)})`] : [],
        total: parseNumber(cell("total")),
        status: cell("status").replace(/:.*/, ""),
        parts: Object.fromEntries(parts.map((part) => [part, parseNumber(cell(part)) ?? null])),
        ...sourcesOf(store.readResult(id, stored)),
      };
    });
  });
}

/** What can have changed an automatic mark. */
function causes(before: PublishedMark, after: PublishedMark): string[] {
  if (before.work === undefined || after.work === undefined)
    return before.work === after.work ? [] : [after.work ? "There is now a result" : "There is no result now"];
  const found = before.work === after.work ? [] : ["The submission has changed"];
  if (before.tools && before.tools !== after.tools)
    found.push(`Graded with ${after.tools}, and before with ${before.tools}`);
  // Two versions of dicegrade may give one assignment different keys.
  const isOtherAssignment = before.assignmentKey !== after.assignmentKey;
  if (before.grader !== after.grader)
    return [...found, `Graded with another version of dicegrade${isOtherAssignment ? ", or of the assignment" : ""}`];
  return isOtherAssignment ? [...found, "The assignment has changed"] : found;
}

function reasons(before: PublishedMark, after: PublishedMark, { staff }: Manifest): string[] {
  const scoreIn = ({ parts }: PublishedMark, id: string): number | string => parts[id] ?? "no mark";
  const parts = [...new Set([...Object.keys(before.parts), ...Object.keys(after.parts)])];
  const moved = parts.filter((id) => scoreIn(before, id) !== scoreIn(after, id));
  const [was, now] = [before.adjustments, after.adjustments];
  const details = [
    ...moved.map((id) => `${id} went from ${scoreIn(before, id)} to ${scoreIn(after, id)}`),
    ...was.filter((text) => !now.includes(text)).map((text) => `No longer: ${text}`),
    ...now.filter((text) => !was.includes(text)).map((text) => `Now: ${text}`),
  ];
  const isStaffsDoing = details.length > 0 && moved.every((id) => staff.some((part) => part.id === id));
  return [...(isStaffsDoing ? [] : causes(before, after)), ...details];
}

function shown({ total, status }: PublishedMark): string {
  if (total === undefined) return status;
  return status === "final" ? String(total) : `${total} (${status})`;
}

/** A student who is new to the gradebook has no mark that could have changed. */
export function markChanges(earlier: PublishedMark[], latest: PublishedMark[], manifest: Manifest): MarkChange[] {
  const byId = new Map(latest.map((mark) => [mark.id, mark]));
  return earlier.flatMap((before): MarkChange[] => {
    const { id, name } = before;
    const after = byId.get(id);
    if (!after) {
      const why = ["This student is no longer in the gradebook"];
      return before.total === undefined ? [] : [{ id, name, before: shown(before), after: "no row", why }];
    }
    const isSamePart = ([part, score]: [string, number | null]): boolean => (after.parts[part] ?? null) === score;
    if (shown(before) === shown(after) && Object.entries(before.parts).every(isSamePart)) return [];
    return [
      { id, name: after.name, before: shown(before), after: shown(after), why: reasons(before, after, manifest) },
    ];
  });
}
