// JavaScript, and a starter that is an ordinary npm project.
// @module-tag slow
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { messagesOf, useAssignment } from "../../support/assignment.js";
import { rowsOf } from "../../support/class.js";
import { dicegrade, folder } from "../../support/project.js";

const TOTAL =
  "function total(all) {\n  let sum = 0;\n  for (let i = 0; i < all.length; i++) sum += all[i];\n  return sum;\n}\n";

describe("a function in JavaScript", () => {
  const cases = [
    { name: "few", call: ["total([1, 2])", "total([5])"] },
    { name: "more", call: ["total([4, 4, 9])"] },
  ];
  const grade = useAssignment(
    { kind: "returns", file: "total.js", function: "total", parameters: ["all"], cases },
    { "starter/total.js": "// TODO\n", "reference/total.js": TOTAL },
  );

  test.each([
    ["total.js", TOTAL],
    ["total.js", `${TOTAL}module.exports = total;`],
    ["total.cjs", `${TOTAL}exports.total = total;`],
    ["total.mjs", `export default ${TOTAL}`],
  ])("is found in %s, however it is exported", { tags: ["sample"] }, async (name, source) => {
    expect((await grade({ [name]: source })).score).toBe(10);
  });

  test("is mended, and never told of TypeScript", { tags: ["sample"] }, async () => {
    const [late, broken] = [await grade(TOTAL.replace("i = 0", "i = 1")), await grade(TOTAL.replace("i++)", "i++"))];
    expect([late.score, late.failure.places[0].line, broken.score]).toEqual([8, 3, 8]);
    expect(messagesOf(late) + messagesOf(broken)).not.toMatch(/type/i);
  });

  test("has a kit that asks for no types", async () => {
    const kit = join(folder(), "kit");
    await dicegrade(["handout", "-a", grade.path, "--out", kit], { reject: true });
    expect(readFileSync(join(kit, "README.md"), "utf8")).not.toMatch(/TypeScript|\btsx\b/);
    expect(readdirSync(kit)).not.toContain("tsconfig.json");
  });

  test("a class of loose files is graded", async () => {
    const out = folder();
    const download = folder({ "ada.js": TOTAL, "bo.js": TOTAL.replace("i = 0", "i = 1") });
    await dicegrade(["grade", download, "-a", grade.path, "--out", out], { reject: true });
    expect(Object.values(rowsOf(out)).map(({ total }) => total)).toEqual(["10", "8"]);
  });
});

describe("a page in JavaScript", () => {
  const html = '<button id="up">Up</button><p id="count">0</p><script src="p.js"></script>';
  const script =
    'let n = 0;\ndocument.getElementById("up").onclick = () => {\n  n += 1;\n  document.getElementById("count").textContent = n;\n};\n';
  const grade = useAssignment(
    {
      kind: "page",
      file: "p.js",
      page: "index.html",
      buttons: { Up: "#up" },
      watch: { count: { selector: "#count" } },
      cases: [{ name: "thrice", clicks: "Up*3" }],
    },
    { "starter/p.js": "", "starter/index.html": html, "reference/p.js": script, "reference/index.html": html },
  );

  test("is marked and mended", async () => {
    expect((await grade({ "p.js": script, "index.html": html })).score).toBe(10);
    expect((await grade({ "p.js": script.replace("+=", "-="), "index.html": html })).failure.places[0].line).toBe(3);
  });
});

describe("a starter with packages, paths and a binary file", () => {
  const source = `import { readFileSync } from "node:fs";
import chalk from "chalk";
import _ from "lodash";
import { label } from "@lib/label";
console.log(chalk.red(label), _.sum([...readFileSync("bytes.bin")]));
`;
  const label = 'export const label: string = "Sum";\n';
  const settings = {
    type: "module",
    dependencies: { lodash: "^4.17.21", chalk: "^5.3.0" },
    devDependencies: { "@types/lodash": "^4.17.0" },
  };
  const grade = useAssignment(
    { kind: "program", points: 8, cases: [{ name: "sum", files: { "bytes.bin": { path: "data/bytes.bin" } } }] },
    {
      "starter/package.json": JSON.stringify(settings),
      "starter/tsconfig.json": '{ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] }, }, // Short names.\n}',
      "starter/lib/label.ts": label,
      "reference/lib/label.ts": label,
      "reference/p.ts": source,
      "data/bytes.bin": Buffer.from([0, 255, 128, 13, 10, 200]),
    },
    { requirements: [{ check: "types", points: 2 }] },
  );

  test("students can use them all", async () => {
    expect(readFileSync(join(grade.path, "goldens/p/sum.golden"), "utf8")).toContain("Sum 606");
    expect((await grade({ "p.ts": source, "lib/label.ts": label })).result.score).toBe(10);
  });

  test("any other package is refused by name, whatever the student's package.json says", async () => {
    const files = {
      "p.ts": source.replace('"lodash"', '"underscore"'),
      "lib/label.ts": label,
      "package.json": '{"dependencies":{"underscore":"*"}}',
    };
    expect(messagesOf(await grade(files))).toMatch(/underscore.*lodash/s);
  });
});
