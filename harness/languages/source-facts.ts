// What requirements may ask about a program, in any language. Nothing here is a syntax tree.
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import type { Place } from "../transcript/events.js";
import type { Finding, Outcome } from "./finding.js";

/** Offsets in a file's text. */
export interface Span {
  start: number;
  end: number;
}

/** One line of a comment, without the marks and the decoration round it. */
export interface CommentLine {
  text: string;
  /** Set when it has the shape of code. Pseudocode may have that shape too, but has no need of `const` or `===`. */
  code?: "real" | "like";
  /** Whether it is meant for a tool. */
  isDirective: boolean;
}

export interface Comment extends Span {
  line: number;
  column: number;
  readonly lines: readonly CommentLine[];
}

export interface FileFacts {
  path: string;
  text: string;
  comments: readonly Comment[];
  /** Where the code begins, after any imports. */
  codeStart: number;
  /** The body of every function, with a name or without. */
  functionBodies: readonly Span[];
}

export interface Parameter {
  /** The names in it. There are several when it takes an object apart. */
  names: string[];
  /** Its type, where that is written as one plain word such as `number`. */
  plainType?: string;
}

/** Each function is one object, so they can be compared with `===`. */
export interface FunctionFacts extends Span {
  name: string;
  file: FileFacts;
  /** Where the statement that declares it begins, as an offset and as a place. A comment about it stands above that. */
  declaredAt: number;
  place: Place;
  /** The function that it is inside. */
  outer?: FunctionFacts;
  parameters: readonly Parameter[];
  /** Where each of the constants and variables that stand straight above it begins, the nearest first. */
  constantsAbove(): number[];
  printsItself(): boolean;
  /** Whether it prints, itself or through another function. */
  prints(): boolean;
  returnsValue(): boolean;
  doesSomething(): boolean;
  /** Whether running it can lead to another function. */
  reaches(other: FunctionFacts): boolean;
  /** A call in a loop stands for infinitely many. */
  timesCalling(other: FunctionFacts): number;
  /** Whether its body is one call, of this name and with no arguments. */
  onlyCalls(name: string): boolean;
}

/** A place where a program gets round the given dice. */
export interface OwnRandomness {
  kind: "replaces-random" | "generator" | "reseeds";
  at: Place;
}

/** A place where a program uses something that a rule names. */
export interface Use {
  at: Place;
  /** False when only types could tell, as for `this.items.push(…)` inside a method that is called `push`. */
  isCertain: boolean;
}

/** Questions about the script of a web page. */
export interface PageFacts {
  /** Whether a function that is used rolls, and returns a value. */
  hasRollFunction(): boolean;
  /** Whether a function that is used draws one of these ids or classes, and neither rolls nor returns a value. */
  hasDisplayFunction(draws: readonly string[]): boolean;
  /** Whether this many totals are kept from one click to the next. */
  keepsTotals(amount: number): boolean;
}

/** One problem's program. Its methods work when they are called, so call them inside `withinLimit`. */
export interface SourceFacts {
  problem: ProblemSpec;
  /** Set when it does not compile. The other facts were then read past that error, and are only a guess. */
  syntaxError?: Finding;
  entry: FileFacts;
  /** The files that the student wrote. */
  files: readonly FileFacts[];
  /** The path of every file that the program takes in, given ones too. */
  paths: readonly string[];
  /** The functions that the student wrote and named. */
  functions: readonly FunctionFacts[];
  page: PageFacts;
  /** The function that a name means at the top level of the entry file. */
  functionNamed(name: string): FunctionFacts | undefined;
  ownRandomness(): OwnRandomness[];
  /** `what` is as in a manifest's `uses`. Only the student's code that the problem's cases can reach is searched. */
  usesOf(what: string): Use[];
  /** The whole numbers that are written in the code. */
  wholeNumbers(): number[];
  /** Does some work on these facts under a limit on CPU, since a source can be built to make any analysis run for ever. */
  withinLimit<Value>(work: () => Value): Outcome<Value>;
}
