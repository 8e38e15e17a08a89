// Takes all the numbers, and returns their sum over their count.
export function mean(all: number[]): number {
  // The list is never empty.
  return all.reduce((a, b) => a + b) / all.length;
}
