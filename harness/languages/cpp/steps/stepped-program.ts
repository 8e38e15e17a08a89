// A program whose cases are compiled into it. Hidden cases get a program of their own, so that no visible one can read them.

import { isFunctionProblem } from "../../../assignment/names.js";
import { scriptFor } from "../../../assignment/scripts.js";
import { stretchesOf } from "../../../collections.js";
import type { RunOptions } from "../../../sandbox/run-options.js";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import type { Run, Script } from "../../../transcript/events.js";
import type { Outcome } from "../../finding.js";
import { ok } from "../../finding.js";
import type { Runner } from "../../language.js";
import type { Built, Wishes } from "../compile/build.js";
import { misfit } from "../compile/build.js";
import type { CompileError } from "../compile/first-error.js";
import { failuresOfUnwritten } from "../compile/unwritten.js";
import type { Outline } from "../outline.js";
import type { Surroundings } from "../run/runner.js";
import { runnerOf } from "../run/runner.js";
import type { NativeScript } from "../run/script-text.js";
import type { Parse } from "../syntax/parser.js";
import { objectsCode } from "./object-values.js";
import { stepsOf } from "./step-code.js";
import { stepFailure } from "./step-words.js";
import { caseCode, frontOf, labelOf, stepsDriver } from "./steps-driver.js";

type Steps = Pick<Script, "calls" | "throws">;

/** Builds the program with our driver behind it. */
export type Builder = (wishes: Wishes) => Promise<Outcome<Built>>;

interface Compiled {
  runner: Runner;
  caseNumber: number;
}

function keyOf({ calls, throws = [] }: Steps): string {
  return JSON.stringify([calls, throws]);
}

export class SteppedProgram {
  readonly #compiled = new Map<string, Compiled>();
  #fillsUnwritten = false;

  constructor(
    private readonly outline: Outline,
    private readonly parse: Parse,
    private readonly builder: Builder,
    private readonly surroundings: Surroundings,
  ) {}

  /** The visible cases are compiled at once. That shows whether the student's own code compiles. */
  async open(): Promise<Outcome<{ built: Built; runner: Runner }>> {
    const { outline } = this;
    const visible = outline.problem.cases
      .filter(({ hidden }) => !hidden)
      .map((spec) => scriptFor(outline.problem, spec));
    const built = await this.#compile(visible);
    if (!built.ok) return built;
    const plain = runnerOf(built.value, outline, true, this.surroundings);
    const runner: Runner = built.value.program ? { ...plain, runs: (...request) => this.#runs(...request) } : plain;
    return ok({ built: built.value, runner });
  }

  async *#runs(sandbox: Sandbox, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run> {
    const lacking = scripts.filter((script) => !this.#compiled.has(keyOf(script)));
    const built = lacking.length > 0 ? await this.#compile(lacking) : undefined;
    const compiledFor = (script: Script): Compiled | undefined => this.#compiled.get(keyOf(script));
    const text = built?.ok === false ? built.finding.message : "This case does not compile with your code.";
    const unable: Run = {
      events: [{ kind: "failed", text, unable: true }],
      ending: { reason: "finished" },
      stderr: "",
      loadText: "",
    };
    for (const stretch of stretchesOf(scripts, (script) => compiledFor(script)?.runner)) {
      const runner = compiledFor(stretch[0] as Script)?.runner;
      const numbered = stretch.map(
        (script): NativeScript => ({ ...script, caseNumber: compiledFor(script)?.caseNumber }),
      );
      yield* runner ? runner.runs(sandbox, numbered, options) : stretch.map(() => unable);
    }
  }

  /** Each round leaves out the steps that the last one could not compile. */
  async #compile(scripts: readonly Steps[]): Promise<Outcome<Built>> {
    const { outline } = this;
    const keys = [...new Set(scripts.map(keyOf))];
    const cases = keys.map((key) =>
      stepsOf(scripts.find((script) => keyOf(script) === key) as Steps, outline.problem, this.parse),
    );
    const texts = new Map(
      cases.flatMap((steps, number) => steps.map(({ text }, place) => [labelOf(number, place), text] as const)),
    );
    const front = frontOf(cases.flat(), objectsCode(outline, true));
    const failures = failuresOfUnwritten(outline);
    const numbers = new Map<string, number>();
    for (;;) {
      const driver = stepsDriver(
        front,
        cases.map((steps, number) => caseCode(steps, number, (label) => numbers.get(label))),
      );
      const built = await this.builder({ driver, fillsUnwritten: this.#fillsUnwritten, listsErrors: true });
      if (built.ok) return this.#keep({ ...built.value, failures }, keys);
      const { ofSteps = new Map<string, string>(), isOfLinker } = built.finding as CompileError;
      const fresh = [...ofSteps].filter(([label]) => !numbers.has(label));
      if (fresh.length > 0 && isFunctionProblem(outline.problem) && this.#compiled.size === 0) return misfit(outline);
      for (const [label, said] of fresh)
        numbers.set(label, failures.push(stepFailure(said, texts.get(label) ?? "", outline)) - 1);
      if (fresh.length === 0 && (!isOfLinker || this.#fillsUnwritten)) return built;
      this.#fillsUnwritten ||= isOfLinker === true;
    }
  }

  #keep(built: Built, keys: readonly string[]): Outcome<Built> {
    const runner = runnerOf(built, this.outline, true, this.surroundings);
    for (const [caseNumber, key] of keys.entries()) this.#compiled.set(key, { runner, caseNumber });
    return ok(built);
  }
}
