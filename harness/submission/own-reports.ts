// Recognises the reports that `check` writes, so that one saved among a student's files is not taken for their work.

const SHAPES = [
  /^<!doctype html>\s.*<p class="soft">Graded by dicegrade, with isolation “\w+”\.[^<]*<\/p>\s*<\/main>\s*<\/body>\s*<\/html>\s*$/s,
  /^<\?xml [^>]*>\s<testsuites name="[^"]*" tests="\d+" failures="\d+" skipped="\d+">\s+<testsuite .*<\/testsuites>\s*$/s,
  /^\{\s+"schema": "classroom50\/result\/v1",\s+"classroom": .*\}\s*$/s,
];

export function isOwnReport(text: string): boolean {
  return SHAPES.some((shape) => shape.test(text));
}
