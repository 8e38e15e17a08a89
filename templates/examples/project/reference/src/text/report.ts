export function report(words: string[]): string {
  const longest = words.reduce((best, word) => (word.length > best.length ? word : best));
  return `Words: ${words.length}\nLongest: ${longest}`;
}
