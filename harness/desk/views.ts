// What the desk's server and its page say to each other.

import type { Untimed } from "../gradebook/untimed.js";
import type { ChangeList, GradebookRow } from "../result/class-result.js";
import type { ForStaff, Mark, Mistake, RequirementResult } from "../result/result.js";
import type { Match } from "../similarity/matches.js";
import type { Doubt } from "../staff/doubts.js";
import type { Against, Lines, Marking } from "../staff/facts.js";
import type { Question } from "../staff/student-rulings.js";

export type { Doubt, Lines, Marking, Untimed };

export interface DeskChange {
  id: string;
  fact: Marking;
  /** The ids of the entries that the marker saw, and means to replace. */
  replaces: string[];
  /** It is refused if someone else has replaced those since. */
  isUndo?: boolean;
  /** The id of the entry that it puts back. */
  restores?: string;
}

/** An entry of the record. */
export interface Held<Said extends Marking = Marking> {
  id: string;
  who: string;
  when: string;
  fact: Said;
  /** Who put it back or carried it over, and when, if it is not the first of its kind. */
  again?: { who: string; when: string };
}

export interface FlagView {
  text: string;
  /** What resolves it. A conflict has none, since only a choice settles it. */
  key?: string;
}

export interface PartView {
  id: string;
  points: number;
  isStaffs: boolean;
  /** The column that holds its mark, or its override. */
  heading: string;
  items: { heading: string; text: string; points: number }[];
  /** What the items are added to. */
  start: number;
}

/** A column of the marks sheet that is not a part's score. */
export interface FieldView {
  heading: string;
  isYesOrNo: boolean;
  hint: string;
}

export interface ListedStudent {
  id: string;
  name: string;
  /** What they are called while names are hidden, and in the desk's addresses. */
  alias: string;
  section: string;
  /** Who is to mark them, or else who has begun to. */
  marker: string;
  isLeft: boolean;
  /** Whether anyone has begun to mark them. */
  isBegun: boolean;
  /** A digest of their work. */
  work?: string;
  status: GradebookRow["status"];
  total?: number;
  flags: FlagView[];
  doubts: Doubt[];
  untimed?: Untimed;
  /** The problems that are real work with a low mark, while nobody has read them. */
  lowProblems: string[];
  appeals: { key: string; state: "open" | "accepted" | "declined" | "outdated" }[];
  /** Only what the class's screens can change: the marker, the flags, the doubts, and whether the work was on time. */
  held: Held[];
}

export interface MistakeGroupView {
  problem: string;
  mistake: string;
  title: string;
  cost: string;
  example: string;
  /** The id of the student whom the example is from. */
  exampleOf: string;
  case: string;
  /** The line of that student's that it is on. */
  line?: { file: string; line: number; code: string };
  /** Their ids. */
  students: string[];
}

export interface QuestionView extends Question {
  /** The ids of those who used the words. */
  students: string[];
}

/** The students who had one edition of the kit, and lost points on cases that it lacked or had otherwise. */
export interface OldKitView {
  edition: string;
  cases: { problem: string; case: string }[];
  students: string[];
}

export interface ClassView {
  version: string;
  title: string;
  me: string;
  outOf: number;
  parts: PartView[];
  fields: FieldView[];
  problems: { id: string; kind: string }[];
  students: ListedStudent[];
  mistakes: MistakeGroupView[];
  questions: QuestionView[];
  oldKits: OldKitView[];
  flags: FlagView[];
  /** Kept comments, prices, answers, notes on pairs, and which of the class's flags are resolved. */
  held: Held[];
  /** How many students have each kept comment, by its key. */
  uses: Record<string, number>;
  /** What an older folder lacks. */
  lacks: string[];
  hasUnreadSheet: boolean;
  /** Whether the gradebook has all that has been said. */
  isWritten: boolean;
}

/** A stretch of source, with what the highlighter took it for. */
export type Token = [text: string, kind?: string];

export interface FileView {
  path: string;
  lines: Token[][];
  /** Whether it is code, so that only its comments and strings can hold a name. */
  isCode: boolean;
}

export interface MistakeView extends Pick<Mistake, "id" | "message" | "notes" | "cost" | "costReason" | "case"> {
  title: string;
  comparison: string;
  reach: string;
  /** What staff have said that it costs. */
  price?: number;
  places: { file: string; line: number; label: string }[];
  /** The lines that its mend changes. */
  changes: Omit<ForStaff["changes"][number], "mistake">[];
}

export interface ProblemView {
  id: string;
  file?: string;
  summary: string;
  mistakes: MistakeView[];
  /** Hidden ones too. */
  failedCases: string[];
}

export interface StudentView extends ListedStudent {
  /** What a value would be made against, by its column's heading. */
  against: Record<string, Against | undefined>;
  mark?: Mark;
  /** Each part's score with its adjustments in it. */
  standing: Record<string, number | undefined>;
  problems: ProblemView[];
  requirements: RequirementResult[];
  notes: string[];
  files: FileView[];
  /** The files that are fetched only when they are opened. */
  otherPaths: string[];
  /** Where each comment that was made on earlier work now stands, by its key. Null where its lines have gone. */
  moved: Record<string, Lines | null>;
  /** Every entry, the oldest first. */
  history: Held[];
}

export interface SaveAnswer {
  /** Why each change that was not saved cannot be, by its id. */
  refused: Record<string, string>;
}

export interface PriceEffect {
  id: string;
  before?: number;
  after?: number;
}

export interface Written {
  /** Their paths. */
  files: string[];
  notes: string[];
  steps: string[];
  /** The last few runs that changed any mark, the latest first. */
  history: ChangeList[];
}

export interface PlayRequest {
  student: string;
  problem: string;
  seed: number;
  typed: string[];
  /** Whether the input ends after `typed`. */
  isEnded: boolean;
  /** A call to make in place of the usual start. */
  call?: string;
}

export interface Played {
  screen: { kind: "printed" | "typed" | "note"; text: string }[];
  isWaiting: boolean;
}

export interface ReplayStep {
  label: string;
  text: string;
}

export interface Replay {
  verdict: string;
  /** How the run ended, if that was not well. */
  ending: string;
  rows: { expected?: ReplayStep; actual?: ReplayStep; isSame: boolean }[];
}

/** Two students' files, side by side. */
export interface PairView {
  a: FileView[];
  b: FileView[];
  matches: Match[];
}
