// Puts statements that do not depend on each other into one order, so that swapping them changes nothing.
import { isAction, isAssignment, isJump, keyOf, type Shape, type Variable } from "./shape.js";

/** The work grows quickly with a block's length. */
const LONGEST_BLOCK = 100;

/** Stands for all that is not a plain variable: the screen, the dice, objects and arrays. */
const WORLD = "world";
type Thing = Variable | typeof WORLD;

interface Step {
  shape: Shape;
  /** Worked out only if the step could go in more than one place. */
  key?: string;
  reads: Set<Thing>;
  writes: Set<Thing>;
  jumps: boolean;
}

function note(shape: Shape, step: Step): void {
  if (shape.variable) step.reads.add(shape.variable);
  if (shape.kind === ".") step.reads.add(WORLD);
  if (isAssignment(shape)) step.writes.add(shape.parts[0]?.variable ?? WORLD);
  if (isAction(shape)) step.writes.add(WORLD);
  if (isJump(shape)) step.jumps = true;
  for (const part of shape.parts) note(part, step);
}

function stepOf(shape: Shape): Step {
  const step: Step = { shape, key: undefined, reads: new Set(), writes: new Set(), jumps: false };
  note(shape, step);
  return step;
}

function disturbs(a: Step, b: Step): boolean {
  for (const thing of a.writes) if (b.reads.has(thing) || b.writes.has(thing)) return true;
  return a.jumps;
}

function keyOfStep(step: Step): string {
  step.key ??= keyOf(step.shape);
  return step.key;
}

export function inOneOrder(statements: readonly Shape[]): Shape[] {
  if (statements.length < 2 || statements.length > LONGEST_BLOCK) return [...statements];
  const steps = statements.map(stepOf);
  const needs = (step: Step, place: number): Step[] =>
    steps.slice(0, place).filter((earlier) => disturbs(earlier, step) || disturbs(step, earlier));
  const waiting = new Map(steps.map((step, place) => [step, needs(step, place)]));
  const done = new Set<Step>();
  while (waiting.size > 0) {
    const ready = steps.filter((step) => waiting.get(step)?.every((earlier) => done.has(earlier)));
    const next = ready.reduce((best, step) => (keyOfStep(step) < keyOfStep(best) ? step : best));
    waiting.delete(next);
    done.add(next);
  }
  return [...done].map(({ shape }) => shape);
}
