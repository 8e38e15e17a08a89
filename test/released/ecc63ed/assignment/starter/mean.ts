export function mean(all: number[]) {}
