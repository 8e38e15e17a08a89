import type { Manifest } from "../assignment/manifest-schema.js";
import { exampleZipName, ownerOfZip } from "../assignment/zip-name.js";
import type { Row } from "../result/class-result.js";
import type { ProblemResult } from "../result/result.js";
import { markOf } from "../rubric/mark.js";
import { listed } from "../words.js";
import { latenessOf } from "./lateness.js";
import type { Member, Sheets } from "./sheets.js";
import { fileStem, type StoredResult } from "./store.js";

const NEXT_TO_NOTHING = 0.05;

function flagsOn({ result, zipName }: StoredResult, { zip }: Manifest): string[] {
  if (result.unreadable)
    return [`${result.unreadable} No mark was given: replace the submission, or override its marks.`];
  const missing = result.problems.filter(({ status }) => status === "missing").map(({ id }) => id);
  const ran = result.problems.filter(({ status }) => status !== "missing");
  const isBroken = ({ failure }: ProblemResult): boolean => failure?.verdict === "compile-error";
  const broken = ran.filter(isBroken).map(({ id }) => id);
  const scoreless = ran.filter((one) => one.score < one.maxScore * NEXT_TO_NOTHING && !isBroken(one));
  return [
    ...(zipName && !ownerOfZip(zip, zipName)
      ? [`Misnamed zip: ${zipName} should be like ${exampleZipName(zip)}. It was graded.`]
      : []),
    ...(missing.length > 0 ? [`Nothing was found to run for ${listed(missing)}.`] : []),
    ...(broken.length > 0 ? [`${listed(broken)} ${broken.length === 1 ? "does" : "do"} not compile.`] : []),
    ...scoreless.map(
      ({ id, score, maxScore }) => `${id} scored ${score === 0 ? "nothing" : `only ${score} of ${maxScore}`}.`,
    ),
    ...result.flags.map(({ text }) => text),
  ];
}

/** One member's line in the gradebook. `fault` says why someone who handed work in has no result. */
export function rowOf(
  member: Member,
  stored: StoredResult | undefined,
  fault: string | undefined,
  manifest: Manifest,
  sheets: Sheets,
): Row & { untimed?: boolean } {
  const { id, name, student, enrolled } = member;
  const staff = sheets.marks.entries.get(id) ?? {};
  const base = { id, name, comment: staff.comment };
  if (!student) {
    // Staff may mark work that reached them some other way.
    const mark =
      staff.overrides || staff.staff ? markOf({ problems: [], requirements: [] }, manifest, staff) : undefined;
    return {
      ...base,
      mark,
      status: !mark ? "not handed in" : mark.pending.length > 0 ? "pending" : "final",
      flags: ["Handed in nothing."],
    };
  }
  if (!stored)
    return {
      ...base,
      status: "not graded",
      flags: [`Not graded, through no fault of the student's. ${fault ?? ""} Run the same command again.`],
    };
  const { flag, untimed, ...lateness } = latenessOf(student, enrolled[0], staff, sheets.deadline);
  const { result } = stored;
  const mark = markOf(result, manifest, { ...staff, ...lateness });
  const flags = [
    ...student.flags,
    ...flagsOn(stored, manifest),
    flag,
    enrolled[0]?.draft && "Moodle has this as a draft that was never submitted.",
    sheets.roster && enrolled.length === 0 && "No one row of the roster matches, so this mark is not in it.",
    sheets.roster?.platform === "moodle" &&
      mark.total > mark.outOf &&
      "Moodle takes no grade above its maximum, so the roster has the maximum.",
  ].filter((one) => typeof one === "string");
  const status = result.unreadable && !staff.overrides ? "unreadable" : mark.pending.length > 0 ? "pending" : "final";
  return { ...base, result: { ...result, mark }, mark, status, page: `students/${fileStem(id)}.html`, flags, untimed };
}
