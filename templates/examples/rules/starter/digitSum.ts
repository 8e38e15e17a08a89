export function digitSum(number: number): number {
  // TODO: write this function.
  return 0;
}
