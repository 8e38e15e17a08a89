// What the desk's server and its page say to each other about mending a program, and about appeals.
import type { Marking } from "../staff/facts.js";

/** What the editor opens with. */
export interface MendStart {
  /** `text` has the saved patch in it. */
  files: { path: string; original: string; text: string }[];
  /** Where the first mistake is, in the first file. */
  line: number;
  mistakes?: number;
  automatic: { key: string; line: number; after: string; isRejected: boolean }[];
}

export interface MendRequest {
  student: string;
  problem: string;
  texts: Record<string, string>;
  mistakes?: number;
  rejected: string[];
}

export interface Effect {
  before?: number;
  /** Absent when it cannot be worked out on this machine. */
  after?: number;
}

export interface ProblemTrial extends Effect {
  problem: string;
  mistakes: number;
  size: number;
  written: number;
  isRewrite: boolean;
  isOfRecord: boolean;
  allCases: number;
  /** All but those that pass both before and after. */
  cases: { name: string; verdict: string; passedBefore: boolean }[];
}

export interface MendTrial extends ProblemTrial {
  /** What to save, to make it count. */
  fact: Marking<"patch">;
}

export interface AppealRequest {
  student: string;
  key: string;
  /** By problem, where the marker has counted them. */
  mistakes: Record<string, number>;
}

export interface DifferenceView {
  path: string;
  lines: { sign: string; text: string; number?: number; startsPiece: boolean }[];
  moreLines: number;
}

export interface AppealView {
  /** What to save, to accept it. */
  acceptance: Marking<"decision">;
  words: string[];
  differences: DifferenceView[];
  problems: ProblemTrial[];
  total: Effect;
}
