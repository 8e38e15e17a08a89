export function cap(prices: number[], most: number): number {
  return -1;
}
