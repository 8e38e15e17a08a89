// The promises of the marking rule, held over every choice of some of the simulated game's bugs.
import { expect, test } from "vitest";
import { BUGS, LINES } from "../made-up/simulated-game.js";
import { simulatedMark, subsetsOf } from "./simulated-marks.js";

/** `knownDrops` are the marks that do fall when no mend is found. Any other fall fails the test, and so does one that has gone. */
export function testPromisesOver(size, knownDrops = []) {
  const choices = subsetsOf(BUGS).filter(({ length }) => length === size);

  test.each([
    ["no mend is found", false],
    ["every mend is found", true],
  ])("mending one bug does not lower the mark, when %s", (_when, findsMends) => {
    const scoreOf = (bugs) => simulatedMark(bugs, { findsMends }).score;
    const broken = choices.flatMap((bugs) =>
      bugs.flatMap((mended) => {
        const [before, after] = [scoreOf(bugs), scoreOf(bugs.filter((bug) => bug !== mended))];
        return after < before ? `${bugs.join(" + ")}: ${before}, and ${after} without "${mended}"` : [];
      }),
    );
    expect(broken).toEqual(findsMends ? [] : knownDrops);
  });

  test.each(LINES)("hiding each %s line never raises the mark", (line) => {
    const broken = choices.flatMap((bugs) => {
      const [before, after] = [simulatedMark(bugs).score, simulatedMark(bugs, { hidden: [line] }).score];
      return after > before ? `${bugs.join(" + ")}: ${before}, and ${after} with no ${line}` : [];
    });
    expect(broken).toEqual([]);
  });

  test("one cause is charged once", () => {
    const broken = choices.flatMap((bugs) => {
      const { mistakes } = simulatedMark(bugs);
      return mistakes.length > bugs.length ? `${bugs.join(" + ")}: ${mistakes.map(({ kind }) => kind)}` : [];
    });
    expect(broken).toEqual([]);
  });
}
