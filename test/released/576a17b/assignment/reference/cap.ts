export function cap(prices: number[], most: number): number {
  let lowered = 0;
  for (let i = 0; i < prices.length; i++) {
    if (prices[i] > most) {
      prices[i] = most;
      lowered++;
    }
  }
  return lowered;
}
