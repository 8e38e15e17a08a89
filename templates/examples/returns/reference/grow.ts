export function grow(amount: number, percent: number, years: number): number {
  if (years < 0) {
    throw new RangeError("The years cannot be negative.");
  }
  return amount * (1 + percent / 100) ** years;
}
