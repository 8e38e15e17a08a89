// The `term` command.

import { sum } from "../collections.js";
import { UsageError } from "../errors.js";
import { NamedFile } from "../files/named-file.js";
import { visible } from "../report/safe-text.js";
import { joinTerm } from "../term/term.js";
import { count } from "../words.js";

interface TermFlags {
  out: string;
  weight?: string[];
  drop?: number;
  keep?: string[];
  same?: string[];
}

function weightIn(text: string): [string, number] {
  const [, name, amount] = /^(.+)=\s*(\d+(?:\.\d+)?)%?$/.exec(text) ?? [];
  if (name === undefined) throw new UsageError(`--weight ${text} cannot be read. Write it as --weight lab-1=20.`);
  return [name.trim(), Number(amount)];
}

function paragraph(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? ["", heading, ...items.map((item) => `  ${item}`)] : [];
}

export async function run(
  folders: string[],
  { out, weight = [], drop = 0, keep = [], same = [] }: TermFlags,
): Promise<number> {
  const file = new NamedFile(out, "Give --out another name, or move that file first.");
  const versions = same.map((names) => names.split(",").map((name) => name.trim()));
  const weights = new Map(weight.map(weightIn));
  const term = await joinTerm(folders, { weights, drop, keep, same: versions });
  file.write(term.sheet);
  const whole = sum(term.columns.map((column) => column.weight));
  const lines = [
    ...term.columns.map(
      (column) =>
        `${column.heading}: out of ${column.outOf}, and ${Number(((100 * column.weight) / whole).toFixed(1))}% of the weight`,
    ),
    ...paragraph(
      `${count(term.unmatched.length, "student")} could not be matched in every assignment:`,
      term.unmatched,
    ),
    ...paragraph(`${count(term.satTwice.length, "student")} sat two versions of one assignment:`, term.satTwice),
    ...paragraph(`${count(term.guessed.length, "student")} matched by a guess:`, term.guessed),
    ...paragraph(
      "These sheets have been edited since they were read, so their new marks are not counted. Give them to `grade` with --marks:",
      term.columns.flatMap((column) => column.versions).flatMap(({ unreadSheets }) => unreadSheets),
    ),
    "",
    `Wrote ${out}, with ${count(term.students, "student")}.${term.pending > 0 ? ` ${term.pending} of them have a mark that is not final.` : ""}`,
  ];
  console.log(lines.map(visible).join("\n"));
  return 0;
}
