export function grow(amount: number, percent: number, years: number): number {
  // TODO: write this function.
  return 0;
}
