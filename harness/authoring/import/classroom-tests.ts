// Reads the tests of GitHub Classroom: from autograding.json, or from the graders in a workflow.
import { parseDocument } from "yaml";
import { PACKAGE_FILE, settingsIn } from "../../assignment/npm-project.js";
import { textIn } from "../../assignment/starter-files.js";
import { UsageError } from "../../errors.js";
import { meaningOf } from "./shell-command.js";
import type { Source } from "./source.js";

export interface ClassroomTest {
  name: string;
  setup: string;
  run: string;
  input: string;
  /** Undefined when only the exit code is judged. */
  output?: string;
  comparison: string;
  points?: number;
}

const JSON_FILE = /(^|\/)autograding\.json$/i;
const GRADER = /autograding-(\w+)-grader/;

type Fields = Record<string, unknown>;

function textOf(value: unknown): string {
  return String(value ?? "").replace(/\r\n?/g, "\n");
}

function pointsOf(value: unknown): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}

function listIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(Object) : [];
}

function testsInJson(source: Source, path: string): ClassroomTest[] {
  return listIn(settingsIn<Fields>(source.files, path, "")?.tests).map((test, place) => ({
    name: textOf(test.name) || `test ${place + 1}`,
    setup: textOf(test.setup),
    run: textOf(test.run),
    input: textOf(test.input),
    output: test.output || test.input ? textOf(test.output) : undefined,
    comparison: textOf(test.comparison) || "included",
    points: pointsOf(test.points),
  }));
}

function testsInWorkflow({ files }: Source, path: string): ClassroomTest[] {
  // Each value is taken as it is written, so that an output of 7.50 keeps its zero.
  const document = parseDocument(textIn(files, path) ?? "", { schema: "failsafe" });
  const [broken] = document.errors;
  if (broken)
    throw new UsageError(
      `${path}:${broken.linePos?.[0].line}: this is not valid YAML. Check its indentation and its quotes.`,
    );
  const jobs = Object.values(Object(document.toJS()?.jobs)) as Fields[];
  return jobs.flatMap(({ steps }) => {
    const all = listIn(steps);
    // A step of the job's own may build the program for every test.
    const building = all.map(({ run }) => textOf(run)).filter((run) => meaningOf(run, "").does === "build");
    return all.flatMap((step): ClassroomTest[] => {
      const grader = GRADER.exec(textOf(step.uses))?.[1];
      const given: Fields = Object(step.with);
      if (!grader) return [];
      const test = {
        name: textOf(given["test-name"] ?? step.name),
        setup: [...building, textOf(given["setup-command"])].join("\n"),
        run: textOf(given.command) || textOf(step.uses),
        input: textOf(given.input).trim(),
        output: grader === "io" ? textOf(given["expected-output"]).trim() : undefined,
        comparison: textOf(given["comparison-method"]),
        points: pointsOf(given["max-score"]),
      };
      return [test];
    });
  });
}

/** Undefined when the source is not Classroom's. */
export function classroomTests(source: Source): ClassroomTest[] | undefined {
  const { files, named } = source;
  const paths = named ? [named] : [...files.keys()];
  const workflows = paths.filter((path) => /\.ya?ml$/i.test(path) && GRADER.test(textIn(files, path) ?? ""));
  if (workflows.length > 0) return workflows.flatMap((path) => testsInWorkflow(source, path));
  // The older workflow only points to autograding.json.
  const isOtherJson = named !== undefined && /\.json$/i.test(named) && named !== PACKAGE_FILE;
  const json = isOtherJson ? named : [...files.keys()].find((path) => JSON_FILE.test(path));
  return json === undefined ? undefined : testsInJson(source, json);
}
