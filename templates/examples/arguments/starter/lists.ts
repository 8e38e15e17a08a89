export function capAll(values: number[], most: number): void {
  // TODO: write this function.
}

export function median(values: number[]): number {
  // TODO: write this function.
  return 0;
}
