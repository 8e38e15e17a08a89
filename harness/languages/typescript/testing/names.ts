// What a test is called as a case.

export const SEPARATOR = " > ";
const LONGEST_TITLE = 200;

/** `titles` are those of its groups, and then its own. */
export function testName(titles: readonly string[]): string {
  const tidy = (title: string): string =>
    title
      .replace(/[\s\p{C}]+/gu, " ")
      .slice(0, LONGEST_TITLE)
      .toWellFormed()
      .trim() || "(no name)";
  return titles.map(tidy).join(SEPARATOR);
}

/** The second test of one name gets a number. */
export function freeName(plain: string, taken: ReadonlyMap<string, unknown>): string {
  let name = plain;
  for (let number = 2; taken.has(name); number++) name = `${plain} (${number})`;
  return name;
}
