// A C++ program, as a Workbench. Its own build already tells which lines it reaches, and each further one holds many changes.

import { stretchesOf } from "../../../collections.js";
import type { Script } from "../../../transcript/events.js";
import { Allowance } from "../../allowance.js";
import type { Clues, Edit, Patch, Spot } from "../../edits.js";
import type { Outcome } from "../../finding.js";
import type { Runner, Workbench } from "../../language.js";
import type { CompileError } from "../compile/first-error.js";
import type { Outline } from "../outline.js";
import type { Ready } from "../ready-program.js";
import type { NativeScript } from "../run/script-text.js";
import { isPrinter } from "../structure/behaviour.js";
import type { Node } from "../syntax/node.js";
import { FUNCTION, testOf } from "../syntax/node.js";
import { statementEdits } from "./edits/statements.js";
import { textEdits } from "./edits/text.js";
import { valueEdits } from "./edits/values.js";
import { flowPitfalls } from "./pitfalls/flow.js";
import { formatPitfalls } from "./pitfalls/formats.js";
import { variablePitfalls } from "./pitfalls/variables.js";
import type { Proposal, Splice } from "./proposal.js";
import { replacing, spotOf, statementsOf } from "./proposal.js";
import { Survey } from "./survey.js";
import type { Alternatives } from "./switches.js";
import { alternativesFor, switchedTexts, variantAt } from "./switches.js";

/** The number of changes grows by the square of a program's size. A beginner's has a few hundred nodes. */
const MOST_NODES = 6000;
/** So many changes take about as long to compile as the program itself does. */
const BUILT_AT_ONCE = 150;
/** As native/runtime/records.h numbers them. */
const LINES_IN_A_FILE = 100_000;
/** Each round of a build leaves out the changes that the last could not compile. */
const MOST_ROUNDS = 3;

const PROBED = /^(?!compound|case)\w+_statement$|^(declaration|for_range_loop|function_definition)$/;

const PROPOSERS = [flowPitfalls, variablePitfalls, formatPitfalls, valueEdits, statementEdits, textEdits];

type Build = (texts: ReadonlyMap<string, string>) => Promise<Outcome<Ready>>;

/** One program, and the variant in it of each change, by the change's key. One that did not compile has none. */
interface Batch {
  runner: Runner;
  variants: Map<string, number | undefined>;
}

/** A runner that is given each script in another form. */
function adapted(runner: Runner, adapt: (script: Script) => NativeScript): Runner {
  return { ...runner, runs: (sandbox, scripts, options) => runner.runs(sandbox, scripts.map(adapt), options) };
}

class CppWorkbench implements Workbench {
  readonly probed: Runner;
  readonly #origins = new WeakMap<Edit, { key: string; alternatives: Alternatives | undefined }>();
  readonly #batches: Batch[] = [];

  constructor(
    private readonly survey: Survey,
    runner: Runner,
    private readonly buildWith: Build,
    private readonly allowance: Allowance,
  ) {
    this.probed = adapted(runner, (script) => ({ ...script, isProbed: true }));
  }

