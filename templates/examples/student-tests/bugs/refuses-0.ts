/** The letter for a score from 0 to 100: A from 90, B from 75, and C under that. Any other score is a RangeError. */
export function letterFor(score: number): string {
  if (score <= 0 || score > 100) {
    throw new RangeError("A score is from 0 to 100.");
  }
  if (score >= 90) {
    return "A";
  }
  return score >= 75 ? "B" : "C";
}
