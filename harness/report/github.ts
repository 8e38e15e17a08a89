// The result as annotations and a job summary for GitHub Actions.

import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import type { Mistake, ProblemResult, Result, SourcePlace } from "../result/result.js";
import { shownStatus } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import { clipped } from "../words.js";
import { visibleLines, withoutLogCommands } from "./safe-text.js";
import { mistakesText, mistakeText } from "./terminal.js";
import { caseSummary, findingLine, isFreshStart, outOf } from "./wording.js";

/** GitHub's limits: annotations of one kind in a step, characters in a message, and bytes in a step's summary. */
const MOST_OF_A_KIND = 10;
const LONGEST_MESSAGE = 4000;
const LONGEST_SUMMARY = 2 ** 20;

interface Annotation {
  kind: "error" | "warning";
  title: string;
  message: string;
  place?: Pick<SourcePlace, "file" | "line">;
}

/** Between these two lines the runner obeys no command, and a student cannot guess the one that ends it. */
export function withoutCommands(text: string): string {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text}::${token}::\n`;
}

function data(text: string): string {
  return withoutLogCommands(visibleLines(text)).replaceAll("%", "%25").replaceAll("\n", "%0A");
}

function property(text: string): string {
  return data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

function annotationOf(problem: ProblemResult, mistake: Mistake): Annotation {
  const { id, file, status } = problem;
  return {
    kind: status === "near" ? "warning" : "error",
    title: `${id}: ${mistake.case ?? mistakeTitle(mistake)}`,
    message: mistakeText(problem, mistake),
    place: mistake.places[0] ?? (file === undefined ? undefined : { file, line: 1 }),
  };
}

/** `folder` leads from the repository to the submission. A zip has no lines to put annotations on. */
export function annotations(result: Result, folder: string | undefined): string {
  if (isFreshStart(result)) return "::notice title=Not started::These are still the starter files.\n";
  // Each problem gets its first mistake shown before any gets its second.
  const failures = result.problems
    .flatMap((problem) => problem.mistakes.map((mistake, turn) => ({ ...annotationOf(problem, mistake), turn })))
    .sort((a, b) => a.turn - b.turn);
  // Each requirement gets its first finding shown before any gets its second.
  const findings = result.requirements
    .flatMap(({ id, findings: own }) =>
      own.map((finding, turn) => {
        const message = findingLine({ ...finding, place: undefined });
        return { kind: "warning" as const, title: id, message, place: finding.place, turn };
      }),
    )
    .sort((a, b) => a.turn - b.turn);
  const all: Annotation[] = [...failures, ...findings];
  return (["error", "warning"] as const)
    .flatMap((kind) => all.filter((annotation) => annotation.kind === kind).slice(0, MOST_OF_A_KIND))
    .map(({ kind, title, message, place }) => {
      const where =
        place && folder !== undefined ? `file=${property(posix.join(folder, place.file))},line=${place.line},` : "";
      return `::${kind} ${where}title=${property(title)}::${data(clipped(message, LONGEST_MESSAGE))}\n`;
    })
    .join("");
}

/** An indented block: no text can close it, as it could close a fence. */
function block(text: string): string {
  return visibleLines(text).replace(/^/gm, "    ");
}

export function jobSummary(result: Result): string {
  const symbols = { pass: "✅", near: "🟡", fail: "❌", missing: "❌" };
  const unmet = result.requirements.filter(({ met }) => !met);
  const head = [
    `## ${result.title.replace(/[^\p{L}\p{N} ]/gu, (character) => `&#${character.codePointAt(0)};`)}: ${outOf(result)} automatic points`,
    [
      "| | Problem | Points | Cases |",
      "|---|---|--:|---|",
      ...result.problems.map(
        (problem) =>
          `| ${symbols[shownStatus(problem)]} | \`${problem.id}\` | ${outOf(problem)} | ${caseSummary(problem)} |`,
      ),
    ].join("\n"),
    ...(result.requirements.length > 0
      ? [`${result.requirements.length - unmet.length} of ${result.requirements.length} requirements are met.`]
      : []),
  ];
  const details = [
    ...result.problems
      .filter(({ failure }) => failure)
      .map((problem) => `### \`${problem.id}\`\n\n${block(mistakesText(problem))}`),
    ...unmet.map((requirement) => {
      const points = requirement.maxScore > 0 ? `: ${outOf(requirement)}` : "";
      return `### Requirement \`${requirement.id}\`${points}\n\n${block(requirement.findings.map(findingLine).join("\n"))}`;
    }),
  ];
  let room = LONGEST_SUMMARY / 2;
  const fitting = details.filter((section) => {
    room -= Buffer.byteLength(section);
    return room > 0;
  });
  return `${[...head, ...fitting].join("\n\n")}\n`;
}
