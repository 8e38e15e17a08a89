export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== "");
}
