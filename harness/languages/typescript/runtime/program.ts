// A compiled program, as the compiler hands it to the runtime.
import type { Sides } from "../../../transcript/dice.js";
import type { Place, Script } from "../../../transcript/events.js";

/** The modules of Node and npm that a submission may import. */
const LIBRARIES = [
  "readline",
  "readline/promises",
  "process",
  "console",
  "util",
  "os",
  "assert",
  "assert/strict",
  "events",
  "timers",
  "timers/promises",
  "fs",
  "fs/promises",
  "stream",
  "stream/promises",
  "path",
  "url",
  "module",
  "prompt-sync",
  "readline-sync",
] as const;
export type Library = (typeof LIBRARIES)[number];

export function libraryNamed(specifier: string): Library | undefined {
  return LIBRARIES.find((name) => specifier === name || specifier === `node:${name}`);
}

/** What a file of tests may import besides. */
export const TEST_LIBRARIES = ["vitest", "@jest/globals", "expect", "node:test"] as const;
/** What it has without an import. No other file can see these. */
export const TEST_GLOBALS = [
  ...["describe", "xdescribe", "fdescribe", "suite", "it", "xit", "fit", "test", "xtest"],
  ...["beforeAll", "afterAll", "beforeEach", "afterEach", "expect", "assert", "vi", "jest"],
];

export function isTestLibrary(specifier: string): boolean {
  return TEST_LIBRARIES.some((name) => name === specifier);
}

/** `packages` are those that the starter depends on. */
export function refusedImport(specifier: string, packages: readonly string[] = []): string {
  return `"${specifier}" cannot be imported here. You may import your own files, and: ${[...packages, ...LIBRARIES].join(", ")}.`;
}

/** How the path of a package's module begins. */
export const PACKAGES = "node_modules/";

/** The global through which compiled code reaches the runtime. */
export const HOOKS = "__dicegrade";
/** Stack frames whose script name starts with this are in the program under test. */
export const SCRIPT_PREFIX = "https://submission.invalid/";

const FRAME = new RegExp(`${SCRIPT_PREFIX.replaceAll(".", "\\.")}(\\S+?):(\\d+):(\\d+)`, "g");

/** The places in a stack trace that are in the compiled program, innermost first. */
export function framesIn(stack: string): Place[] {
  return [...stack.slice(-20_000).matchAll(FRAME)].map(([, file = "", line, column]) => ({
    file: decodeURI(file),
    line: Number(line),
    column: Number(column),
  }));
}

export interface Module {
  /** An expression for a function of (exports, require, module, expose, test globals). */
  code: string;
  /** The files that its import specifiers stand for. */
  imports: Record<string, string>;
  /** Files to finish loading first, because they await at the top level. */
  awaited: string[];
  /** For a file of the assignment's, the names it exports. Programs get these without importing them. */
  gives?: string[];
  isTest?: boolean;
}

export interface Watch {
  selector: string;
  read: "text" | "items" | "count" | "enabled";
}

export interface Page {
  html: string;
  /** What each script address in the HTML serves. */
  scripts: Record<string, string>;
  /** The text of its style sheet files. It is set only for a page that waits for an animation or a transition. */
  styles?: string;
  buttons: Record<string, string>;
  watch: Record<string, Watch>;
}

export interface Program {
  entry: string;
  modules: Record<string, Module>;
  sides: Sides;
  /** The function that a script's calls are made to, and whether its result and its arguments are recorded. */
  target?: { name: string; returns: boolean; showsArguments?: boolean };
  /** The module that holds the tests, when the cases are tests. */
  suite?: { module: string; runsXit: boolean; hidesSource: boolean };
  /** The assignment's data files, which every case finds in its working folder. */
  files?: Record<string, string>;
  page?: Page;
  /** The program leaves nothing behind in its realm, so that its cases can share one. */
  tidy?: boolean;
  /** Some rolls that it makes while it loads are part of the game, and take the script's dice. */
  rollsEarly?: boolean;
  /** Set when it is run only to find a wrong line, and no mark depends on it. */
  trial?: "probes" | "variants";
}

/** A script as the runtime takes it. */
export interface Job extends Script {
  /** Its calls are steps. This is an expression for a function of (scope, steps) that takes them all. */
  stepsCode?: string;
}

const WARM_UP_PAGE = `<!doctype html><script>${HOOKS}.load("");</script>`;

/** A program that does nothing that is recorded, for a process to warm up with. */
export function emptyProgram(isPage: boolean, tidy: boolean | undefined): Program {
  const page = { html: WARM_UP_PAGE, scripts: {}, buttons: {}, watch: {} };
  const modules = { "": { code: "(() => {})", imports: {}, awaited: [] } };
  return { entry: "", modules, sides: 6, tidy, page: isPage ? page : undefined };
}
