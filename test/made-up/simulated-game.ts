// Jeopardy Dice as a function from a script to its events, with mistakes that can be switched on. It needs no process.
import { seededDice } from "../../harness/transcript/dice.js";
import type { Event, Run, Script } from "../../harness/transcript/events.js";

export const BUGS = [
  "needs 81",
  "holds at 20",
  "rolls on 10",
  "capital Y holds",
  "a 4 adds 15",
  "a 2 keeps the total",
  "the score is replaced",
  "the scores are swapped",
  "the human goes on after a 4",
  "the human always wins",
  "never ends",
  "crashes on a 5",
  "the computer starts",
] as const;

export const SLIPS = [
  "misspelt welcome",
  "banner",
  "debugging line",
  "scores in the other order",
  "no blank line",
  "reworded total",
  "colour",
  "lower case",
  "asks the first question again",
] as const;

/** Each kind of line, which a game can be told not to print. */
export const LINES = ["welcome", "turn", "question", "roll", "total", "score", "winner"] as const;

export type Mistake = (typeof BUGS)[number] | (typeof SLIPS)[number];
export type LineKind = (typeof LINES)[number];

const OUT_OF_TYPING = new Error("out of typing");
const CRASH = new Error("crash");

export function simulatedRun(script: Script, mistakes: readonly Mistake[], hidden: readonly LineKind[] = []): Run {
  const has = (mistake: Mistake): boolean => mistakes.includes(mistake);
  const events: Event[] = [{ kind: "called", text: "game()" }];
  const [dice, typed, spare] = [[...script.dice], [...script.typed], seededDice(1, 6)];
  const print = (kind: LineKind | "other", text: string): void => {
    if (!hidden.includes(kind as LineKind)) events.push({ kind: "printed", text: `${text}\n` });
  };
  const saysYes = (question: string): boolean => {
    print("question", has("colour") ? `\u001b[1m${question}\u001b[0m` : question);
    const text = typed.shift();
    events.push(text === undefined ? { kind: "waited" } : { kind: "typed", text });
    if (text === undefined) throw OUT_OF_TYPING;
    return text === "y" || (text === "Y" && !has("capital Y holds"));
  };
  const rollInto = (total: number, who: "You" | "Computer"): [total: number, roll: number] => {
    const value = dice.shift() ?? spare();
    events.push({ kind: "rolled", value });
    if (value === 5 && has("crashes on a 5")) throw CRASH;
    let next = total + value;
    if (value === 2 || value === 5) next = value === 2 && has("a 2 keeps the total") ? total : 0;
    if (value === 4) next = has("a 4 adds 15") ? total + 15 : 15;
    print("roll", `${has("lower case") ? who.toLowerCase() : who} rolled a ${value}`);
    if (has("debugging line")) print("other", `debug ${total} ${next}`);
    print("total", `${who === "You" ? "Your" : who} turn total ${has("reworded total") ? "comes to" : "is"} ${next}`);
    return [next, value];
  };
  const humanTurn = (): number => {
    const again = has("asks the first question again") ? "a dice" : "again";
    const ending = has("the human goes on after a 4") ? [2, 5] : [2, 4, 5];
    let [total, roll] = [0, 0];
    while (!ending.includes(roll) && saysYes(`Do you want to roll ${roll === 0 ? "a dice" : again} (Y/N)?:`))
      [total, roll] = rollInto(total, "You");
    return total;
  };
  const computerTurn = (): number => {
    const holdsAt = has("holds at 20") ? 20 : 10 + Number(has("rolls on 10"));
    let [total, roll] = [0, 0];
    while (![2, 4, 5].includes(roll) && total < holdsAt) [total, roll] = rollInto(total, "Computer");
    return total;
  };
  const game = (): void => {
    if (has("banner")) print("other", "~~~ by Mira ~~~");
    print("welcome", `${has("misspelt welcome") ? "Welcom" : "Welcome"} to Jeopardy Dice!\n`);
    const scores = { human: 0, computer: 0 };
    for (let turn = Number(has("the computer starts")); ; turn++) {
      const player = turn % 2 === 0 ? "human" : "computer";
      print("turn", `It is now ${player}'s turn\n`);
      const total = player === "human" ? humanTurn() : computerTurn();
      scores[player] = has("the score is replaced") && player === "human" ? total : scores[player] + total;
      const shown = has("the scores are swapped") ? [scores.human, scores.computer] : [scores.computer, scores.human];
      const lines = [`computer: ${shown[0]}`, `human: ${shown[1]}`];
      if (has("scores in the other order")) lines.reverse();
      print("score", lines.join("\n") + (has("no blank line") ? "" : "\n"));
      if (scores[player] < 80 + Number(has("needs 81")) || has("never ends")) continue;
      const winner = has("the human always wins") ? "human" : player;
      print("winner", `Congratulations! ${winner} won this round of Jeopardy Dice!`);
      return;
    }
  };
  const run: Run = { events, ending: { reason: "finished" }, stderr: "", loadText: "" };
  try {
    game();
  } catch (error) {
    if (error === CRASH) run.ending = { reason: "threw", message: "Error: five" };
    else if (error !== OUT_OF_TYPING) throw error;
  }
  return run;
}
