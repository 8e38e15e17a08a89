// What staff can tell `grade` and `merge`.

export const FORGETTABLE = ["deadline", "roster", "marks", "absent"] as const;
export const CONFIRMABLE = ["marks", "on-time", "old-kits"] as const;

export interface StaffOptions {
  /** Moodle's grading worksheet, or the export of Canvas's or Brightspace's gradebook. */
  roster?: string;
  rosterColumn?: string;
  /** The marks sheets that staff have filled in. */
  marks?: readonly string[];
  /** Such as "2027-03-05 23:59 America/Denver". */
  deadline?: string;
  /** Fills the roster in even where staff marks are pending. */
  exportPending?: boolean;
  forget?: readonly (typeof FORGETTABLE)[number][];
  confirm?: readonly (typeof CONFIRMABLE)[number][];
  restoreMarks?: boolean;
  /** Forgets marks without asking. */
  yes?: boolean;
  /** Asks the person at the terminal, if there is one. */
  agrees?(question: string): Promise<boolean>;
}
