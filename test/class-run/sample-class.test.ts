// The README's first command, and the pages that it writes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { beforeAll, expect, test } from "vitest";
import { sumOf } from "../../harness/marks/points.js";
import { dicegrade, folder, readCsv } from "../support/project.js";

const out = folder();
const open = (path) => new JSDOM(readFileSync(join(out, path), "utf8")).window.document;
const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map(({ textContent }) => textContent);
beforeAll(() => dicegrade(["grade", "fixtures/sample-class", "-a", "jeopardy-dice", "--out", out], { reject: true }));

test("every student has a row, with a mark that fits what they did", () => {
  const rows = readCsv(join(out, "gradebook.csv"));
  expect(rows).toHaveLength(readdirSync("fixtures/sample-class").length);
  expect(Object.fromEntries(rows.map(({ name, jeopardyDice }) => [name, jeopardyDice]))).toMatchObject({
    "Dara Quinn": "57.6",
    "Elif Demir": "57.6",
    "Farid Haddad": "48",
    "Grace Osei": "48",
    "Kenji Sato": "48",
    "Noah Fischer": "0",
    "Uma Pillai": "48",
  });
});

test("on each student's page, the costs that are listed add up to the points lost, and every link leads somewhere", () => {
  for (const name of readdirSync(join(out, "students"))) {
    const page = open(join("students", name));
    // This one's zip is broken.
    if (name.startsWith("412-")) {
      expect([textsOf(page, ".big"), textsOf(page, ".mistake")]).toEqual([["No mark yet"], []]);
      continue;
    }
    const costs = textsOf(page, ".mistake h3 .fail, li b.fail").map((text) => Number(text.slice(1)));
    expect(sumOf([Number.parseFloat(page.querySelector(".big").textContent), ...costs]), name).toBe(80);
    const targets = [...page.querySelectorAll('a[href^="#"]')].map((link) => link.getAttribute("href").slice(1));
    expect(targets.filter((id) => !page.getElementById(id))).toEqual([]);
    expect(targets).toContain("requirement-function-docs");
  }
});

test("the class page lists every mistake with everyone who made it, also behind other mistakes", () => {
  const groups = [...open("index.html").querySelectorAll("#mistakes li")];
  const whoMade = (words) =>
    textsOf(
      groups.find(({ textContent }) => textContent.includes(words)),
      "a",
    );
  expect(groups.length).toBeGreaterThan(8);
  expect(whoMade("Exactly 80 wins")).toEqual(["Hugo Lambert", "Li Wei", "Mira Holt", "Sam Rivera"]);
  expect(whoMade("Welcom to")).toEqual(["Dara Quinn", "Inés Moreno"]);
});

test("it names who did not meet each requirement, and what needs attention", () => {
  const page = open("index.html");
  const header = [...page.querySelectorAll("#requirements li")].find(({ textContent }) => /^header/.test(textContent));
  expect(textsOf(header, "a")).toEqual(["Farid Haddad"]);
  expect(textsOf(page, ".attention li")).toEqual(
    expect.arrayContaining([
      "Noah Fischer: jeopardyDice scored nothing.",
      expect.stringMatching(/^Inés Moreno: The words of some comments .* could not be judged/),
    ]),
  );
});
