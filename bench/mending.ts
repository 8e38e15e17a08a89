// How long a marker waits to see what a change of their own does to Jeopardy Dice.

import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { writeFileSet } from "../harness/assignment/file-set.js";
import type { MendTrial } from "../harness/desk/mend-messages.js";
import { edited, JEOPARDY } from "../test/made-up/reference.js";
import { BIN, median, node, secondsOf, target } from "./measure.js";

const ROUNDS = 7;
const GAME = "jeopardyDice.ts";
/** No automatic mend puts this right. */
const WRONG = edited(JEOPARDY, GAME, "humanScore += humanTurn();", "humanScore = Math.abs(humanTurn() * 3 - 7) % 50;");

export async function benchMending(scratch: string): Promise<void> {
  const [download, out] = [join(scratch, "to-mend"), join(scratch, "mended")];
  writeFileSet(join(download, "ann"), new Map(Object.entries(WRONG)));
  await node([BIN, "grade", download, "-a", "jeopardy-dice", "--out", out]);

  const server = node([BIN, "review", out, "--no-open"]);
  try {
    const link = new URL(String(await once(server.stdout as Readable, "data")).trim());
    const headers = { authorization: `Bearer ${link.searchParams.get("token")}`, origin: link.origin };
    const tryChange = async (round: number): Promise<void> => {
      // Each try is another text, so that no earlier result serves for it.
      const text = JEOPARDY[GAME]?.replace("humanTurn();", `humanTurn(); // ${round}`);
      const body = JSON.stringify({ student: "ann", problem: "jeopardyDice", texts: { [GAME]: text }, rejected: [] });
      const answer = await fetch(`${link.origin}/api/mend`, { method: "POST", headers, body });
      const { cases, after } = (await answer.json()) as MendTrial;
      if (after === undefined || cases.some(({ verdict }) => verdict !== "pass"))
        throw new Error("The change did not mend the game.");
    };
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await secondsOf(() => tryChange(round)));
    console.log(`A marker's change: ${times.map((seconds) => seconds.toFixed(2)).join(", ")} s`);
    target("seconds to see its cases and its mark, median", median(times), "at most", 2);
  } finally {
    server.kill();
    await Promise.allSettled([server]);
  }
}
