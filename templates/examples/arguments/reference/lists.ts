export function capAll(values: number[], most: number): void {
  for (const [index, value] of values.entries()) {
    values[index] = Math.min(value, most);
  }
}

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] as number;
}
