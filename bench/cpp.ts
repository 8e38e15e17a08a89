// The C++ built-in: one check against the compiler alone, and a class.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { writeFileSet } from "../harness/assignment/file-set.js";
import { edited, type Files, filesIn } from "../test/made-up/reference.js";
import { gradeDownload } from "./grade-download.js";
import { downloadOf } from "./made-up-class.js";
import { BIN, failingCheck, mediansInTurn, node, target } from "./measure.js";
import { ONE_BUG } from "./reference.js";

const ASSIGNMENT = "jeopardy-dice-cpp";
const REFERENCE = `reference/${ASSIGNMENT}`;
const HAND_INS = `test/programs/${ASSIGNMENT}`;
const CLASS_SIZE = 300;
const ROUNDS = 7;

function handIns(kind: "right" | "wrong"): Files[] {
  const names = readdirSync(HAND_INS).filter((name) => name.startsWith(kind));
  return names.map((name) => filesIn(join(HAND_INS, name)));
}

/** A third have a bug. Each file ends in a function of the student's own, so that no two are the same. */
function programsOf(index: number): Files {
  const [right, wrong] = [handIns("right"), handIns("wrong")];
  const bug = index % 3 === 2 ? wrong[Math.floor(index / 3) % wrong.length] : {};
  const files = Object.entries({ ...right[index % right.length], ...bug }).filter(([name]) => name.endsWith(".cpp"));
  return Object.fromEntries(files.map(([name, text]) => [name, `${text}\nint unused${index}() { return 0; }\n`]));
}

export async function benchCpp(scratch: string): Promise<void> {
  const sources = readdirSync(REFERENCE).filter((name) => name.endsWith(".cpp"));
  const wrong = join(scratch, "one-bug");
  writeFileSet(wrong, new Map(Object.entries(edited(filesIn(REFERENCE), "jeopardyDice.cpp", ...ONE_BUG))));
  const { check, failing, compiler } = await mediansInTurn(ROUNDS, {
    failing: () => failingCheck([wrong, "-a", ASSIGNMENT]),
    check: () => node([BIN, "check", REFERENCE, "-a", ASSIGNMENT, "--json"]),
    compiler: async () => {
      for (const name of sources) await execa("g++", [join(REFERENCE, name), "-o", join(scratch, "program")]);
    },
  });
  console.log(`check of C++: ${check.toFixed(2)} s; g++ building the three files: ${compiler.toFixed(2)} s`);
  target("times as long as g++", check / compiler, "at most", 1.5);
  console.log(`check of C++ with one bug: ${failing.toFixed(2)} s`);
  target("times as long as g++", failing / compiler, "at most", 3);

  const download = join(scratch, "cpp.zip");
  writeFileSync(download, await downloadOf(CLASS_SIZE, programsOf));
  const { seconds } = await gradeDownload({ download, assignment: ASSIGNMENT, size: CLASS_SIZE });
  target("seconds for the class", seconds, "at most", 180);
}
