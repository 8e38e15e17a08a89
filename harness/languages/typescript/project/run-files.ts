// One run of a project's own runner on some of its files, in a folder that is gone again afterwards.
import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { FileSet } from "../../../assignment/file-set.js";
import { readFileSet, under, writeFileSet } from "../../../assignment/file-set.js";
import type { NpmProject } from "../../../assignment/npm-project.js";
import type { ProblemSpec } from "../../../assignment/problem-schema.js";
import { GraderFault } from "../../../errors.js";
import { parseJson } from "../../../files/json.js";
import { truePath } from "../../../files/paths.js";
import { installed } from "../../../installation.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { OUTPUT, PROJECT } from "../../../sandbox/limits.js";
import { causeIn } from "../../../sandbox/process.js";
import { WORK_FOLDER, workFolderOf } from "../../../sandbox/project/command.js";
import { runProject } from "../../../sandbox/project/run-project.js";
import type { Ending } from "../../../transcript/events.js";
import { clipped } from "../../../words.js";
import type { Order, RunnerReport } from "./messages.js";
import { packagesFolder } from "./packages.js";

export type RunnerName = NonNullable<ProblemSpec["runner"]>;

export interface Job {
  runner: RunnerName;
  project: NpmProject;
  /** All that is in the project for this run. */
  files: FileSet;
  tests: string[];
  /** A regular expression for the names of the tests to run. */
  only?: string;
  isolation: Isolation;
  /** For each file of tests. */
  cpuSeconds: number;
}

export interface Heard {
  reports: RunnerReport[];
  /** Set when the runner did not come to its end. */
  cutShort?: Ending;
}

const FLAGS_OF_NODE = /--experimental-[\w-]+|--(?:import|require|loader)[ =][\w@./-]+/g;

/** What of the starter's `test` script changes how tests run. The script itself is never run. */
function flagsIn({ settings }: NpmProject): { ofNode: string[]; options: Order["options"] } {
  const script = settings.scripts?.test ?? "";
  const valueOfFlag = (name: string): string | undefined =>
    new RegExp(` --?(?:${name})[ =]([\\w@./-]+)`).exec(script)?.[1];
  return {
    ofNode: (script.match(FLAGS_OF_NODE) ?? []).map((flag) => flag.replace(" ", "=")),
    options: {
      config: valueOfFlag("config|c"),
      environment: valueOfFlag("environment|env"),
      globals: / --globals\b/.test(script) || undefined,
    },
  };
}

function argumentsFor({ runner, tests, only }: Job): string[] {
  if (runner !== "node") return ["../main.mjs"];
  const filter = only === undefined ? [] : [`--test-name-pattern=${only}`];
  return [
    "--import=../node-reporter.mjs",
    "--test-reporter=../node-reporter.mjs",
    ...filter,
    ...tests.map((path) => `./${path}`),
  ];
}

/** A place in the project is shown by its path from the top, wherever that lay. */
function withoutFolder(line: string, folder: string): string {
  const spellings = [`${pathToFileURL(folder).href}/`, folder + sep, `${folder.replaceAll(sep, "/")}/`];
  return spellings.reduce((text, spelling) => text.replaceAll(JSON.stringify(spelling).slice(1, -1), ""), line);
}

async function runIn(folder: string, job: Job): Promise<Heard> {
  const { runner, project, tests, only, isolation } = job;
  writeFileSet(folder, new Map([...readFileSet(installed("dist", "project")), ...under(`${WORK_FOLDER}/`, job.files)]));
  const { ofNode, options } = flagsIn(project);
  const args = ["--no-warnings", ...ofNode, ...argumentsFor(job)];
  const run = { folder, packages: await packagesFolder(project), args, isolation, isOwnWork: project.isOfKit };
  const token = randomUUID();
  const reports: RunnerReport[] = [];
  let printed = "";
  const hear = (line: string): "done" | undefined => {
    const report = line.includes(token)
      ? (parseJson(withoutFolder(line, workFolderOf(run))) as RunnerReport | undefined)
      : undefined;
    if (report) reports.push(report);
    else if (line !== "") printed = `${printed}${line}\n`.slice(-OUTPUT.keptCharacters);
    return report?.type === "done" ? "done" : undefined;
  };
  const input = `${JSON.stringify({ runner, token, files: tests, only, options })}\n`;
  const cpuSeconds = PROJECT.startSeconds + job.cpuSeconds * tests.length;
  const { limit, exitCode = 0, stderr } = await runProject(run, { input, cpuSeconds, hear });
  if (reports[0]?.type !== "began")
    throw new GraderFault(`${runner} could not be started. ${clipped(causeIn(stderr), 300)}`.trim());
  if (runner === "node") reports.push({ type: "printed", file: tests[0] ?? "", text: printed });
  if (reports.some(({ type }) => type === "done")) return { reports };
  const outOfMemory = /out of memory|allocation failed/i.test(stderr) ? "memory" : undefined;
  const reason = limit ?? outOfMemory;
  return { reports, cutShort: reason ? { reason } : { reason: "exited", code: exitCode } };
}

export async function runFiles(job: Job): Promise<Heard> {
  const folder = truePath(mkdtempSync(join(tmpdir(), "dicegrade-project-")));
  try {
    return await runIn(folder, job);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}
