// Reads an npm project with a suite of tests. Each file of tests becomes a problem, which the project's own runner runs.

import { posix } from "node:path";
import { snapshotsPath } from "../../assignment/attachments.js";
import type { PackageSettings } from "../../assignment/npm-project.js";
import { PACKAGE_FILE, packagesNamedBy, settingsIn } from "../../assignment/npm-project.js";
import type { ProblemSpec } from "../../assignment/problem-schema.js";
import { textIn } from "../../assignment/starter-files.js";
import { UsageError } from "../../errors.js";
import { CONVENTIONS, isSource } from "../../languages/conventions.js";
import { clipped, listedBriefly } from "../../words.js";
import type { Imported } from "./imported.js";
import { conventionsOfFile, emptyImport, isCode } from "./imported.js";
import type { Source } from "./source.js";
import { GITHUB_FOLDER } from "./source.js";

const DECLARES_TESTS = /\b[xf]?(test|it|describe)(\.\w+)*\s*[(`]/;
const RELATIVE_IMPORT = /(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]*)["']/g;
const HIDDEN = /hidden|secret/i;
const OTHER_RUNNERS = /\b(mocha|jasmine|ava|tap|karma|react-scripts|playwright|cypress)\b/;
/** What a tool has made, and can make again. */
const MADE = /^(coverage|dist|build)\//;

export function mayBeSolution(path: string): boolean {
  return /solution/i.test(path);
}

function isProgram(path: string): boolean {
  return CONVENTIONS.typescript.isProgram(path);
}

export function testFilesIn({ files }: Source): string[] {
  const isNamedAsTests = (path: string): boolean => !isProgram(path) || /(^|[/_-])(test|spec)s?[._/-]/i.test(path);
  const holdsTests = (path: string): boolean =>
    isSource(path, CONVENTIONS.typescript) && DECLARES_TESTS.test(textIn(files, path) ?? "");
  return [...files.keys()].filter((path) => !MADE.test(path) && isNamedAsTests(path) && holdsTests(path)).sort();
}

/** The student's files that some tests import. One that is not there yet is for the student to write. */
function importedBy(tests: string, { files }: Source): string[] {
  const { extensions } = conventionsOfFile(tests.replace(/\.[cm](?=ts$)/, "."));
  const specifiers = Array.from(
    (textIn(files, tests) ?? "").matchAll(RELATIVE_IMPORT),
    ([, specifier = ""]) => specifier,
  );
  const paths = specifiers.map((specifier) => {
    const path = posix.join(posix.dirname(tests), specifier);
    const stem = isCode(path) ? path.replace(/\.\w+$/, "") : path;
    const spellings = [
      path,
      ...[stem, posix.join(stem, "index")].flatMap((own) => extensions.map((extension) => own + extension)),
    ];
    return spellings.find((spelling) => files.has(spelling)) ?? (posix.extname(path) ? path : path + extensions[0]);
  });
  const namesake = (path: string): number => Number(posix.basename(tests).startsWith(`${posix.parse(path).name}.`));
  return paths.filter((path) => isProgram(path) && !path.startsWith("..")).sort((a, b) => namesake(b) - namesake(a));
}

/** Undefined for tests that have no project round them. Our own runner takes those. */
function runnerOf(source: Source, tests: string, settings: PackageSettings): ProblemSpec["runner"] {
  const script = settings.scripts?.test ?? "";
  const other = OTHER_RUNNERS.exec(script)?.[0];
  if (other)
    throw new UsageError(
      `${source.shownAs} runs its tests with ${other}. dicegrade can use vitest, Jest or \`node --test\`.`,
    );
  if (/["']node:test["']/.test(textIn(source.files, tests) ?? "")) return "node";
  const listedRunners = (["vitest", "jest"] as const).filter((name) => packagesNamedBy({ settings }).includes(name));
  return listedRunners.find((name) => script.includes(name)) ?? listedRunners[0];
}

function differencesOf({ scripts = {} }: PackageSettings): string[] {
  const { test = "", pretest } = scripts;
  const plain = /^(vitest( run)?|jest|node --test|)$/.test(test.trim());
  return [
    ...(pretest ? [`The script "pretest" (${clipped(pretest, 80)}) is not run.`] : []),
    ...(plain
      ? []
      : [
          `The script "test" (${clipped(test, 80)}) is not run. Only its flags for a config, an environment, globals and Node's loaders are used. Coverage is not judged.`,
        ]),
  ];
}

export function importTestSuite(source: Source, file: string | undefined): Imported {
  const imported = { ...emptyImport(), text: textIn(source.files, "README.md") };
  const settings = settingsIn<PackageSettings>(source.files, PACKAGE_FILE, source.shownAs) ?? {};
  const solutions = [...source.files.keys()].filter((path) => mayBeSolution(path) && !mayBeSolution(file ?? ""));
  const all = testFilesIn(source).filter((path) => !solutions.includes(path));
  const hidden = all.filter((path) => HIDDEN.test(path));
  const isKept = (path: string): boolean =>
    ![...solutions, ...hidden, "README.md"].includes(path) &&
    !MADE.test(path) &&
    !path.startsWith(`${GITHUB_FOLDER}/`) &&
    !/autograding\.json$/.test(path);
  imported.starter = new Map([...source.files].filter(([path]) => isKept(path)));
  if (solutions.length > 0)
    imported.leftOut.push(`${listedBriefly(solutions)}: kept out of the starter, as solutions.`);
  const isTested = file !== undefined && all.some((tests) => importedBy(tests, source).includes(file));
  const ofOthers: string[] = [];
  for (const tests of [...all.filter((path) => !hidden.includes(path)), ...hidden]) {
    const reached = importedBy(tests, source);
    const own = file ?? reached[0];
    const shown = imported.problems.find((problem) => problem.file === own && !problem.hiddenTests);
    if (isTested && reached.length > 0 && !reached.includes(file)) ofOthers.push(tests);
    else if (own === undefined)
      imported.leftOut.push(`${tests}: it does not show which file it tests. Say so with --file.`);
    else if (!hidden.includes(tests)) {
      const title = posix.basename(tests).replace(/([._-](test|spec))?\.\w+$/, "");
      imported.problems.push({
        title,
        kind: "tests",
        file: own,
        tests: `starter/${tests}`,
        runner: runnerOf(source, tests, settings),
        cases: [],
      });
    } else if (shown) {
      shown.hiddenTests = `hidden/${tests}`;
      imported.attached.set(shown.hiddenTests, source.files.get(tests) ?? "");
      const snapshots = source.files.get(snapshotsPath(tests));
      if (snapshots) imported.attached.set(snapshotsPath(shown.hiddenTests), snapshots);
    } else imported.leftOut.push(`${tests}: hidden tests need a file of visible ones for ${own} beside them.`);
  }
  for (const tests of hidden) imported.starter.delete(snapshotsPath(tests));
  if (ofOthers.length > 0) imported.leftOut.push(`${listedBriefly(ofOthers, 30)}: not about ${file}.`);
  imported.differences.push(...differencesOf(settings));
  return imported;
}
