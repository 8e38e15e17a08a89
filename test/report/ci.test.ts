// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { beforeAll, expect, test } from "vitest";
import { gradescopeReport } from "../../harness/report/gradescope.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { dicegrade, folder, inside } from "../support/project.js";

const NASTY = "::error::x ##[error]y ]]></failure> 100%0A <b>```";
const work = {
  ...edited(
    JEOPARDY,
    "diceSum.ts",
    '"The desired sum should be between 2 and 12"',
    JSON.stringify(`${NASTY}\u0000\n::add-mask::a`),
  ),
  "printOddNums.ts": `${Array.from({ length: 15 }, (_, n) => `function f${n}(a) {}`).join("\n")}\n${JEOPARDY["printOddNums.ts"]}`,
};
const cwd = folder(inside("my, work/", work));
const read = (name) => readFileSync(join(cwd, name), "utf8");
const env = {
  GITHUB_ACTIONS: "true",
  GITHUB_WORKSPACE: cwd,
  GITHUB_STEP_SUMMARY: join(cwd, "summary.md"),
  CLASSROOM: "cs1",
};
const check = (...more) => dicegrade(["check", "my, work", "-a", "jeopardy-dice", ...more], { cwd, env });

let run;
beforeAll(async () => {
  run = await check("--junit", "out/junit.xml", "--html", "out/page.html", "--classroom50", "out/result.json");
});

/** The lines that GitHub's runner would obey. */
function commandsIn(log) {
  const commands = [];
  let resume;
  for (const line of log.split(/\r\n?|\n/)) {
    if (resume) resume = line.trim() === resume ? undefined : resume;
    else if (line.startsWith("::stop-commands::")) resume = `::${line.slice(17)}::`;
    else if (line.trim().startsWith("::") || line.includes("##[")) commands.push(line);
  }
  return commands;
}

test("annotations are on the student's lines, within GitHub's limits, and are the only commands", {
  tags: ["sample"],
}, () => {
  const commands = commandsIn(run.stdout);
  expect(run.exitCode).toBe(1);
  expect(commands[0]).toMatch(/^::error file=my%2C work\/diceSum.ts,line=16,title=diceSum%3A 1-is-refused::.*100%250A/);
  const kinds = commands.map((line) => line.split(" file=")[0]);
  expect(kinds).toEqual(["::error", "::error", ...new Array(10).fill("::warning")]);
  expect(commands.join()).not.toContain("##[");
});

test("with --json, stdout is the JSON alone, and still holds no command", async () => {
  const { stdout } = await check("--json");
  expect(commandsIn(stdout)).toEqual([]);
  expect(JSON.parse(stdout).problems[1].failure.actual.map(({ text }) => text)).toContain("::add-mask::a");
});

test("the job summary has the scores, and the student's text only in code blocks", { tags: ["sample"] }, () => {
  const lines = read("summary.md").split("\n");
  expect(lines).toContainEqual(expect.stringContaining("| `jeopardyDice` | 60/60 |"));
  expect(lines.filter((line) => line.includes("<b>")).map((line) => line.slice(0, 4))).toSatisfy(
    (starts) => starts.length > 0 && starts.every((start) => start === "    "),
  );
});

test("the JUnit report is well formed, with a name of its own for each test", () => {
  const { document } = new JSDOM(read("out/junit.xml"), { contentType: "application/xml" }).window;
  const names = [...document.querySelectorAll("testcase")].map((element) => element.getAttribute("name"));
  expect([new Set(names).size, document.querySelectorAll("failure").length]).toEqual(
    ["tests", "failures"].map((name) => Number(document.documentElement.getAttribute(name))),
  );
  expect(document.querySelector("failure").textContent).toContain(NASTY);
});

test("the page stands alone", () => {
  const { document } = new JSDOM(read("out/page.html")).window;
  expect(document.querySelector(".transcript").textContent).toContain(NASTY);
  expect(document.querySelectorAll("[src], link, script, td b")).toHaveLength(0);
});

test("Classroom 50's scores are whole hundredths that add up", () => {
  const result = JSON.parse(read("out/result.json"));
  expect(result).toMatchObject({ schema: "classroom50/result/v1", classroom: "cs1", "max-score": 8000 });
  expect(result.score).toBe(Math.round(Number(/([\d.]+)\/80 automatic/.exec(run.stdout)[1]) * 100));
  expect(result.tests.reduce((sum, { score }) => sum + score, 0)).toBe(result.score);
});

test("every report gives each mistake with its cost, its example and its hidden cases", async () => {
  const edits = ["Welcome to", "Welcom to", "humanScore >= W", "humanScore > W", "HOLDS_AT = 10", "HOLDS_AT = 20"];
  const root = folder(inside("work/", edited(JEOPARDY, "jeopardyDice.ts", ...edits)));
  const args = ["check", "work", "-a", "jeopardy-dice"];
  const inGitHub = { ...env, GITHUB_WORKSPACE: root, GITHUB_STEP_SUMMARY: join(root, "summary.md") };
  const { stdout } = await dicegrade([...args, "--junit", "junit.xml", "--html", "page.html"], {
    cwd: root,
    env: inGitHub,
  });
  const result = JSON.parse((await dicegrade([...args, "--json"], { cwd: root })).stdout);
  const textOf = (name, contentType) =>
    new JSDOM(readFileSync(join(root, name), "utf8"), { contentType }).window.document.documentElement.textContent;
  const reports = {
    terminal: stdout.slice(0, stdout.indexOf("::error")),
    annotations: stdout.slice(stdout.indexOf("::error")),
    summary: readFileSync(join(root, "summary.md"), "utf8"),
    junit: textOf("junit.xml", "application/xml"),
    page: textOf("page.html", "text/html").replaceAll("−", "-"),
    gradescope: JSON.parse(gradescopeReport(result, result.mark, {})).tests.find(({ name }) => name === "jeopardyDice")
      .output,
  };
  const { mistakes } = result.problems[2];
  expect(mistakes.map(({ cost }) => cost)).toEqual([12, 4.8, 2.4]);
  for (const [name, text] of Object.entries(reports)) {
    for (const { cost, actual, hiddenCases } of mistakes) {
      expect(text, name).toMatch(new RegExp(`-${cost} .*${hiddenCases > 0 ? `${hiddenCases} hidden` : "1 case"}`));
      expect(text, name).toContain(actual[0].text);
    }
  }
});
