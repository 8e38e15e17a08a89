// The boundary round a programming language. Code outside languages/ knows a language only through these.
import type { Companion } from "../assignment/attachments.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import type { NpmProject } from "../assignment/npm-project.js";
import { GraderFault } from "../errors.js";
import type { Limits } from "../sandbox/limits.js";
import type { RunOptions } from "../sandbox/run-options.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Submission } from "../submission/submission.js";
import type { Place, Run, Script } from "../transcript/events.js";
import type { Change, Clues, Edit, Spot } from "./edits.js";
import type { Finding, Outcome } from "./finding.js";
import type { Comment, SourceFacts } from "./source-facts.js";
import type { Tokenizer } from "./source-tokens.js";

/** A language's tools, for any number of submissions. Their processes start when they are first needed. */
export interface Language {
  /** What a kit needs beside the starter for a problem with tests in it, by path: this companion, and what an editor wants. */
  filesForTests?(handedOut: HandedOut, problem: ProblemSpec, shown: Companion): Map<string, string>;
  /** Starts the compiler early, and the type checker too if it will be wanted for this problem. */
  warmUp(typeChecked?: ProblemSpec): void;
  /** For a language that runs in the launcher's processes, a program that gets one ready for these problems. */
  warmUpProgram?(problems: readonly ProblemSpec[]): object;
  /** For a language whose compiler is the machine's own, its name and version. */
  compiler?(): Promise<string>;
  /** Fetches what the starter depends on, so that the processes of a class do not each have to. */
  install?(handedOut: HandedOut): Promise<void>;
  open(handedOut: HandedOut, submission: Submission): Codebase;
  /** The comments of a file, or none if it cannot be parsed. */
  commentsIn(path: string, text: string): Promise<readonly Comment[]>;
  /** Only the comparison of work needs this, so it is loaded when it is asked for. */
  tokenizer(): Promise<Tokenizer>;
  /** For a language whose programs another machine can build and run with a compiler alone. */
  portable?(handedOut: HandedOut, problem: ProblemSpec, example: Submission): Promise<Portable>;
  /** For a language in which a program of several files can also be written as one. */
  inOneFile?(files: readonly SourceText[]): string;
  close(): void;
}

/** One problem, as the language's file in templates/coderunner needs it. */
export interface Portable {
  /** How to build an answer. */
  recipe: object;
  /** What the built program reads for one case, and any code that has to be compiled in for it. */
  caseFor(script: Script, limits: Limits): { input: string; steps?: object };
}

/** What an assignment brings to each submission. */
export interface HandedOut {
  manifest: Manifest;
  starter: Submission;
  /** The assignment's own files, which replace the student's copies. */
  given: ReadonlyMap<string, string>;
  project?: NpmProject;
}

/** Which of a submission's files are one problem's. */
export interface ProblemFiles {
  problem: ProblemSpec;
  entry: string;
  /** The HTML, for a page. */
  page?: string;
  /** The instructor's tests, or the subject of the student's tests and its bugs, by their roles. */
  companions: ReadonlyMap<string, Companion>;
}

export interface SourceText {
  path: string;
  text: string;
  given: boolean;
}

/** One submission's code. Each file is parsed once at most, and nothing is read from the disk. */
export interface Codebase {
  /** The text that a place refers to. */
  text(path: string): string | undefined;
  /** A file, and then all that it takes in. */
  filesOf(entry: string): Outcome<SourceText[]>;
  read(files: ProblemFiles): Promise<Outcome<SourceFacts>>;
  /** The same, but past a few errors of syntax, so that those do not also cost the marks for comments. */
  readPastErrors(files: ProblemFiles): Promise<Outcome<SourceFacts>>;
  /** `whole` runs the file as it is written, and calls no function itself. */
  build(files: ProblemFiles, whole: boolean): Promise<Outcome<Runner>>;
  /** The programs that have been read by the first call are checked together. */
  typeErrors(files: ProblemFiles): Promise<Finding[]>;
  /** Reasons to think that the file may not run by itself as its function does when we call it. */
  startDoubts(files: ProblemFiles): Promise<StartDoubt[]>;
  mutants(files: ProblemFiles): Promise<Mutant[]>;
  /**
   * Changes that may get a program past an error that stops it, or give a name its right spelling, the likeliest first.
   * `calling` is the code by which the visible cases call into it, and `.name` for each field that they look at.
   */
  repairs(files: ProblemFiles, calling: readonly string[]): Promise<Change[]>;
  /** Undefined when the program is too large to try changes on. */
  workbench(files: ProblemFiles): Promise<Workbench | undefined>;
}

/** A program that is ready to run. The caller brings the sandbox, so that one process can serve several programs. */
export interface Runner {
  /** Whether its scripts call into the file, rather than run the whole of it. */
  callsFunction: boolean;
  /** Whether the file has a statement that starts the program. */
  startsItself: boolean;
  /** Whether it rolls dice itself, rather than only through a given file. */
  hasOwnDie: boolean;
  /** Set when rolls at the top of the file are counted as part of the game. This is the same program without that. */
  plain?: Runner;
  /** One run for each script, in order. Leaving the loop early stops the rest. */
  runs(sandbox: Sandbox, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run>;
  /** A place in a run, as a line of the student's source. */
  locate(place: Place): Place | undefined;
  /** For a page, what a browser needs in order to play it. It loads the script at `companion` before anything else. */
  forBrowser?(seed: number | undefined, companion: string): BrowserPage;
}

/** One program, opened up for trying changes. */
export interface Workbench {
  /** The program as it is. Each of its runs has a `trail` of the probes that it reached. */
  probed: Runner;
  /** The statement or test that a probe stands at, unless all it does is print or mark a place. */
  spotOf(probe: number): Spot | undefined;
  edits(clues: Clues): Edit[];
  /** Whether an edit can be one of many in a program. Any other needs a build of its own. */
  canSwitch(edit: Edit): boolean;
  /**
   * One program that holds all of these. A script's `variant` picks one by its place. Undefined if it cannot compile.
   * Where compiling is slow, some of the `upcoming` ones are built in too.
   */
  build(edits: readonly Edit[], upcoming: readonly Edit[]): Promise<Runner | undefined>;
}

export interface StartDoubt {
  kind: "never-started" | "declared-late" | "closed-early" | "other";
  /** The function or variable that it is about. */
  name: string;
  at: Place;
}

export interface BrowserPage {
  html: string;
  /** What each script's address serves. */
  scripts: Record<string, string>;
  /** The innermost line of the student's in the stack trace of an error there. */
  locate(stack: string): Place | undefined;
}

/** The reference with one small thing wrong. */
export interface Mutant {
  at: Place;
  change: string;
  /** It changes what the program decides or works out, and not only its text. */
  ofLogic: boolean;
  /** The whole of the changed file. */
  text: string;
}

export async function runOnce(runner: Runner, sandbox: Sandbox, script: Script, options: RunOptions): Promise<Run> {
  for await (const run of runner.runs(sandbox, [script], options)) return run;
  throw new GraderFault("The sandbox gave no run.");
}
