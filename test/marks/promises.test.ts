// @module-tag slow
import { describe } from "vitest";
import { testPromisesOver } from "../support/promises.js";

/** The rule falls short here: with three bugs, a result can be right by accident, and be lost when one of them goes. */
const KNOWN_DROPS = [
  'holds at 20 + capital Y holds + the scores are swapped: 35.44, and 33.77 without "capital Y holds"',
  'the score is replaced + the scores are swapped + the human always wins: 46.52, and 46.5 without "the score is replaced"',
  'holds at 20 + a 4 adds 15 + never ends: 42.7, and 42.66 without "never ends"',
  'holds at 20 + a 2 keeps the total + never ends: 43.07, and 43.03 without "never ends"',
  'the score is replaced + the scores are swapped + never ends: 46.52, and 46.5 without "the score is replaced"',
  'holds at 20 + crashes on a 5 + the computer starts: 0.24, and 0 without "holds at 20"',
  'holds at 20 + crashes on a 5 + the computer starts: 0.24, and 0 without "crashes on a 5"',
];

describe("every two bugs", () => testPromisesOver(2));
describe("every three bugs", () => testPromisesOver(3, KNOWN_DROPS));
