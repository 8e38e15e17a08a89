// What a mark depends on besides the student's work.

export interface Price {
  problem: string;
  mistake: string;
  title: string;
  cost: number;
  reason: string;
  /** Whether it is for this student, and not for the whole class. */
  isOwn?: boolean;
}

/** A mistake whose unknown words, staff say, mean the same as the answer. */
export type SameWords = Pick<Price, "problem" | "mistake" | "title">;

/** What only people or platforms know about one student. Each record is keyed by a part's id. */
export interface Circumstances {
  staff?: Record<string, number>;
  reschedules?: Record<string, number>;
  /** The ids of the deductions that apply. */
  missed?: string[];
  /** The raw scores of the attempts before this one, oldest first. One that is not known is 0. */
  earlierAttempts?: Record<string, number[]>;
  overrides?: Record<string, number>;
  overrideReasons?: Record<string, string>;
  /** The mistakes that staff have waived or priced again, for the whole class. */
  prices?: readonly Price[];
  sameWords?: readonly SameWords[];
  /** Staff's comments that carry points. */
  charges?: readonly { part: string; points: number; text: string }[];
  extraCredit?: number;
  extraCreditApproved?: boolean;
  /** Days past the student's own deadline, each begun day counting; "unknown" when it is only known to be late. */
  daysLate?: number | "unknown";
  hasExtension?: boolean;
  /** Anything else that keeps the mark from being final. */
  waitingFor?: string[];
}

export function ofPart<Value>(record: Record<string, Value> | undefined, id: string): Value | undefined {
  return record && Object.hasOwn(record, id) ? record[id] : undefined;
}
