// The result of grading a class.
import type { Mark, Result } from "./result.js";

/** What a mark waits for when staff's entries are in doubt. */
export const CONFIRMATION = "confirmation";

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
  status: "final" | "pending" | "unreadable" | "not handed in" | "not graded" | "excused";
  /** The student's page, from the results folder. */
  page?: string;
  comment?: string;
  remarks?: StaffRemark[];
  /** The rubric's items that each staff part's score is made of. */
  ticked?: Record<string, { text: string; points: number }[]>;
  /** The student's mistakes that staff have priced again. */
  prices?: { problem: string; mistake: string; cost: number }[];
  /** Those whose words staff have accepted. */
  sameWords?: { problem: string; mistake: string }[];
  /** What a person should look at. */
  flags: string[];
  /** The flags that a person has looked at. */
  resolved?: string[];
  /** What a person has to confirm before the mark is final. */
  doubts?: string[];
  /** What the mark takes for granted, until staff say whether it is so. */
  assumption?: string;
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

/** The marks that one run changed. */
export interface ChangeList {
  /** An ISO time. */
  when: string;
  changes: MarkChange[];
}

export interface ClassResult {
  title: string;
  rows: GradebookRow[];
  /** What a person should look at, about the class as a whole. */
  flags: string[];
  /** What staff have to decide. Each thing is asked once, however many students it is about. */
  questions: string[];
  /** The marks that this run has changed. */
  changes: MarkChange[];
  /** Every run that has changed any, the latest first. */
  history: ChangeList[];
}

/** All that a person should look at for one student. */
export function concernsOf({ flags, doubts = [] }: GradebookRow): string[] {
  return [...doubts, ...flags];
}

/** What a pending row waits for. The only one with no mark at all is that of a student whose group is not known. */
export function pendingIn({ mark, status }: GradebookRow): string[] {
  return status === "pending" ? (mark?.pending ?? ["their group"]) : [];
}

/** The mark to show. Where the submission could not be read, or the student is excused, no number would be true. */
export function shownMark({ mark, status }: GradebookRow): Mark | undefined {
  return status === "unreadable" || status === "excused" ? undefined : mark;
}

/** What staff have said that one of a student's mistakes costs, if they have. */
export function priceIn(
  { prices }: Pick<GradebookRow, "prices">,
  problem: string,
  mistake: string,
): number | undefined {
  return prices?.find((price) => price.problem === problem && price.mistake === mistake)?.cost;
}
