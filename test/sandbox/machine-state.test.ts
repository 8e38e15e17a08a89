// The state of the machine never becomes a mark, and one submission cannot stall the class.
// @module-tag slow
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { JEOPARDY } from "../made-up/reference.js";
import { gradeInto, rowsOf } from "../support/class.js";
import { BIN, folder, inside } from "../support/project.js";

const withDiceSum = (more, files = {}) => ({
  ...JEOPARDY,
  "diceSum.ts": `${JEOPARDY["diceSum.ts"]}\n${more}`,
  ...files,
});
const range = (length) => [...new Array(length).keys()];

describe.skipIf(process.platform !== "linux")("a class of right programs", () => {
  // Each takes long enough to parse for a pause to land in that.
  const padding = range(3000)
    .map((n) => `type T${n} = { a: number; b: string[] };`)
    .join("\n");
  const download = folder(Object.assign({}, ...range(3).map((n) => inside(`student${n}/`, withDiceSum(padding)))));

  test("gets full marks when the whole run is paused again and again", async () => {
    const out = folder();
    const running = execa(process.execPath, [BIN, "grade", download, "-a", "jeopardy-dice", "--out", out], {
      detached: true,
    });
    await new Promise((resolve) => running.stderr.once("data", resolve));
    for (const gap of [30, 120, 200]) {
      await setTimeout(gap);
      process.kill(-running.pid, "SIGSTOP");
      await setTimeout(6000);
      process.kill(-running.pid, "SIGCONT");
    }
    await running;
    expect(Object.values(rowsOf(out)).map(({ total, notes }) => [total, notes])).toEqual(
      range(3).map(() => ["80", ""]),
    );
  });
});

test("each outsized submission is dealt with by name, and costs nobody else", async () => {
  const doubling = range(16).map((n) => `type D${n + 1} = \`\${D${n}}\${D${n}}\`;`);
  const copies = range(200).map((n) => `type E${n} = \`\${D16}${n}\`;`);
  const big = range(12_000)
    .map((n) => `export function f${n}() { return ${n}; }`)
    .join("\n");
  const imports = range(30)
    .map((n) => `import "./big${n}.js";`)
    .join("\n");
  const download = folder({
    ...inside("right/", JEOPARDY),
    ...inside("dashes/", { ...JEOPARDY, [`${"-1".repeat(120)}x.ts`]: "" }),
    ...inside("types/", withDiceSum([`type D0 = "${"a".repeat(300)}";`, ...doubling, ...copies].join("\n"))),
    ...inside("imports/", withDiceSum(imports, Object.fromEntries(range(30).map((n) => [`big${n}.ts`, big])))),
    ...inside("latin/", JEOPARDY),
  });
  // Only Linux lets a name be anything but Unicode.
  if (process.platform === "linux") {
    const name = Buffer.concat([Buffer.from(join(download, "latin", "caf")), Buffer.from([0xe9])]);
    mkdirSync(name);
    writeFileSync(Buffer.concat([name, Buffer.from("/notes.txt")]), "");
  }
  const out = folder();
  expect((await gradeInto(out, download)).exitCode).toBe(0);
  expect(rowsOf(out)).toMatchObject({
    right: { total: "80", notes: "" },
    dashes: { total: "80" },
    latin: { total: "80" },
    types: { total: "80", notes: expect.stringContaining("type checker") },
    imports: { total: "", status: "unreadable", notes: expect.stringContaining("limit") },
  });
});
