// Makes problems of GitHub Classroom's tests, by what each test's command would do.

import { posix } from "node:path";
import { isPattern } from "../../assignment/kind-rules.js";
import { LOCK_FILE, PACKAGE_FILE } from "../../assignment/npm-project.js";
import type { ProblemSpec } from "../../assignment/problem-schema.js";
import { textIn } from "../../assignment/starter-files.js";
import { groupBy, sum } from "../../collections.js";
import { UsageError } from "../../errors.js";
import { CONVENTIONS } from "../../languages/conventions.js";
import { apportion, hundredths, sumOf } from "../../marks/points.js";
import { clipped, count, listed } from "../../words.js";
import type { ClassroomTest } from "./classroom-tests.js";
import type { Imported, ImportedCase, ImportedProblem } from "./imported.js";
import { conventionsOfFile, emptyImport, isCode } from "./imported.js";
import type { Meaning } from "./shell-command.js";
import { meaningOf } from "./shell-command.js";
import type { Source } from "./source.js";
import { pathIn } from "./source.js";
import { importTestSuite, mayBeSolution } from "./test-suite.js";

const MATCHES: Record<string, ProblemSpec["match"]> = {
  exact: "exact",
  included: "contains",
  contains: "contains",
  regex: "pattern",
};
const DATA_FILE = /^(?!CMakeLists|LICEN[CS]E|README)[^/]+\.(txt|[ct]sv|dat|bin)$/i;

interface Read {
  test: ClassroomTest;
  meaning: Meaning;
  /** Where no test has points, each has one. */
  points: number;
}

/** The file that holds the program which the tests run. */
function programOf(all: readonly Read[], source: Source): string {
  const named = all
    .flatMap(({ meaning }) => ("sources" in meaning ? meaning.sources : []))
    .filter((name) => !name.includes("*"));
  const withMain = [...source.files.keys()].filter(
    (path) => isCode(path) && CONVENTIONS.cpp.defines(textIn(source.files, path) ?? "", "main"),
  );
  const paths = [...new Set(named.map((name) => pathIn(source, name)))];
  const [only, another] =
    paths.length === 1 ? paths : withMain.filter((path) => paths.length === 0 || paths.includes(path));
  if (only !== undefined && another === undefined) return only;
  throw new UsageError(`${source.shownAs} does not show which file students hand in. Say so with --file.`);
}

function isOfProgram(sources: readonly string[], file: string): boolean {
  const stemOf = (path: string): string => posix.parse(path).name;
  const isDriver = (name: string): boolean =>
    stemOf(name) !== stemOf(file) && /test|driver|main|check/i.test(stemOf(name));
  return (
    sources.length === 0 ||
    (sources.some((name) => [stemOf(file), "*"].includes(stemOf(name))) && !sources.some(isDriver))
  );
}

/** A sentence says why it can be no case. */
function caseOf({ test, meaning, points }: Read, file: string, source: Source): ImportedCase | string {
  const { name, run, output, comparison } = test;
  if (meaning.does !== "run") return `only a shell could tell what \`${clipped(run.trim(), 80)}\` does`;
  if (!isOfProgram(meaning.sources, file)) return `it runs ${listed(meaning.sources)}, and not ${file} alone`;
  if (!output) return "it expects no output, so only the program's own checks could fail it";
  if (!Object.hasOwn(MATCHES, comparison)) return `"${comparison}" is not a kind of comparison`;
  if (MATCHES[comparison] === "pattern" && !isPattern(output)) return "its output is not a regular expression";
  const { inputFile, args } = meaning;
  const input =
    inputFile === undefined ? (meaning.input ?? test.input) : textIn(source.files, posix.normalize(inputFile));
  if (input === undefined) return `its input, ${inputFile}, is not there`;
  return {
    title: name,
    input,
    expected: output,
    worth: points || 1,
    args: args.length > 0 ? args : undefined,
    exit: 0,
  };
}

