// Who may talk to the desk, and what it does with a request that makes no sense.
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { JEOPARDY } from "../made-up/reference.js";
import { startDesk, useClass } from "../support/desk.js";
import { lacks } from "../support/machine.js";
import { dicegrade, folder } from "../support/project.js";

const { results, assignment } = useClass({ "Ann Lee_1": JEOPARDY });

function statusOf({ port }, path, headers = {}, method = "GET") {
  return new Promise((resolve, reject) => {
    const asking = request({ host: "127.0.0.1", port, path, headers, method }, (response) => {
      response.resume();
      resolve(response.statusCode);
    });
    asking.on("error", reject).end(method === "POST" ? "[]" : undefined);
  });
}

describe("the desk's server", () => {
  test("needs the token at every address, and its own Host and Origin", async () => {
    const { url } = await startDesk(results(), "Tia");
    for (const path of ["/", "/desk.js", "/api/class", "/api/student"]) {
      expect(await statusOf(url, path)).toBe(403);
      expect(await statusOf(url, `${path}?token=${"0".repeat(48)}`)).toBe(403);
    }
    const [reading, saving] = [`/api/class${url.search}`, `/api/save${url.search}`];
    expect(await statusOf(url, reading)).toBe(200);
    expect(await statusOf(url, reading, { host: `school.example:${url.port}` })).toBe(403);
    expect(await statusOf(url, saving, { origin: url.origin }, "POST")).toBe(200);
    for (const origin of ["https://school.example", "null", "http://127.0.0.1:1"])
      expect(await statusOf(url, saving, { origin }, "POST")).toBe(403);
    expect(await statusOf(url, saving, {}, "POST")).toBe(403);
  });

  test.skipIf(lacks("Linux's table of sockets", process.platform === "linux"))("listens on loopback only", async () => {
    const { url, pid } = await startDesk(results(), "Tia");
    const port = Number(url.port).toString(16).toUpperCase().padStart(4, "0");
    const listening = readFileSync(`/proc/${pid}/net/tcp`, "utf8").match(new RegExp(`\\w+:${port} \\S+ 0A`, "g"));
    expect(listening).toEqual([`0100007F:${port} 00000000:0000 0A`]);
  });

  test("refuses a value that a sheet could not hold, and saves the rest", async () => {
    const desk = await startDesk(results(), "Tia");
    const about = await desk.about("1");
    const lines = { file: "diceSum.ts", from: 1, to: 9999 };
    const { refused } = await desk.say(
      { kind: "mark", ...about, column: "interview", value: "41" },
      { kind: "mark", ...about, student: "99", column: "interview", value: "4" },
      { kind: "remark", ...about, key: "a", value: { text: "Here", lines } },
      { kind: "mark", ...about, column: "comment", value: "Good" },
    );
    expect(Object.values(refused)).toEqual([
      "Give a number from 0 to 40, with two decimals at most.",
      "Nobody in this class has the id 99 now.",
      "diceSum.ts has no lines 1 to 9999.",
    ]);
    expect((await desk.ask("student?id=1")).history).toHaveLength(1);
    await expect(desk.ask("file?id=1&path=../../staff")).rejects.toThrow("This student's work has no");
  });

  test("says what to do about a port that is taken, and a folder that has no results", async () => {
    const { url } = await startDesk(results(), "Tia");
    const taken = await dicegrade(["review", results(), "--no-open", "--port", url.port]);
    expect(taken).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Choose another with --port") });
    const empty = folder();
    const nothing = await dicegrade(["review", empty, "--no-open"]);
    expect(nothing).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("is not a results folder") });
    expect(readdirSync(empty)).toEqual([]);
  });
});

test("a kit has neither the desk nor the rubric", async () => {
  const kit = join(folder(), "kit");
  await dicegrade(["handout", "-a", assignment, "--out", kit]);
  const files = readdirSync(kit, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const holding = (pattern) =>
    files.filter(({ parentPath, name }) => pattern.test(readFileSync(join(parentPath, name), "utf8")));
  expect(holding(/Welcome to Jeopardy/)).not.toEqual([]);
  expect(holding(/Explains each function|Kept comments|hljs|Only the desk's own page|WinnowFilter/)).toEqual([]);
});
