// Seeded dice, and the value of Math.random that stands for a roll.

/** How many faces the die has, or "raw" when a script gives the values of Math.random themselves. */
export type Sides = number | "raw";

const RANDOM_RANGE = 2 ** 31;

/** The numbers that C's `random()` gives under glibc after `srand(seed)`. */
export function seededNumbers(seed: number): () => number {
  const state = new Int32Array(31);
  let word = seed | 0 || 1;
  for (let index = 0; index < state.length; index++) {
    state[index] = word;
    word = 16807 * (word % 127773) - 2836 * Math.trunc(word / 127773);
    if (word < 0) word += RANDOM_RANGE - 1;
  }
  let step = 0;
  const next = (): number => {
    const front = (step + 3) % 31;
    const sum = ((state[front] ?? 0) + (state[step] ?? 0)) | 0;
    state[front] = sum;
    step = (step + 1) % 31;
    return sum >>> 1;
  };
  for (let skipped = 0; skipped < 310; skipped++) next();
  return next;
}

export function seededDice(seed: number, sides: Sides): () => number {
  const next = seededNumbers(seed);
  return () => (sides === "raw" ? next() / RANDOM_RANGE : (next() % sides) + 1);
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * What Math.random returns for a roll. Successive `turn`s fall all over the face's share of [0, 1), but never on its
 * edges: `floor` and `ceil` dice then agree with the script, and an unfair `Math.round` die does not.
 */
export function randomFor(roll: number, sides: Sides, turn: number): number {
  if (sides === "raw") return roll;
  return (roll - 1 + 0.01 + 0.98 * ((turn * GOLDEN_RATIO) % 1)) / sides;
}

/** Whether a die can show this. */
export function isFace(roll: number, sides: Sides): boolean {
  return sides === "raw" ? roll >= 0 && roll < 1 : Number.isInteger(roll) && roll >= 1 && roll <= sides;
}
