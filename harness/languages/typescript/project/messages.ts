// What the grader asks of the code that drives a project's runner, and what that code sends back.

export interface Order {
  runner: "vitest" | "jest";
  /** Only a line that has this is believed. It is read before any of the student's code runs. */
  token: string;
  /** From the top of the project. */
  files: string[];
  /** A regular expression for the names of the tests to run. */
  only?: string;
  /** Settings from the starter's `test` script. */
  options: { config?: string; environment?: string; globals?: boolean };
}

export interface TestError {
  message: string;
  stack: string;
  isAssertion: boolean;
  expected?: string;
  actual?: string;
}

export type RunnerReport =
  | { type: "began" | "done" }
  | { type: "test"; file: string; titles: string[]; status: "passed" | "failed" | "skipped"; error?: TestError }
  /** The file could not be loaded, or a hook of its own failed. */
  | { type: "error"; file: string; error: TestError }
  | { type: "printed"; file: string; text: string };

/** A test of ours that is put after the instructor's. It fails, unless the program has disarmed the assertions. */
export const CANARY = "dicegrade checks that a wrong assertion fails";
