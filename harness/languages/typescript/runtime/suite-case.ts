// Runs one test of a suite as a case, or all of them, and records how each went.
import { inspect, stripVTControlCharacters, types } from "node:util";
import { Script as Code, type Context } from "node:vm";
import { OUTPUT } from "../../../sandbox/limits.js";
import { type Event, PASSED, SKIPPED } from "../../../transcript/events.js";
import { fakeTimers } from "../testing/fake-timers.js";
import type * as Testing from "../testing/suite.js";
import { assertCopy } from "./assert-copy.js";
import { reserve } from "./bundles.js";
import type { Program } from "./program.js";
import type { Scene } from "./scene.js";
import { watchBuiltIns } from "./tampering.js";

const STUCK = "The test never finished. It waits for a promise or a callback that nothing completes.";
const LAYOUT = { sorted: true, breakLength: Infinity, compact: true, depth: 8, customInspect: false };
/** How the compiler writes a name that is imported. */
const IMPORTED_NAME = /^(?:\(0 ?, )?import_[\w$]+\.([\w$]+)\)? is not a (?:function|constructor)$/;
/** What `toBe` adds to its message. It tells a beginner nothing. */
const EQUALITY_REMARK = " // Object.is equality";

// The matchers keep their state on `globalThis`. They are given one of their own, which the program cannot find.
const testingCode = reserve(
  "testing",
  (code, filename) => new Code(`(function (module, globalThis, EventTarget, Event) {${code}\n})`, { filename }),
);
const testingByRealm = new WeakMap<Context, typeof Testing>();

/** It is loaded into the program's own realm, so that the two mean the same by `Error` and by `Number`. */
function testingIn(realm: Context): typeof Testing {
  const known = testingByRealm.get(realm);
  if (known) return known;
  const module = { exports: {} as typeof Testing };
  testingCode().runInContext(realm)(module, Object.create(realm), EventTarget, globalThis.Event);
  testingByRealm.set(realm, module.exports);
  return module.exports;
}

const hiddenSource = (): string => "function () { [hidden] }";

/** Tests that could read the code of their subject could tell each bug from it without testing anything. */
function hideSource(realm: Context): void {
  for (const { prototype } of [realm.Function, Function]) prototype.toString = hiddenSource;
}

function kept(text: string): string {
  return stripVTControlCharacters(text).slice(0, OUTPUT.keptCharacters).toWellFormed();
}

export class SuiteCase {
  readonly #suite: Testing.Suite;
  readonly #replacedBuiltIn: () => string | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly options: NonNullable<Program["suite"]>,
  ) {
    const { realm, loader, clock, recorder, script, settle } = scene;
    this.#suite = testingIn(realm).openSuite({
      runsXit: options.runsXit,
      isRecording: Boolean(script.notesWants),
      waited: () => clock.waited,
      timers: fakeTimers(clock, settle, () => recorder.tick()),
      assert: assertCopy,
      nodeMock: () => new (require("node:test").mock.constructor)(),
      guard: () => recorder.guard(),
    });
    if (options.hidesSource) hideSource(realm);
    this.#replacedBuiltIn = watchBuiltIns(realm);
    loader.testKit = this.#suite.kit;
    // An assertion in a callback fails its test too.
    recorder.catcher = (thrown) => this.#noteFailure(thrown);
  }

  async run(): Promise<void> {
    const { script, recorder, loader } = this.scene;
    const [wanted] = script.calls;
    if (wanted !== undefined) recorder.note({ kind: "called", text: wanted });
    if (script.continues) recorder.note({ kind: "continued" });
    await loader.load(this.options.module).loading;
    const { tests, skipped } = await this.#suite.collect(wanted, Boolean(script.continues));
    if (script.listsTests) recorder.skipped = skipped;
    for (const test of tests) {
      const isReported = wanted === undefined || test.name === wanted;
      if (wanted === undefined) recorder.note({ kind: "called", text: test.name });
      if (script.listsTests) continue;
      const outcome = await test.run();
      if (isReported) await this.#report(outcome);
    }
  }

  noteStuck(): void {
    this.scene.recorder.note({ kind: "failed", text: STUCK, unable: true });
  }

  async #report(outcome: Testing.Outcome): Promise<void> {
    const { recorder, settle } = this.scene;
    // A rejection that nobody awaited comes to light only now.
    await settle();
    const replaced = this.#replacedBuiltIn();
    if (outcome.kind === "failed") {
      if (!this.#noteFailure(outcome.error)) throw outcome.error;
    } else if (replaced) {
      recorder.note({
        kind: "failed",
        text: `The program replaces ${replaced}, which the tests rely on. Leave it as it is.`,
        unable: true,
      });
    } else recorder.note({ kind: "returned", text: outcome.kind === "skipped" ? SKIPPED : PASSED });
  }

  /** Tells whether the error is the test's own verdict. One that the code under test threw is a crash. */
  #noteFailure(error: unknown): boolean {
    const { recorder, program } = this.scene;
    if (recorder.ended || !(types.isNativeError(error) || error instanceof this.scene.realm.Error)) return false;
    const { name, message, stack, actual, expected } = error as Error & { actual?: unknown; expected?: unknown };
    const at = recorder.placesOf(Object.assign(new Error(), { stack }));
    const isAssertion = name.startsWith("AssertionError");
    if (!isAssertion && at[0] && !program.modules[at[0].file]?.isTest) return false;
    const missing = IMPORTED_NAME.exec(message)?.[1];
    const text = missing
      ? `The test needs ${missing === "default" ? "a default export" : missing}, which is not exported. Check its name, and put "export" before it.`
      : `${isAssertion || name === "Error" ? "" : `${name}: `}${message.replace(EQUALITY_REMARK, "")}`;
    const shown = (value: unknown): string => kept(inspect(value, LAYOUT));
    const hasValues = actual !== expected && (error as { showDiff?: boolean }).showDiff !== false;
    const values = hasValues ? { expected: shown(expected), actual: shown(actual) } : {};
    const failure: Event = { kind: "failed", text: kept(text), ...values, unable: !isAssertion, at };
    recorder.note(failure);
    return true;
  }
}
