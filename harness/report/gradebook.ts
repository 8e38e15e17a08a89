// The class as a spreadsheet.
import type { Manifest } from "../assignment/manifest-schema.js";
import { partIds } from "../marks/mark.js";
import { sumOf } from "../marks/points.js";
import { concernsOf, type GradebookRow, pendingIn, shownMark } from "../result/class-result.js";
import { spreadsheet } from "./spreadsheet.js";
import { signed } from "./wording.js";

/** In each row, the parts and the adjustments add up to the total. */
export function gradebook(rows: readonly GradebookRow[], manifest: Manifest): string {
  const parts = partIds(manifest);
  const lines = rows.map((row) => {
    const mark = shownMark(row);
    const reasons = mark?.adjustments.map(({ points, reason }) => `${reason} (${signed(points)}).`) ?? [];
    const notes = [concernsOf(row), row.assumption, row.resolved, row.result?.notes];
    return [
      row.id,
      row.name,
      ...parts.map((id) => mark?.parts.find((part) => part.id === id)?.score ?? undefined),
      mark && sumOf(mark.adjustments.map(({ points }) => points)),
      mark?.total,
      row.status === "pending" ? `pending: ${pendingIn(row).join(", ")}` : row.status,
      [...reasons, ...new Set(notes.flatMap((own) => own ?? []))].join(" "),
    ];
  });
  return spreadsheet([["id", "name", ...parts, "adjustments", "total", "status", "notes"], ...lines]);
}
