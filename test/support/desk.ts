// A real marking desk: its process, a browser on it, and a small class to mark.
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { openChromium } from "./machine.js";
import { BIN, dicegrade, folder, PLAIN_ENV } from "./project.js";

const PATIENCE = 60_000;

/** `wrapper` is a command to start it under. The desk is killed when the test ends. */
export async function startDesk(out, who, { more = [], wrapper = [] } = {}) {
  const [command, ...args] = [...wrapper, process.execPath, BIN, "review", out, "--no-open", "--as", who, ...more];
  const server = execa(command, args, { reject: false, env: PLAIN_ENV });
  const kill = () => server.kill("SIGKILL") && server;
  onTestFinished(kill);
  const link = await Promise.race([
    once(server.stdout, "data").then(([text]) => String(text).trim()),
    server.then(({ stderr }) => ({ stderr })),
  ]);
  if (typeof link !== "string") throw new Error(link.stderr);
  const url = new URL(link);
  const headers = { authorization: `Bearer ${url.searchParams.get("token")}`, origin: url.origin };
  const ask = async (address, body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`${url.origin}/api/${address}`, { ...request, headers });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const say = (...facts) =>
    ask(
      "save",
      facts.map((fact) => ({ id: crypto.randomUUID(), fact, replaces: [] })),
    );
  const about = async (id) => {
    const { name, work } = await ask(`student?id=${id}`);
    return { student: id, name, work };
  };
  const mark = async (id, column, value) => say({ kind: "mark", ...(await about(id)), column, value });
  /** As a marker does, who sees what stands. */
  const correct = async (id, column, value) => {
    const { name, work, held } = await ask(`student?id=${id}`);
    const replaces = held.filter(({ fact }) => fact.column === column).map((entry) => entry.id);
    const fact = { kind: "mark", student: id, name, work, column, value, reason: "Agreed." };
    return ask("save", [{ id: crypto.randomUUID(), fact, replaces }]);
  };
  const write = () => ask("write", { exportPending: false, readsSheet: false });
  return { link, url, pid: server.pid, kill, ask, say, about, mark, correct, write };
}

/** Gives a function that opens a link as a new person would. An error in the page fails the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await openChromium();
  });
  afterAll(() => browser?.close());
  return async (link, options = {}) => {
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(link);
    return page;
  };
}

export function textOf(locator) {
  return expect.poll(() => locator.innerText(), { timeout: PATIENCE });
}

export function totalOn(page) {
  return textOf(page.getByLabel("Total").locator("b"));
}

export function saved(page) {
  return textOf(page.getByLabel("Saving")).toBe("Saved");
}

/** Types a value into a field, and leaves it. */
export async function enter(field, text) {
  await field.fill(text);
  await field.press("Escape");
}

/** Everything that has been saved in a results folder's record, the oldest first. */
export function entriesIn(out) {
  const logs = existsSync(join(out, "staff")) ? readdirSync(join(out, "staff")) : [];
  const lines = logs.flatMap((name) => readFileSync(join(out, "staff", name), "utf8").split("\n"));
  return lines
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.when.localeCompare(b.when));
}

export function press(page, name) {
  return page.getByRole("button", { name }).first().click();
}

export async function openStudent(page, name) {
  await page.getByRole("link", { name: "Class", exact: true }).click();
  await page.getByRole("link", { name }).click();
  await page.locator("main[aria-busy=false]").getByRole("heading", { name }).waitFor();
}

export async function writeGradebook(page) {
  await press(page, "Write the gradebook");
  await page.getByText("These are now up to date").waitFor();
  await page.keyboard.press("Escape");
}

export const MISSPELT = edited(JEOPARDY, "jeopardyDice.ts", "Welcome to", "Welcom to");

/** Each student's files, by "Name_id", as Moodle lays them out. */
export function moodleDownload(students) {
  const entries = Object.entries(students).flatMap(([who, files]) =>
    Object.entries(files).map(([path, text]) => [`${who}_assignsubmission_file/${path}`, text]),
  );
  return folder(Object.fromEntries(entries));
}

const RUBRIC = `    reschedules: [0, 25, 50]
    rubric:
      - { id: explains, text: Explains each function, points: 25 }
      - { id: changes, text: Makes a small change, points: 15 }
`;

/** Grades a class once, on a copy of the built-in whose interview has a rubric. */
export function useClass(students) {
  const [assignment, graded, download] = [join(folder(), "dice"), folder(), moodleDownload(students)];
  const grade = (out, { from = download, more = [] } = {}) =>
    dicegrade(["grade", from, "-a", assignment, "--out", out, ...more]);
  beforeAll(async () => {
    await dicegrade(["new", assignment, "--from", "jeopardy-dice"]);
    const manifest = join(assignment, "assignment.yaml");
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace("    reschedules: [0, 25, 50]\n", RUBRIC));
    expect(await grade(graded)).toMatchObject({ exitCode: 0 });
  });
  const results = () => {
    const out = folder();
    cpSync(graded, out, { recursive: true });
    return out;
  };
  return { results, grade, assignment };
}
