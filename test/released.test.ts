// What users stored with a release opens whole, and gives the marks that it gave then.
// @module-tag slow

import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { resultSchema } from "../harness/result/result-schema.js";
import { filesIn } from "./made-up/reference.js";
import { checkJson, dicegrade, folder, inside, readCsv } from "./support/project.js";

describe("the files of ecc63ed", () => {
  const frozen = (...parts) => resolve("test/released/ecc63ed", ...parts);
  const json = (path) => JSON.parse(readFileSync(path, "utf8"));
  const gradebookIn = (out) => readCsv(join(out, "gradebook.csv"));
  const marksIn = (out) => gradebookIn(out).map(({ notes: _notes, ...marks }) => marks);
  const copyOfResults = () => {
    const out = folder();
    cpSync(frozen("results"), out, { recursive: true });
    return out;
  };

  test("the manifest and the goldens are still current", async () => {
    expect(await dicegrade(["verify", "-a", frozen("assignment")])).toMatchObject({ exitCode: 0 });
  });

  test("the result is read with nothing lost", { tags: ["sample"] }, () => {
    expect(resultSchema.parse(json(frozen("result.json")))).toMatchObject(json(frozen("result.json")));
  });

  test("a result made today has every field of it, with the same value", async () => {
    const { isolation: _isolation, ...released } = json(frozen("result.json"));
    const result = await checkJson(frozen("class", "bug"), frozen("assignment"));
    // The line to change now comes before the lines where the mistake shows.
    for (const { failure } of result.problems)
      if (failure?.places.length) expect(failure.places.shift().role).toBe("proved");
    expect(result).toMatchObject(released);
  });

  test("a result made today fits the schema that was published then", async () => {
    const schema = z.fromJSONSchema(json(frozen("result.schema.json")));
    for (const name of ["right", "misspelt", "bug"]) {
      const result = await checkJson(frozen("class", name), frozen("assignment"));
      expect(schema.safeParse(result).error).toBeUndefined();
      expect(schema.safeParse({ ...result, score: "1" }).success).toBe(false);
    }
  });

  test("the results folder and the marks sheet give the same marks, with no code run", {
    tags: ["sample"],
  }, async () => {
    const out = folder();
    await dicegrade(["merge", copyOfResults(), "--out", out, "--marks", frozen("marks.csv")], { reject: true });
    expect(marksIn(out)).toEqual(marksIn(frozen("results")));
    const page = readdirSync(join(out, "students")).find((name) => name.startsWith("bug-"));
    expect(readFileSync(join(out, "students", page), "utf8")).toMatch(/−2\.14.*\n.*The program kept going/);
    expect(gradebookIn(out)[0].notes).toContain(gradebookIn(frozen("results"))[0].notes);
  });

  test("the class, graded again into that folder, keeps its marks", async () => {
    const out = copyOfResults();
    const options = ["-a", frozen("assignment"), "--out", out, "--marks", frozen("marks.csv")];
    await dicegrade(["grade", frozen("class"), ...options], { reject: true });
    expect(marksIn(out)).toEqual(marksIn(frozen("results")));
  });

  test("its old files are set aside, and a mark that now differs is listed", async () => {
    const out = copyOfResults();
    const { stdout } = await dicegrade(["grade", frozen("class"), "-a", frozen("assignment"), "--out", out]);
    expect(stdout).toContain("It did not remember --deadline, --roster or --marks");
    expect(stdout).toMatch(
      /3 marks changed.*\n {2}- bug: from 15.36 to 12.86 \(pending\)\. interview went from 8 to no mark/,
    );
    expect(gradebookIn(join(out, "before-upgrade"))).toEqual(gradebookIn(frozen("results")));
  });

  test("its results are read when their students are not in the next download", async () => {
    const out = copyOfResults();
    const late = folder(inside("late/", filesIn(frozen("class", "right"))));
    await dicegrade(["grade", late, "-a", frozen("assignment"), "--out", out, "--marks", frozen("marks.csv")]);
    const totalsIn = (results) => gradebookIn(results).flatMap(({ id, total }) => (id === "late" ? [] : total));
    expect(totalsIn(out)).toEqual(totalsIn(frozen("results")));
  });

  test("Gradescope's history is carried on, and its better attempt counts", async () => {
    const earlier = { submission_time: "2027-03-01T10:00:00-07:00", results: json(frozen("gradescope-results.json")) };
    const metadata = { created_at: "2027-03-02T10:00:00-07:00", previous_submissions: [earlier] };
    const root = folder({
      ...inside("submission/", filesIn(frozen("class", "misspelt"))),
      "submission_metadata.json": JSON.stringify(metadata),
    });
    const source = join(root, "source");
    await dicegrade(["handout", "-a", frozen("assignment"), "--out", source, "--for", "gradescope"], { reject: true });
    symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
    await execa(process.execPath, [join(source, "dicegrade", "bin", "dicegrade"), "gradescope", root]);
    const { score, extra_data: carried } = json(join(root, "results", "results.json"));
    expect(carried.dicegrade.attempts.race.map((attempt) => attempt.score)).toEqual([9.46, 4.29]);
    expect(carried.dicegrade.attempts.mean).toHaveLength(1);
    expect(score).toBe(19.46);
  });
});