function addPrograms(imported: Imported, all: readonly Read[], source: Source, file: string): void {
  const carried: (Read & { own: ImportedCase })[] = [];
  for (const read of all) {
    const { meaning, points, test } = read;
    const own = caseOf(read, file, source);
    if (meaning.does === "build" && isOfProgram(meaning.sources, file))
      imported.compiles = (imported.compiles ?? 0) + points;
    else if (typeof own === "string") imported.leftOut.push(leftOutLine(test, own));
    else carried.push({ ...read, own });
  }
  // A problem has one kind of comparison, and a case cannot be worth nothing in a problem that is worth something.
  const groups = [...groupBy(carried, ({ test, points }) => `${MATCHES[test.comparison]} ${points === 0}`).values()];
  for (const group of groups) {
    const match = MATCHES[group[0]?.test.comparison ?? ""];
    const title = posix.parse(file).name + (groups.length > 1 ? `-${match}` : "");
    const points = sum(group.map((read) => read.points));
    imported.problems.push({ title, kind: "program", file, match, points, cases: group.map(({ own }) => own) });
  }
  if (carried.length === 0) return;
  for (const [path, content] of source.files) {
    const isData = DATA_FILE.test(path);
    if (isData) imported.given.push(path);
    if (
      isData ||
      path === PACKAGE_FILE ||
      path === LOCK_FILE ||
      (conventionsOfFile(file).isProgram(path) && !mayBeSolution(path))
    )
      imported.starter.set(path, content);
  }
  imported.differences.push(
    `No command is run. Each case runs ${file}, with what it takes in, and gets one second of CPU. "limits" can raise that.`,
  );
}

function leftOutLine({ name, points }: ClassroomTest, why: string): string {
  return `The test "${name}"${points ? ` (${count(points, "point")})` : ""}: ${why}.`;
}

/** A command passes or fails as a whole, so each of its files is all or nothing. */
function addSuites(imported: Imported, all: readonly Read[], suites: readonly ImportedProblem[]): void {
  for (const { test, meaning, points } of all) {
    if (meaning.does !== "test") continue;
    const isRun = ({ tests = "" }: ImportedProblem): boolean =>
      meaning.filters.length === 0 || meaning.filters.some((filter) => tests.includes(posix.normalize(filter)));
    const own = suites.filter(isRun);
    const shares = apportion(
      hundredths(points),
      own.map(() => 1),
    );
    for (const [place, suite] of own.entries()) suite.points = sumOf([suite.points ?? 0, (shares[place] ?? 0) / 100]);
    if (own.length === 0) imported.leftOut.push(leftOutLine(test, "none of the files of tests is one that it runs"));
    if (own.length > 1)
      imported.differences.push(
        `"${test.name}" was all or nothing as a whole. Its points are shared among its ${own.length} files, and each of those is all or nothing.`,
      );
    if (own.length > 0 && test.output)
      imported.differences.push(`"${test.name}" also looked for some output. Here its tests decide.`);
  }
  for (const suite of suites) {
    if (suite.points === undefined) imported.leftOut.push(`${suite.tests}: no test of Classroom's runs it.`);
    else imported.problems.push({ ...suite, allOrNothing: true });
  }
}

export function importClassroom(tests: readonly ClassroomTest[], source: Source, file: string | undefined): Imported {
  const hasPoints = tests.some(({ points }) => points !== undefined);
  const all = tests.map((test) => ({
    test,
    meaning: meaningOf(test.run, test.setup),
    points: test.points ?? Number(!hasPoints),
  }));
  const others = all.filter(({ meaning }) => meaning.does !== "test");
  const project = others.length < all.length ? importTestSuite(source, file) : emptyImport();
  const imported = { ...project, problems: [], text: textIn(source.files, "README.md") };
  addSuites(imported, all, project.problems);
  const runsAProgram = others.some(({ meaning }) => meaning.does !== "unknown");
  addPrograms(imported, others, source, file ?? (runsAProgram ? programOf(others, source) : ""));
  return imported;
}
