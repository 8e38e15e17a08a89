import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { zipName } from "../assignment/zip-name.js";
import { UsageError } from "../errors.js";
import { withGrader } from "../grading/open-grader.js";
import { Prepared } from "../grading/prepare.js";
import { visible } from "../report/visible.js";
import { isAllWell } from "../result/result.js";
import { folderEntries } from "../submission/entries.js";
import { isZip, LIMITS, openSubmission } from "../submission/submission.js";
import { zipOf } from "../submission/write-zip.js";
import { listed } from "../words.js";
import { ask, canAsk } from "./ask.js";
import { showResult } from "./check-once.js";
import { type CommonOptions, isKit } from "./options.js";

interface ZipOptions extends CommonOptions {
  first?: string;
  last?: string;
  revision?: number;
}

const PAGE_ASSET = /\.(css|png|jpe?g|gif|svg|webp|mp3|wav)$/i;

function authorOf({ submission }: Prepared): string[] {
  const lines = [...submission.files]
    .filter(([path]) => path.endsWith(".ts"))
    .map(([, text]) => /\b(?:author|name)\s*:\s*([\p{L} '.-]+)/iu.exec(text.slice(0, 1000))?.[1]);
  return lines.map((line) => line?.trim().split(/\s+/) ?? []).find((words) => words.length > 1) ?? [];
}

/** From the options, or else from the student, with the header comment's author as the default. */
async function nameOf(prepared: Prepared, options: ZipOptions): Promise<[string, string]> {
  const [first, ...rest] = authorOf(prepared);
  const settle = async (which: string, given: string | undefined, guess: string | undefined): Promise<string> => {
    const name = given ?? ((canAsk() ? await ask(`Your ${which} name${guess ? ` [${guess}]` : ""}: `) : "") || guess);
    if (name && /\p{L}/u.test(name)) return name;
    throw new UsageError(
      `The zip is named after you. Give your name: ${isKit() ? "npm run zip --" : "add"} --first Mira --last Holt`,
    );
  };
  return [await settle("first", options.first, first), await settle("last", options.last, rest.join(" "))];
}

export async function run(given: string | undefined, options: ZipOptions): Promise<number> {
  const folder = given ?? ".";
  if (isZip(folder)) throw new UsageError(`${folder} is a zip already. Give the folder that holds your files.`);
  return withGrader(options, async (grader) => {
    const { manifest } = grader.assignment;
    const prepared = new Prepared(grader.assignment, await openSubmission(folder));
    const [first, last] = await nameOf(prepared, options);
    // Each file goes in under its proper name, along with whatever the programs import.
    const names = new Map(
      [...prepared.found].flatMap(([name, { path }]) =>
        path ? [[path, posix.join(posix.dirname(path), name)] as const] : [],
      ),
    );
    for (const problem of manifest.problems) {
      const outline = await prepared.outline(problem);
      const imported =
        "message" in outline
          ? [...prepared.submission.files.keys()].filter((path) => path.endsWith(".ts"))
          : outline.graph.files.map(({ path }) => path);
      for (const path of imported.filter((one) => !names.has(one) && !manifest.given.includes(one)))
        names.set(path, path);
    }
    const hasPage = manifest.problems.some(({ kind }) => kind === "page");
    const entries = (await folderEntries(folder, LIMITS.files)).filter(
      ({ path, refused }) => !refused && (names.has(path) || (hasPage && PAGE_ASSET.test(path))),
    );
    const files = await Promise.all(
      entries.map(async ({ path, read }): Promise<[string, Buffer]> => [names.get(path) ?? path, await read()]),
    );
    const path = join(folder, zipName(manifest.zip, first, last, options.revision));
    writeFileSync(path, await zipOf(files));

    const result = await grader.grade(await openSubmission(path));
    await showResult(result, path, options);
    const missing = [...prepared.found].filter(([, file]) => !file.path).map(([name]) => name);
    console.log(
      visible(`Made and checked ${path}, with ${listed(files.map(([name]) => name)) || "nothing in it"}.`).replace(
        /^/,
        "\n",
      ),
    );
    if (missing.length > 0) console.log(`Missing: ${listed(missing)}.`);
    console.log(
      isAllWell(result)
        ? "It is ready to hand in."
        : "You can hand it in as it is, or mend what is listed and zip again.",
    );
    return isAllWell(result) ? 0 : 1;
  });
}
