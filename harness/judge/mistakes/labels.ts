// Says which differences of behaviour are one mistake: those that share a label.
import { groupBy } from "../../collections.js";
import type { Difference } from "./difference.js";
import type { GoldenFacts, GoldenLine } from "./golden-facts.js";
import { BOUNDARY, type ShapedLine } from "./shapes.js";

const OFTEN = 0.4;
const GOES_ON = "goes on";
const STOPS_EARLY = "stops early";

type Labels = Difference["labels"];

/** A wrong value is one mistake for each rule that gives that line its values, whichever player's line it is. */
export function valueLabels(wanted: GoldenLine, facts: GoldenFacts): Labels {
  return [`value ${facts.familyOf(wanted.shape)} by ${facts.valueRuleOf(wanted)}`];
}

function stepName(wanted: GoldenLine, facts: GoldenFacts): string {
  return `step from ${facts.familyOf(wanted.previous)} to ${facts.familyOf(wanted.shape)} ${facts.stepRuleOf(wanted)}`;
}

/** A wrong step is one mistake for each decision that the program gets wrong. */
export function stepLabels(wanted: GoldenLine, got: ShapedLine, facts: GoldenFacts): Labels {
  const { previous, shape } = wanted;
  const rule = facts.stepRuleOf(wanted);
  const instead = facts.isStrange(got) ? "something strange" : got.shape;
  const isTheOtherOne = facts.familyOf(instead) === facts.familyOf(shape);
  return [
    isTheOtherOne ? `the other of ${facts.familyOf(shape)}` : stepName(wanted, facts),
    `from ${previous} always to ${facts.familyOf(instead)}`,
    `from ${previous} between ${[shape, instead].sort().join(" and ")} ${rule}`,
    ...(shape === BOUNDARY ? [GOES_ON] : []),
    ...(got.shape === BOUNDARY ? [STOPS_EARLY] : []),
  ];
}

/** Decoration that is missing in one place and surplus in another was moved. A prompt that was moved comes too late. */
function relabelMovedDecoration(differences: Difference[], facts: GoldenFacts): void {
  const ofDecoration = differences.filter(({ way }) => way === "missing-decoration" || way === "surplus-line");
  const moved = [...groupBy(ofDecoration, ({ shape }) => shape)]
    .filter(([, own]) => new Set(own.map(({ way }) => way)).size > 1)
    .map(([shape]) => shape);
  const promptsMoved = moved.some((shape) => facts.isPrompt(shape));
  for (const difference of ofDecoration) {
    const { shape } = difference;
    if (promptsMoved && facts.isPrompt(shape))
      Object.assign(difference, { way: "early-read", labels: ["early read"], minor: true });
    else if (moved.includes(shape))
      Object.assign(difference, { way: "line-order", labels: [`order ${facts.familyOf(shape)}`], minor: false });
  }
}

function relabelWrongValues(differences: Difference[], facts: GoldenFacts): void {
  const wrongValues = differences.filter(({ way }) => way === "wrong-value");
  for (const [shape, own] of groupBy(wrongValues, (difference) => difference.shape)) {
    // A line that is wrong by every one of its rules has one fault, not one in each rule.
    const everyRule = new Set(own.map(({ labels }) => labels[0])).size >= facts.valueRulesOf(shape).size;
    // A list with the wrong items is also of the wrong length.
    const ofList = facts.repeats(shape) ? [GOES_ON, STOPS_EARLY] : [];
    for (const { labels } of own) labels.push(...ofList, ...(everyRule ? [`every value ${shape}`] : []));
  }
}

/** A game that never ends, and one that needs a point too many, go wrong at the same step. They differ in how often. */
function relabelWrongSteps(differences: Difference[], reached: readonly GoldenLine[], facts: GoldenFacts): void {
  const wrongSteps = differences.filter(({ way }) => way === "wrong-line");
  if (wrongSteps.length === 0) return;
  const rightSteps = groupBy(reached, (line) => stepName(line, facts));
  for (const [name, own] of groupBy(wrongSteps, ({ labels }) => labels[0])) {
    const share = own.length / (own.length + (rightSteps.get(name)?.length ?? 0));
    for (const { labels } of own) labels[0] = `${name}, ${share < OFTEN ? "sometimes" : "often"}`;
  }
}

/** Corrects a console program's labels with what only all its runs can show. `reached` are the lines that they got to. */
export function relabelConsole(differences: Difference[], reached: readonly GoldenLine[], facts: GoldenFacts): void {
  relabelWrongSteps(differences, reached, facts);
  relabelMovedDecoration(differences, facts);
  relabelWrongValues(differences, facts);
}
