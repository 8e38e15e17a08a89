// A class of made-up submissions in which no two share a file.
import { loadDraft, problemNamed } from "../harness/assignment/assignment.js";
import { scriptFor } from "../harness/assignment/scripts.js";
import { withLauncher } from "../harness/grading/open-grader.js";
import { buildReference } from "../harness/grading/prepare.js";
import { screenText } from "../harness/play/terminal-game.js";
import { Sandbox } from "../harness/sandbox/sandbox.js";
import { zipOf } from "../harness/submission/write-zip.js";
import { JEOPARDY_BUGS } from "../test/made-up/catalogue.js";
import { type Files, JEOPARDY } from "../test/made-up/reference.js";
import { INPUT_STYLES } from "../test/made-up/styles.js";

async function savedGames(amount: number): Promise<string[]> {
  const draft = await loadDraft("jeopardy-dice");
  const problem = problemNamed(draft.manifest, "jeopardyDice");
  const typed = Array.from({ length: 300 }, (_, index) => (index % 3 === 2 ? "n" : "y"));
  const scripts = Array.from({ length: amount }, (_, index) => scriptFor(problem, { seed: index + 1, typed }));
  return withLauncher(undefined, async (launcher) => {
    const reference = await buildReference(draft, problem, launcher);
    const sandbox = new Sandbox(launcher);
    const games: string[] = [];
    for await (const { events } of reference.runs(sandbox, scripts, draft.manifest)) games.push(screenText(events));
    await sandbox.close();
    return games;
  });
}

/** Gives a student their own variable names. */
function ownCopy(files: Files, index: number): Files {
  const programs = Object.entries(files).filter(([name]) => name.endsWith(".ts"));
  return Object.fromEntries(
    programs.map(([name, text]) => [name, text.replace(/\b(odd|pairs|turnTotal|who)\b/g, `$1${index}`)]),
  );
}

/** Half are like the reference, and half read their input in other ways. */
export function rightPrograms(index: number): Files {
  return mixedPrograms(3 * Math.floor(index / 2) + (index % 2));
}

/** A third are like the reference, a third read their input in other ways, and a third have a bug. */
export function mixedPrograms(index: number): Files {
  const styles = Object.values(INPUT_STYLES);
  const turn = Math.floor(index / 3);
  if (index % 3 === 1) return ownCopy({ ...JEOPARDY, "jeopardyDice.ts": styles[turn % styles.length] ?? "" }, index);
  return ownCopy(index % 3 === 2 ? (JEOPARDY_BUGS[turn % JEOPARDY_BUGS.length]?.files ?? {}) : JEOPARDY, index);
}

/** A Moodle download, in which each student has their own saved games. */
export async function downloadOf(size: number, programsOf: (index: number) => Files): Promise<Buffer> {
  const games = await savedGames(2 * size);
  const entries: [string, Buffer][] = [];
  for (let index = 0; index < size; index++) {
    const own = { ...programsOf(index), "output1.txt": games.pop() ?? "", "output2.txt": games.pop() ?? "" };
    const name = `Student ${index}_${1000 + index}_assignsubmission_file/A_Student_project1.zip`;
    entries.push([name, await zipOf(Object.entries(own))]);
  }
  return zipOf(entries);
}
