// A platform's own list of the class, which is filled in with the marks and uploaded again.
import type { Table, TableRow } from "../../spreadsheets/table.js";

/** One student of the list. */
export interface RosterRow {
  id: string;
  name: string;
  /** Other things that a folder or a zip may be named for: a login, an e-mail address. */
  handles: string[];
  row: TableRow;
  /** ISO times with no zone. */
  submitted?: string;
  due?: string;
  late?: boolean;
  extended?: boolean;
  /** It is unknown in a worksheet that is not in English. */
  draft?: boolean | "unknown";
  /** The platform will not take a new grade for this student. */
  locked?: boolean;
}

export interface Roster {
  platform: "moodle" | "canvas" | "brightspace";
  table: Table;
  rosterRows: RosterRow[];
  gradeColumn: number;
  commentColumn?: number;
  /** The columns that may hold each student's group. In a translated file only the download can show which does. */
  groupColumns: number[];
  /** The columns to write again. An old copy of another assignment's grades would undo any changes made since. */
  keptColumns: number[];
  /** The platform's own full marks, when it says. */
  outOf?: number;
}

export const PLATFORM_NAMES = { moodle: "Moodle", canvas: "Canvas", brightspace: "Brightspace" };