  spotOf(probe: number): Spot | undefined {
    const { survey } = this;
    const statement = survey
      .ofType(/^(?!compound)\w+_statement$|^declaration$/)
      .find((node) => this.#probeAt(node, node.line) === probe);
    const prints = statement?.type === "expression_statement" && statement.all().some(isPrinter);
    return statement && !prints ? spotOf(statement, survey.fileOf(statement).path) : undefined;
  }

  edits(clues: Clues): Edit[] {
    const propose = (): Edit[] => {
      const byKey = new Map<string, Edit>();
      for (const proposal of PROPOSERS.flatMap((proposer) => proposer(this.survey, clues))) {
        const { edit, key } = this.#editOf(proposal);
        if (!byKey.has(key)) byKey.set(key, edit);
      }
      return [...byKey.values()];
    };
    return this.allowance.run(propose) ?? [];
  }

  canSwitch(edit: Edit): boolean {
    return this.#origins.get(edit)?.alternatives !== undefined;
  }

  async build(edits: readonly Edit[], upcoming: readonly Edit[]): Promise<Runner | undefined> {
    const keys = edits.map((edit) => this.#keyOf(edit));
    const batchOf = (key: string): Batch | undefined => this.#batches.find(({ variants }) => variants.has(key));
    const isLacking = (edit: Edit): boolean => this.canSwitch(edit) && !batchOf(this.#keyOf(edit));
    const lacking = edits.filter(isLacking);
    if (lacking.length > 0) {
      const more = upcoming.filter(isLacking).slice(0, Math.max(0, BUILT_AT_ONCE - lacking.length));
      this.#batches.push(await this.#buildBatch([...lacking, ...more]));
    }
    const batches = keys.map((key) => batchOf(key) as Batch);
    return {
      ...this.probed,
      async *runs(sandbox, scripts, options) {
        for (const stretch of stretchesOf(scripts, ({ variant = 0 }) => batches[variant])) {
          const { runner, variants } = batches[stretch[0]?.variant ?? 0] as Batch;
          const own = stretch.map((script) => ({
            ...script,
            variant: variants.get(keys[script.variant ?? 0] ?? "") ?? -1,
          }));
          yield* runner.runs(sandbox, own, options);
        }
      },
    };
  }

  async #buildBatch(edits: readonly Edit[]): Promise<Batch> {
    const chosen = new Map(edits.map((edit, variant) => [variant, this.#origins.get(edit)?.alternatives ?? []]));
    const batchWith = (runner: Runner): Batch => ({
      runner,
      variants: new Map(edits.map((edit, variant) => [this.#keyOf(edit), chosen.has(variant) ? variant : undefined])),
    });
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const texts = switchedTexts(chosen, this.survey);
      const ready = await this.buildWith(texts);
      if (ready.ok) return batchWith(ready.value.runner);
      const { places = [] } = ready.finding as CompileError;
      const broken = places.flatMap(({ file, line }) => variantAt(texts.get(file) ?? "", line) ?? []);
      if (broken.length === 0) break;
      for (const variant of broken) chosen.delete(variant);
    }
    // To try again with each half would be too slow. These changes then change nothing.
    chosen.clear();
    return batchWith(this.probed);
  }

  #keyOf(edit: Edit): string {
    return this.#origins.get(edit)?.key ?? "";
  }

  #editOf({ mark, splices, trial = splices, likelihood, forces, pitfall }: Proposal): { edit: Edit; key: string } {
    const { survey } = this;
    const patches = splices.map(({ node, start, end, text }) => ({ file: survey.fileOf(node).path, start, end, text }));
    const probes =
      trial.length > 0 ? trial.flatMap((splice) => this.#probesOf(splice)) : this.#probesOf(replacing(mark, ""));
    const edit = {
      at: spotOf(mark, survey.fileOf(mark).path),
      likelihood,
      probes,
      patches: () => patches,
      forces,
      pitfall,
    };
    const key = JSON.stringify(patches.length > 0 ? patches.map((patch) => trimmedKey(patch, survey)) : edit.at);
    this.#origins.set(edit, { key, alternatives: alternativesFor(trial, survey) });
    return { edit, key };
  }

  /** The lines that are reached whenever a splice's code is. Outside a function's body, that is the function's own line. */
  #probesOf({ node, start, isStatement }: Splice): number[] {
    const beside = isStatement
      ? statementsOf(node).filter(
          (own, place, all) => own.end === start || (all[place - 1]?.end ?? node.start + 1) === start,
        )
      : [];
    const holder = PROBED.test(node.type) ? node : node.inside(PROBED);
    const steps =
      beside.length > 0 ? beside : holder?.inside(FUNCTION) || holder?.type === "function_definition" ? [holder] : [];
    return steps.flatMap((step) =>
      [step.line, testOf(step)?.line ?? step.line].map((line) => this.#probeAt(step, line)),
    );
  }

  #probeAt(node: Node, line: number): number {
    return this.survey.outline.files.indexOf(this.survey.fileOf(node)) * LINES_IN_A_FILE + line;
  }
}

/** Two patches that give the same text have the same key, so that a pitfall's name is kept for both. */
function trimmedKey({ file, start, end, text }: Patch, { outline }: Survey): string {
  const source = outline.files.find(({ path }) => path === file)?.text ?? "";
  const lineStart = source.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = `${source}\n`.indexOf("\n", end);
  return `${file} ${lineStart} ${(source.slice(lineStart, start) + text + source.slice(end, lineEnd)).replace(/(?<![\\"']) (?!["'%])/g, "")}`;
}

export function openWorkbench(outline: Outline, runner: Runner, buildWith: Build): Workbench | undefined {
  // Its own allowance, since what is left of the submission's can decide a mark.
  const allowance = new Allowance();
  const survey = allowance.run(() => new Survey(outline));
  return survey && survey.nodes.length <= MOST_NODES
    ? new CppWorkbench(survey, runner, buildWith, allowance)
    : undefined;
}
