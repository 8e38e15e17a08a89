// The result of grading a class.
import type { Mark, Result } from "./result.js";

/** A comment of staff's on a student's work. */
export interface StaffRemark {
  key: string;
  text: string;
  /** Only where the points count. */
  points?: number;
  part?: string;
  /** Absent when it is about the whole work, or about lines that are no longer there. */
  lines?: { file: string; from: number; to: number };
  /** Whether it was made on work that has since been replaced. */
  isOutdated: boolean;
}

/** One student's line in the gradebook. */
export interface GradebookRow {
  id: string;
  name: string;
  /** Absent when nothing was handed in, or when grading failed through a fault of ours. */
  result?: Result;
  /** The whole mark, with what staff and platforms know. */
  mark?: Mark;
  status: "final" | "pending" | "unreadable" | "not handed in" | "not graded";
  /** The student's page, from the results folder. */
  page?: string;
  comment?: string;
  remarks?: StaffRemark[];
  /** The rubric's items that each staff part's score is made of. */
  ticked?: Record<string, { text: string; points: number }[]>;
  /** The student's mistakes that staff have priced again. */
  prices?: { problem: string; mistake: string; cost: number }[];
  /** What a person should look at. */
  flags: string[];
  /** The flags that a person has looked at. */
  resolved?: string[];
}

export type GradedRow = GradebookRow & { result: Result };

/** A mark that is not what the last gradebook said. */
export interface MarkChange {
  id: string;
  name: string;
  before: string;
  after: string;
  why: string[];
}

export interface ClassResult {
  title: string;
  rows: GradebookRow[];
  /** What a person should look at, about the class as a whole. */
  flags: string[];
  changes: MarkChange[];
}

/** What a pending row waits for. The only one with no mark at all is that of a student whose group is not known. */
export function pendingIn({ mark, status }: GradebookRow): string[] {
  return status === "pending" ? (mark?.pending ?? ["their group"]) : [];
}

/** The mark to show. Where the submission could not be read, no number would be true. */
export function shownMark({ mark, status }: GradebookRow): Mark | undefined {
  return status === "unreadable" ? undefined : mark;
}

/** What staff have said that one of a student's mistakes costs, if they have. */
export function priceIn(
  { prices }: Pick<GradebookRow, "prices">,
  problem: string,
  mistake: string,
): number | undefined {
  return prices?.find((price) => price.problem === problem && price.mistake === mistake)?.cost;
}
