export function digitSum(number: number): number {
  if (number < 10) {
    return number;
  }
  return (number % 10) + digitSum(Math.floor(number / 10));
}
