// The `play` command.
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Draft, loadDraft, problemNamed } from "../assignment/assignment.js";
import { name as caseName } from "../assignment/fields.js";
import { requireOwnCases, shownPath } from "../assignment/manifest.js";
import type { PageProblem } from "../assignment/manifest-schema.js";
import { functionOf, isSuite } from "../assignment/names.js";
import { plannedCases } from "../assignment/scripts.js";
import { errorCode, UsageError } from "../errors.js";
import { NamedFile } from "../files/named-file.js";
import { isFolder } from "../files/paths.js";
import { requireOwnOrContained } from "../grading/containment.js";
import { withLauncher } from "../grading/open-grader.js";
import { preparedToRun } from "../grading/prepare.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import { isKit } from "../installation.js";
import { asTyped } from "../judge/events-to-lines.js";
import { explainEnding } from "../judge/explain/endings.js";
import { conventionsOf } from "../languages/conventions.js";
import { findingText } from "../languages/finding.js";
import { type GameOptions, gameFor } from "../play/game.js";
import { type Game, playAtTerminal, screenText, Typist } from "../play/terminal-game.js";
import { visible, visibleLines } from "../report/safe-text.js";
import type { Launcher } from "../sandbox/launcher.js";
import { openSubmission } from "../submission/hand-in.js";
import { endedWell, type Run } from "../transcript/events.js";
import { listed } from "../words.js";
import type { CommonOptions } from "./options.js";

interface PlayOptions extends CommonOptions, GameOptions {
  problem?: string;
  save?: string;
  port?: number;
}

function say(text: string): void {
  process.stderr.write(`${visible(text)}\n`);
}

async function playPage(
  draft: Draft,
  problem: PageProblem,
  path: string,
  { seed, port = 0, save, saveCase }: PlayOptions,
): Promise<number> {
  if (save || saveCase)
    throw new UsageError('A page\'s game cannot be saved. Write its case in the manifest, with "clicks" and "dice".');
  await openSubmission(path, draft.starter);
  const { servePage } = await import("../play/page-server.js");
  const { ServedPage, sourceAt } = await import("../play/served-page.js");
  const page = new ServedPage(draft, problem, sourceAt(path, draft), seed, (text) => console.error(visibleLines(text)));
  const server = await servePage(page, { port }).catch((error: unknown) => {
    throw errorCode(error) === "EADDRINUSE"
      ? new UsageError(`Port ${port} is in use. Choose another with --port, or leave it out.`)
      : error;
  });
  console.log(
    `Open http://127.0.0.1:${(server.address() as AddressInfo).port}/ in your browser. It reloads on each save, and its errors show here too. Ctrl-C stops.`,
  );
  return 0;
}

/** In a kit, a finished game can be kept as one of the saved games that are asked for. */
async function chooseSaveFile(
  { manifest, problem }: Game,
  folder: string,
  typist: Typist,
): Promise<string | undefined> {
  const files = manifest.requirements.flatMap((requirement) =>
    requirement.check === "saved-games" && requirement.problem === problem.id ? requirement.files : [],
  );
  if (files.length === 0 || !manifest.kit || !process.stdin.isTTY || !isFolder(folder)) return undefined;
  const choices = files.map(
    (file, index) => `${index + 1} for ${file}${existsSync(join(folder, file)) ? " (replaces it)" : ""}`,
  );
  const howToAnswer = `Type ${listed([...choices, "just Enter for no"], "or")}: `;
  process.stderr.write(`\nSave this game? ${howToAnswer}`);
  for (;;) {
    const answer = (await typist.line())?.trim().toLowerCase() ?? "";
    if (["", "n", "no"].includes(answer)) return undefined;
    const file = files.find((candidate, index) => answer === String(index + 1) || answer === candidate.toLowerCase());
    if (file) return join(folder, file);
    process.stderr.write(`That is not one of the choices. ${howToAnswer}`);
  }
}

function savedGame(path: string): NamedFile {
  return new NamedFile(path, "Give --save another name, or delete that file first.");
}

async function save(run: Run, game: Game, folder: string, named: string | undefined, typist: Typist): Promise<void> {
  const path = named ?? (hasPrinted(run) ? await chooseSaveFile(game, folder, typist) : undefined);
  if (!path) return;
  // The menu has said which of its files would be replaced.
  if (named) savedGame(path).write(screenText(run.events));
  else savedGame(path).replace(screenText(run.events));
  say(`Saved the game as ${path}.`);
}

