// Two hand-ins that may be one person's are both graded, and staff are told.
import { groupBy } from "../../collections.js";
import { type HandIn, isFromPlatform } from "../../results-folder/store.js";
import { plain } from "../../spreadsheets/table.js";
import { listedBriefly } from "../../words.js";

const DATE_OR_COPY = /\d{4}([ _.-]?\d\d){2}|(\d\d?[ _.-]){2}\d{4}|\(\d+\)/g;
const COPY_WORD = /^(copy|final|new|fixed|late|resubmission|v\d+|zip)$/;

/** A name without dates, the marks of a copy, and the words that every zip of this assignment has. */
function bareName(name: string, template: string): string {
  const wordsOf = (text: string): string[] => text.split(/[\s,._-]+/).map(plain);
  const shared = ["", ...wordsOf(template.replace(/\{\w+\}/g, ""))];
  const words = wordsOf(name.replace(DATE_OR_COPY, " ")).filter(
    (word) => !shared.includes(word) && !COPY_WORD.test(word),
  );
  // Lee Ann is Ann Lee, but Lab 1 Team 2 is not Lab 2 Team 1.
  return (/\d/.test(words.join("")) ? words : words.sort()).join(" ");
}

export function flagLookAlikes(handIns: readonly HandIn[], template: string): void {
  for (const [bare, alike] of groupBy(handIns, ({ name }) => bareName(name, template))) {
    if (bare === "" || alike.length === 1 || alike.every(isFromPlatform)) continue;
    for (const handIn of alike) {
      const others = listedBriefly(alike.filter((other) => other !== handIn).map(({ id }) => id));
      handIn.flags.push(`This may be the same student as ${others}. Each is graded; check which should count.`);
    }
  }
}

/** Gives each of two students who have one id an id of their own. */
export function separateTwins(handIns: readonly HandIn[]): void {
  for (const [, ...twins] of groupBy(handIns, ({ id }) => id).values()) {
    for (const [index, twin] of twins.entries()) {
      twin.flags.push(`Another entry has the id ${twin.id} too. Both are graded; check whether they are one student.`);
      twin.id += `~${index + 2}`;
    }
  }
}
