// The result of grading a class.
import type { Mark, Result } from "./result.js";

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
  /** What a person should look at. */
  flags: string[];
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
