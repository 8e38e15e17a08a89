// Puts one charged mistake into the words and places that a student is shown.
import type { Case } from "../assignment/assignment.js";
import { functionOf } from "../assignment/names.js";
import { plainFailure } from "../judge/explain/not-run.js";
import { headingOf } from "../judge/explain/titles.js";
import { casesOf, signatureOf } from "../judge/mistakes.js";
import type { Finding } from "../languages/finding.js";
import type { Guess } from "../mends/guess.js";
import { isSlip, type Mistake, type MistakePlace } from "../result/result.js";
import { isSameLine } from "../transcript/events.js";
import { clipped, listedBriefly } from "../words.js";
import type { Charged } from "./charged.js";
import { drawbacksOf, type Example, Explainer, exampleOf } from "./examples.js";
import { asHandedIn, isMarkedByProof, type Subject, type Version } from "./program-version.js";
import { testedFunction } from "./tested-function.js";
import { unwrittenIn } from "./unwritten.js";

/** The place to change, and whether a change there was proved. */
export interface Blame extends Guess {
  isProved: boolean;
}

/** A mistake, with the case that shows it, even a hidden one, and what orders it in the list. */
export interface Described {
  mistake: Mistake;
  example?: string;
  rank: number[];
}

const BEHIND_ANOTHER = "This shows only once another of these mistakes is mended.";
const UNEARNED =
  "Some results are right, but earn nothing: giving one fixed answer, the input or an example would get them right too.";
const ASKED = "They count as wrong, unless staff say that they do. Use the expected words.";

/** A case can fail for a reason that has nothing to do with its rule. So a rule is quoted only if half the failing cases are about it. */
function brokenRule(failed: readonly Case[], { hint }: Case): string | undefined {
  return failed.filter((other) => other.hint === hint).length * 2 >= failed.length ? hint : undefined;
}

function withTypeError(mistake: Mistake, typeErrors: readonly Finding[]): Mistake {
  const [place] = mistake.places;
  const isBlamed = place && ["proved", "guess", "stopped"].includes(place.role ?? "");
  const typeError = isBlamed && typeErrors.find(({ at, changesRun }) => changesRun && isSameLine(place, at));
  if (!typeError) return mistake;
  const note = `On line ${place.line}, TypeScript says: ${clipped(typeError.message, 300)}`;
  return { ...mistake, notes: [...mistake.notes, note] };
}

export class Describer {
  readonly #explainer: Explainer;

  constructor(
    private readonly subject: Subject,
    private readonly original: Version,
  ) {
    this.#explainer = new Explainer(subject);
  }

