// The made-up classes that the comparison of work is tuned and measured on. A model wrote every program in them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Files, filesIn } from "../test/made-up/reference.js";

/** A copy's name is its original's, after this. */
export const COPY = "copy-of-";

function programsIn(folder: string, pattern: RegExp, prefix: string = ""): [string, Files][] {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  const sources = (name: string): Files =>
    Object.fromEntries(Object.entries(filesIn(join(folder, name))).filter(([path]) => path.endsWith(".ts")));
  return names.map((name) => [prefix + name, sources(name)]);
}

/** The copies of the first are of programs that other tests and benchmarks use too. */
export function tuningClasses(): Map<string, Files>[] {
  const games = ["set-one", "set-two", "held-out"].flatMap((set) =>
    programsIn(join("fixtures/made-up/one-bug", set), /^game/, `${set}-`),
  );
  const right = programsIn("test/programs/jeopardy-dice", /^right/);
  return [
    new Map([...right, ...games, ...programsIn("fixtures/made-up/similarity/set-one", /./)]),
    new Map(programsIn("fixtures/made-up/similarity/set-two", /./)),
  ];
}

/** Never tune on this one. */
export function heldOutClass(): Map<string, Files> {
  return new Map(programsIn("fixtures/made-up/similarity/held-out", /./));
}
