// Grades one submission, prints the result, and writes any reports.
import { appendFileSync } from "node:fs";
import { posix, relative, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import { NamedFile } from "../files/named-file.js";
import { isFolder } from "../files/paths.js";
import type { Grader } from "../grading/grader.js";
import type { KnownProblems } from "../grading/reused-results.js";
import type { Selection } from "../grading/selection.js";
import { isKit } from "../installation.js";
import { visible } from "../report/safe-text.js";
import { terminalReport, wantsColour } from "../report/terminal.js";
import { isAllWell, type Result } from "../result/result.js";
import { openSubmission } from "../submission/hand-in.js";
import { isOwnReport } from "../submission/own-reports.js";
import type { Submission } from "../submission/submission.js";
import type { CommonOptions } from "./options.js";
import { npmScript, ownCommand, quoted } from "./shell.js";

export interface CheckOptions extends CommonOptions, Selection {
  json?: boolean;
  watch?: boolean;
  junit?: string;
  html?: string;
  classroom50?: string;
}

function checkCommand(path: string, { assignment, isolation, disposable }: CommonOptions): string {
  const words = [
    ...(assignment ? ["-a", assignment] : []),
    ...(isolation ? ["--isolation", isolation] : []),
    ...(disposable ? ["--disposable"] : []),
  ].map((word) => quoted(word));
  if (isKit()) return [npmScript("test"), ...(path === "." ? [] : [quoted(path)]), ...words].join(" ");
  return [ownCommand(shownPath), "check", quoted(path), ...words].join(" ");
}

function reportFile(path: string): NamedFile {
  return new NamedFile(path, "Give the report another name.", isOwnReport);
}

async function writeReports(
  result: Result,
  submission: Submission,
  { starter, given }: Assignment,
  { junit, html, classroom50 }: CheckOptions,
  command: string,
): Promise<void> {
  if (junit) reportFile(junit).write((await import("../report/junit.js")).junitReport(result));
  if (html) {
    const { filesToShow } = await import("../report/page-sources.js");
    const { studentPage } = await import("../report/student-page.js");
    const own = [...submission.files].filter(([path]) => !given.has(path) && !given.has(posix.basename(path)));
    const files = filesToShow(result, Object.fromEntries(own), starter.conventions);
    reportFile(html).write(studentPage({ result, files, command }));
  }
  if (classroom50) {
    const { classroom50Report } = await import("../report/classroom50.js");
    reportFile(classroom50).write(classroom50Report(result, process.env, new Date()));
  }
  // This goes to stderr, since with --json nothing else may be on stdout.
  for (const path of [junit, html, classroom50]) if (path) console.error(`Wrote ${visible(resolve(path))}`);
}

/** Prints a result for a person: at a terminal, or in the log and summary of GitHub Actions. */
export async function showResult(result: Result, path: string, options: CheckOptions): Promise<void> {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = "." } = process.env;
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 100, 120) : undefined;
  // The runner finds "##[" anywhere in a line. In JSON it can be spelled so that it does not, and still reads the same.
  let text = options.json
    ? `${JSON.stringify(result, undefined, 2).replace(/#(?=#\[)|[\u007f-\u009f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`
    : terminalReport(result, { colour: wantsColour(process.stdout), width, command: checkCommand(path, options) });
  if (GITHUB_ACTIONS === "true") {
    const { annotations, jobSummary, withoutCommands } = await import("../report/github.js");
    const folder = isFolder(path) ? relative(GITHUB_WORKSPACE, resolve(path)).replaceAll("\\", "/") : undefined;
    if (options.json) process.stderr.write(annotations(result, folder));
    else text = withoutCommands(text) + annotations(result, folder);
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, jobSummary(result));
  }
  process.stdout.write(text);
}

export async function checkOnce(
  grader: Grader,
  path: string,
  options: CheckOptions,
  known?: KnownProblems,
): Promise<number> {
  for (const report of [options.junit, options.html, options.classroom50]) if (report) reportFile(report).requireFree();
  const submission = await openSubmission(path, grader.assignment.starter);
  const isWatched = process.stdout.isTTY && !options.json && process.env.TERM !== "dumb";
  const progress = isWatched ? new (await import("./progress.js")).Progress(process.stdout) : undefined;
  grader.onVerdicts = progress?.note;
  const result = await grader.grade(submission, options, known).finally(() => progress?.stop());
  await showResult(result, path, options);
  await writeReports(result, submission, grader.assignment, options, checkCommand(path, options));
  return isAllWell(result) ? 0 : 1;
}