  /** Undefined for a mistake that the one case asked for does not show. */
  async describe(charged: Charged, blame: Blame | undefined): Promise<Described | undefined> {
    const { id, cost, costReason, version } = charged;
    if (!version.ran) return this.#notRun(charged, blame);
    const occurrences = charged.occurrences.filter(
      ({ played }) => !this.subject.only || played.testCase === this.subject.only,
    );
    if (occurrences.length === 0) return undefined;
    const { cases, problem, prepared, assignment } = this.subject;
    const [example, shownIn] = this.#exampleAmong(occurrences, version);
    const runs = (shownIn.ran ?? version.ran).runs;
    const heading = headingOf(exampleOf(occurrences, cases), charged.occurrences);
    const kind = problem.kind === "tests" && heading.kind === "wrong-value" ? "failed-test" : heading.kind;
    const { secret, testCase } = example.played;
    const failed = casesOf({ occurrences }).filter(({ name }) => this.#failsAsHandedIn(name));
    const visible = cases.filter((other) => failed.some((played) => !played.secret && played.testCase === other));
    const allFailed = casesOf(charged).map((played) => played.testCase);
    const mayBreakARule = !secret && ["wrong-value", "wrong-step", "dice"].includes(kind) && !heading.title;
    const failure = await this.#explainer.explain(example, kind, shownIn, runs);
    const others = visible.filter((other) => other !== testCase).map(({ name }) => `"${name}"`);
    const { questions, unearning } = version.ran.assessment;
    const isByProof = isMarkedByProof(this.subject);
    const notes = [
      ...failure.notes,
      ...(!secret && questions.some((question) => question.id === id) ? [ASKED] : []),
      ...(isByProof && unearning.has(id) && !charged.mend ? [UNEARNED] : []),
      ...(!secret && shownIn !== this.original ? [BEHIND_ANOTHER] : []),
      ...(problem.kind === "tests" && others.length > 0
        ? [`${others.length === 1 ? "This test fails" : "These tests fail"} too: ${listedBriefly(others, 8)}.`]
        : []),
    ];
    let mistake: Mistake = {
      id,
      kind,
      heading: secret ? undefined : heading.title,
      ...failure,
      notes,
      case: secret ? undefined : testCase.name,
      hint: mayBreakARule
        ? brokenRule(
            allFailed.filter(({ hidden, hint }) => !hidden && hint !== undefined),
            testCase,
          )
        : undefined,
      cost,
      costReason,
      cases: visible.map(({ name }) => name),
      hiddenCases: failed.length - visible.length,
    };
    // A function that put nothing out has no line of its own to show, so its first line stands in.
    const facts = await prepared.read(problem);
    const own =
      !secret && mistake.places.length === 0 && facts.ok && facts.value.functionNamed(functionOf(problem) ?? "");
    if (own) mistake.places = [prepared.quote(own.place)];
    const isOnlyTheTest =
      problem.runner && facts.ok && mistake.places.every(({ file }) => !facts.value.paths.includes(file));
    const tested =
      isOnlyTheTest &&
      assignment.manifest.findLines &&
      mistake.places
        .map((place) => testedFunction(place, prepared.code.text(place.file) ?? "", facts.value))
        .find(Boolean);
    if (tested) mistake.places = [{ ...prepared.quote(tested.place), role: "guess" }, ...mistake.places];
    const mayBeUnwritten = !secret && !isSlip(kind) && !blame?.isProved;
    const unwritten =
      mayBeUnwritten && (await unwrittenIn(example, await this.#explainer.traced(example.played, runs), this.subject));
    if (unwritten)
      mistake = {
        ...mistake,
        heading: "Not written yet",
        message: `${unwritten} ${mistake.message}`,
        places: [],
        hint: undefined,
      };
    else if (!secret && assignment.manifest.findLines) {
      const typeErrors = isSlip(kind) || prepared.isUntouched(problem) ? [] : await prepared.typeErrors(problem);
      mistake = withTypeError(this.#pointing(mistake, blame), typeErrors);
    }
    const rank = [
      Number(secret),
      Number(isSlip(kind)),
      Number(shownIn !== this.original),
      ...drawbacksOf(example, cases),
    ];
    return { mistake, example: testCase.name, rank };
  }

  #failsAsHandedIn(name: string): boolean {
    return this.original.ran?.runs.played.find((played) => played.name === name)?.verdict !== "pass";
  }

  /** A student should see what their own program does, wherever that shows the mistake. */
  #exampleAmong(occurrences: readonly Example[], version: Version): [Example, Version] {
    const { cases } = this.subject;
    const best = exampleOf(occurrences, cases);
    const firsts = occurrences.filter(({ played }) => played.secret === best.played.secret);
    const isFirstIn = (own: Example): boolean => firsts.find(({ played }) => played === own.played) === own;
    const wanted = new Set(firsts.filter(isFirstIn).map(signatureOf));
    const asHandedInToo = (this.original.ran?.runs.played ?? [])
      .flatMap((played) => played.comparison.differences.map((difference) => ({ played, difference })))
      .filter((own) => wanted.has(signatureOf(own)));
    return version === this.original || asHandedInToo.length === 0
      ? [best, version]
      : [exampleOf(asHandedInToo, cases), this.original];
  }

  #notRun({ id, cost, costReason, version }: Charged, blame: Blame | undefined): Described {
    const { verdict = "not-run", message = "", at } = version.obstacle ?? {};
    const { prepared, cases, assignment } = this.subject;
    const asked = this.subject.only ? [this.subject.only] : cases;
    const visible = asked.filter(({ hidden }) => !hidden).map(({ name }) => name);
    const place = at && asHandedIn(at, version, this.subject);
    const isFirst =
      this.original.obstacle?.message === message && (!place || isSameLine(place, this.original.obstacle.at));
    const mistake: Mistake = {
      id,
      kind: "not-run",
      ...plainFailure(verdict, message),
      places: place ? [prepared.quote(place)] : [],
      cost,
      costReason,
      cases: visible,
      hiddenCases: asked.length - visible.length,
    };
    const isElsewhere = blame && assignment.manifest.findLines && !isSameLine(blame.at, place);
    return { mistake: isElsewhere ? this.#pointing(mistake, blame) : mistake, rank: [-1, Number(!isFirst)] };
  }

  #pointing(mistake: Mistake, blame: Blame | undefined): Mistake {
    if (!blame) return mistake;
    const { at, isProved } = blame;
    const pitfall = blame.pitfall?.message;
    const lead = `The ${isProved ? "" : "likely "}cause is on line ${at.line}.`;
    const place: MistakePlace = {
      ...this.subject.prepared.quoteSpot(at),
      role: isProved ? "proved" : "guess",
      pitfall,
    };
    return {
      ...mistake,
      message: pitfall ? `${mistake.message} ${lead} ${pitfall}` : mistake.message,
      places: [place, ...mistake.places.filter((shown) => shown.role !== "called" || !isSameLine(shown, at))],
    };
  }
}