async function addCase({ events }: Run, { problem }: Game, draft: Draft, name: string): Promise<void> {
  (await import("../authoring/add-case.js")).addCases(draft, [{ problem, name, events }]);
  say(`Added the case ${name} to ${shownPath(draft.path)}. Run \`dicegrade record\` to write its golden.`);
}

function hasPrinted({ events }: Run): boolean {
  return events.some(({ kind }) =>
    ["printed", "returned", "threw", "failed", "left", "wrote", "exited"].includes(kind),
  );
}

function sayStart({ start: { args, files } }: Game, options: PlayOptions): void {
  if (args && !options.args) say(`(The arguments are ${args.map(asTyped).join(" ")}. For others, add --args)`);
  if (files) say(`(The working folder has ${listed(Object.keys(files))}. For another case's files, add --case)`);
}

function sayOutcomes({ events }: Run): void {
  for (const event of events) {
    if (event.kind === "removed") say(`(It deleted ${event.name})`);
    if (event.kind === "exited" && event.code !== 0) say(`(It ended with exit code ${event.code})`);
    if (event.kind !== "wrote") continue;
    say(`(It wrote ${event.name}, in memory only. This is what is in it:)`);
    process.stderr.write(visibleLines(event.text.replace(/(?<=[^\n])$/, "\n")));
  }
}

async function playGame(
  game: Game,
  draft: Draft,
  path: string,
  launcher: Launcher,
  options: PlayOptions,
): Promise<number> {
  const { manifest, problem } = game;
  sayStart(game, options);
  const typist = new Typist();
  try {
    const played = await playAtTerminal(game, launcher, typist);
    const { ending, events } = played;
    if (!endedWell(ending)) {
      const at = ending.at?.[0] && game.runner.locate(ending.at[0]);
      say(
        ending.reason === "no-function"
          ? `${problem.file} has no function named ${functionOf(problem)}.`
          : findingText({
              message: explainEnding(ending, limitsFor(manifest, problem), conventionsOf(manifest).phrases),
              at,
            }),
      );
      return 1;
    }
    sayOutcomes(played);
    if (!hasPrinted(played)) say(`${problem.file} printed nothing.`);
    if (process.stdin.isTTY && options.seed === undefined && events.some(({ kind }) => kind === "rolled"))
      say(`(For the same dice again, add --seed ${game.seed})`);
    await save(played, game, path, options.save, typist);
    if (options.saveCase) await addCase(played, game, draft, options.saveCase);
    return Number(events.some(({ kind }) => kind === "failed"));
  } finally {
    typist.close();
  }
}

export async function run(given: string | undefined, options: PlayOptions): Promise<number> {
  if (given === undefined && !isKit())
    throw new UsageError("Say what to play: `dicegrade play <folder> -a <assignment>`.");
  const path = given ?? ".";
  const draft = await loadDraft(options.assignment);
  const { manifest } = draft;
  const problem = options.problem
    ? problemNamed(manifest, options.problem)
    : manifest.problems.reduce((a, b) => (b.points > a.points ? b : a));
  if (problem.kind === "page") return playPage(draft, problem, path, options);
  const { saveCase } = options;
  if (saveCase !== undefined) requireOwnCases(draft, "add one");
  if (
    saveCase !== undefined &&
    (manifest.kit ||
      isSuite(problem) ||
      !caseName.safeParse(saveCase).success ||
      plannedCases(problem, draft.attached).some(({ name }) => name === saveCase))
  ) {
    throw new UsageError(
      `Cannot add a case "${saveCase}". Use a whole assignment, and a new name of letters, digits, - and _.`,
    );
  }
  if (options.save) savedGame(options.save).requireFree();
  const submission = await openSubmission(path, draft.starter);
  return withLauncher(options.isolation, async (launcher) => {
    requireOwnOrContained(draft.manifest, launcher, options);
    const built = await gameFor(draft, problem, preparedToRun(draft, submission, launcher), options);
    if (built.ok) return playGame(built.value, draft, path, launcher, options);
    say(findingText(built.finding));
    return 1;
  });
}
