// A question's text: the problem's part of the handout.
import { type Assignment, folderOf } from "../../assignment/assignment.js";
import { readFileSet } from "../../assignment/file-set.js";
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { functionOf } from "../../assignment/names.js";
import { decodeText } from "../../files/decode.js";
import { code } from "../handout/markdown.js";
import { HANDOUT, handoutText } from "../handout-text.js";

/** What these say of a kit is not true of a web form. */
const WITHOUT_KIT = { start: "{{#given}}\nYour code can use {{given}}.\n{{/given}}\n", marking: "" };

/** The first is what stands above every heading, without the title. */
function sectionsOf(markdown: string): string[] {
  const sections = [""];
  let isInBlock = false;
  for (const line of markdown.replace(/^# .*\n/, "").split("\n")) {
    if (line.startsWith("```")) isInBlock = !isInBlock;
    if (line.startsWith("## ") && !isInBlock) sections.push("");
    sections[sections.length - 1] += `${line}\n`;
  }
  return sections;
}

function isAbout(section: string, problem: ProblemSpec): boolean {
  const words: string[] = section.split("\n", 1)[0]?.match(/[\w$-]+/g) ?? [];
  return [problem.id, functionOf(problem)].some((name) => name !== undefined && words.includes(name));
}

export function questionText(assignment: Assignment, problem: ProblemSpec): string {
  const template = readFileSet(folderOf(assignment, "starter")).get(HANDOUT);
  const handout = handoutText(
    assignment,
    template === undefined ? undefined : decodeText(Buffer.from(template)),
    WITHOUT_KIT,
  );
  const [opening = "", ...sections] = sectionsOf(handout);
  const others = assignment.manifest.problems.filter((other) => other !== problem);
  const kept = sections.filter(
    (section) => isAbout(section, problem) || !others.some((other) => isAbout(section, other)),
  );
  const isInParts =
    assignment.starter.conventions.isNative && (problem.kind === "script" || assignment.given.has(problem.file));
  const what = isInParts
    ? "your code, with any header's text first,"
    : functionOf(problem)
      ? `${code(problem.file)}, or only its functions,`
      : code(problem.file);
  return `${[opening, ...kept].join("").trim()}\n\nPaste all of ${what} into the box.\n`;
}
