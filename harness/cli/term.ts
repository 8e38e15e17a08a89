// The `term` command.
import { joinTerm } from "../classroom/term/term.js";
import { sum } from "../collections.js";
import { UsageError } from "../errors.js";
import { NamedFile } from "../files/named-file.js";
import { visible } from "../report/visible.js";
import { count } from "../words.js";

interface TermFlags {
  out: string;
  weight?: string[];
  drop?: number;
  keep?: string[];
}

function weightIn(text: string): [string, number] {
  const [, name, amount] = /^(.+)=\s*(\d+(?:\.\d+)?)%?$/.exec(text) ?? [];
  if (name === undefined) throw new UsageError(`--weight ${text} cannot be read. Write it as --weight lab-1=20.`);
  return [name.trim(), Number(amount)];
}

export async function run(folders: string[], { out, weight = [], drop = 0, keep = [] }: TermFlags): Promise<number> {
  const file = new NamedFile(out, "Give --out another name, or move that file first.");
  const term = await joinTerm(folders, { weights: new Map(weight.map(weightIn)), drop, keep });
  file.write(term.sheet);
  const whole = sum(term.columns.map((column) => column.weight));
  const lines = [
    ...term.columns.map(
      (column) =>
        `${column.heading}: out of ${column.outOf}, and ${Number(((100 * column.weight) / whole).toFixed(1))}% of the weight`,
    ),
    ...(term.unmatched.length > 0
      ? ["", `${count(term.unmatched.length, "student")} could not be matched in every assignment:`]
      : []),
    ...term.unmatched.map((text) => `  ${text}`),
    "",
    `Wrote ${out}, with ${count(term.students, "student")}.${term.pending > 0 ? ` ${term.pending} of them have a mark that is not final.` : ""}`,
  ];
  console.log(lines.map(visible).join("\n"));
  return 0;
}
