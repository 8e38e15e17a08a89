// What the desk's server and its page say to each other.
import type { Match } from "../classroom/similarity/matches.js";
import type { Lines, Marking } from "../classroom/staff/facts.js";
import type { Change } from "../classroom/staff/record.js";
import type { GradebookRow, MarkChange } from "../result/class-result.js";
import type { Mark, Mistake, RequirementResult } from "../result/result.js";

export type { Lines, Marking };
export type DeskChange = Change<Marking>;

/** An entry of the record. */
export interface Held<Said extends Marking = Marking> {
  id: string;
  who: string;
  when: string;
  fact: Said;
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
  status: GradebookRow["status"];
  total?: number;
  flags: FlagView[];
  /** Only what the class's screens can change: the marker, and which flags are resolved. */
  held: Held[];
}

export interface MistakeGroupView {
  problem: string;
  mistake: string;
  title: string;
  cost: string;
  example: string;
  /** Their ids. */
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
  flags: FlagView[];
  /** Kept comments, prices, notes on pairs, and which of the class's flags are resolved. */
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
  /** A digest of the work that is shown. */
  work?: string;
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
  changes: MarkChange[];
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
