// Made-up solutions with one bug each: the reference, with one edit.
import { BLACKJACK, edited, type Files, JEOPARDY } from "./reference.js";

export interface Bug {
  name: string;
  problem: string;
  /** The case that is named for the rule it breaks. */
  fails: string;
  /** The least and the most that its mark may be, in percent of the problem. */
  range: readonly [number, number];
  files: Files;
}

/** Model-labelled, by how much of the game a bug spoils. A slip of wording keeps 96%. */
const RANGES = {
  /** Few games meet it. */
  rare: [90, 99],
  /** It is confined to one rule, which many games meet. */
  narrow: [80, 92],
  /** Most games meet it. */
  wide: [80, 88],
  /** It only puts a line in the wrong place. */
  cosmetic: [90, 96],
  /** Nothing after it can be checked until it is mended. */
  blinding: [50, 80],
} as const;

type Entry = [name: string, fails: string, reach: keyof typeof RANGES, ...edits: string[]];

function bugs(base: Files, problem: string, entries: Entry[]): Bug[] {
  return entries.map(([name, fails, reach, ...edits]) => ({
    name,
    problem,
    fails,
    range: RANGES[reach],
    files: edited(base, `${problem}.ts`, ...edits),
  }));
}

const HUMAN_TOTAL = "turnTotal = applyRoll(turnTotal, roll);\n    console.log(`You";
const COMPUTER_TOTAL = "turnTotal = applyRoll(turnTotal, roll);\n    console.log(`Computer";
const human = (total: string): string[] => [
  HUMAN_TOTAL,
  `turnTotal = ${total} : applyRoll(turnTotal, roll);\n    console.log(\`You`,
];
const computer = (total: string): string[] => [
  COMPUTER_TOTAL,
  `turnTotal = ${total} : applyRoll(turnTotal, roll);\n    console.log(\`Computer`,
];
const HUMAN_GOES_ON = "!endsTurn(roll) && saysYes";
const COMPUTER_GOES_ON = "!endsTurn(roll) && turnTotal < COMPUTER_HOLDS_AT";
const GLOBAL_SCORES = [
  "  let humanScore = 0;\n  let computerScore = 0;\n",
  "",
  "const WINNING",
  "let humanScore = 0;\nlet computerScore = 0;\nconst WINNING",
];

export const JEOPARDY_BUGS: Bug[] = [
  ...bugs(JEOPARDY, "printOddNums", [
    ["leaves an odd max out", "odd-max-is-included", "wide", "odd <= max", "odd < max"],
    ["goes past an even max", "even-max-stops-below-it", "wide", "odd <= max", "odd <= (max > 0 ? max + 1 : 0)"],
    ["prints 1 for 0", "zero-prints-nothing", "rare", "odd <= max", "odd <= (max || 1)"],
    ["takes a negative max as positive", "negative-odd-prints-nothing", "narrow", "odd <= max", "odd <= Math.abs(max)"],
    [
      "keeps its counter between calls",
      "second-call-starts-again",
      "rare",
      "let odd = 1",
      "",
      "function main",
      "let odd = 1;\nfunction main",
    ],
    ["stops at 1000", "long-run", "rare", "odd <= max", "odd <= max && odd < 1000"],
  ]),
  ...bugs(JEOPARDY, "diceSum", [
    ["refuses 2", "lowest-sum-is-2", "narrow", "< 2", "<= 2"],
    ["refuses 12", "highest-sum-is-12", "rare", "> 12", ">= 12"],
    ["accepts 1", "1-is-refused", "rare", "< 2", "< 1"],
    ["accepts 13", "13-is-refused", "rare", "> 12", "> 13"],
    ["rolls before refusing", "13-is-refused", "narrow", "    return;", "    rollDie();\n    return;"],
    ["counts dice, not pairs", "rolls-until-the-sum", "wide", "pairs++", "pairs += 2"],
    ["says 1 roll", "first-pair-says-1-rolls", "rare", "rolls!", 'roll${pairs === 1 ? "" : "s"}!'],
    [
      "sorts the dice",
      "dice-in-the-order-rolled",
      "wide",
      "${first} and a ${second}",
      "${Math.min(first, second)} and a ${Math.max(first, second)}",
    ],
    ["stops at or above the sum", "one-above-and-one-below", "wide", "sum !== desiredSum", "sum < desiredSum"],
    [
      "keeps its count between calls",
      "second-call-counts-again",
      "rare",
      "  let pairs = 0;\n",
      "",
      "function main",
      "let pairs = 0;\nfunction main",
    ],
    ["gives up after 100 pairs", "long-run", "rare", "sum !== desiredSum", "sum !== desiredSum && pairs < 100"],
    [
      "has an unfair die",
      "rolls-until-the-sum",
      "wide",
      'import { rollDie } from "./course.js";',
      "const rollDie = (): number => Math.round(Math.random() * 6);",
    ],
  ]),
  ...bugs(JEOPARDY, "jeopardyDice", [
    ["the human needs 81", "human-wins-on-exactly-80", "rare", "humanScore >= WINNING", "humanScore > WINNING"],
    [
      "the computer needs 81",
      "computer-wins-on-exactly-80",
      "rare",
      "computerScore >= WINNING",
      "computerScore > WINNING",
    ],
    ["the human wins on 79", "human-79-does-not-win", "rare", "humanScore >= WINNING", "humanScore + 1 >= WINNING"],
    [
      "the computer wins on 79",
      "computer-79-does-not-win",
      "rare",
      "computerScore >= WINNING",
      "computerScore + 1 >= WINNING",
    ],
    ["the human needs exactly 80", "human-wins-on-81", "wide", "humanScore >= WINNING", "humanScore === WINNING"],
    [
      "the computer gets a last turn",
      "human-wins-on-81",
      "wide",
      "humanScore >= WINNING_SCORE",
      '(humanScore >= WINNING_SCORE && player === "computer")',
    ],
    [
      "the human wins in mid-turn",
      "human-past-80-is-still-asked",
      "narrow",
      ...GLOBAL_SCORES,
      HUMAN_GOES_ON,
      `humanScore + turnTotal < 80 && ${HUMAN_GOES_ON}`,
    ],
    [
      "the computer holds to win",
      "computer-past-80-rolls-on",
      "rare",
      ...GLOBAL_SCORES,
      COMPUTER_GOES_ON,
      `computerScore + turnTotal < 80 && ${COMPUTER_GOES_ON}`,
    ],
    [
      "the computer chases a big lead",
      "computer-holds-when-far-behind",
      "rare",
      ...GLOBAL_SCORES,
      "< COMPUTER_HOLDS_AT",
      "< (humanScore > computerScore + 60 ? 20 : 10)",
    ],
    ["the computer rolls on 10", "computer-holds-on-10", "narrow", "< COMPUTER_HOLDS_AT", "<= COMPUTER_HOLDS_AT"],
    ["the computer holds on 9", "computer-rolls-on-9", "wide", "HOLDS_AT = 10", "HOLDS_AT = 9"],
    ["capital Y holds", "human-capital-y-first", "wide", ' || answer === "Y"', ""],
    ["capital N rolls", "human-capital-n-first", "wide", 'answer === "y" || answer === "Y"', 'answer !== "n"'],
    ["the human's 4 adds 15", "human-4-replaces-the-total", "wide", ...human("roll === 4 ? turnTotal + 15")],
    [
      "the human's 4 keeps a higher total",
      "human-4-lowers-a-higher-total",
      "rare",
      ...human("roll === 4 ? Math.max(turnTotal, 15)"),
    ],
    ["the computer's 4 adds 15", "computer-4-replaces-the-total", "wide", ...computer("roll === 4 ? turnTotal + 15")],
    ["the human's 2 keeps the total", "human-2-loses-the-turn-total", "narrow", ...human("roll === 2 ? turnTotal")],
    ["the human's 5 keeps the total", "human-5-loses-the-turn-total", "narrow", ...human("roll === 5 ? turnTotal")],
    [
      "the computer's 2 keeps the total",
      "computer-2-loses-the-turn-total",
      "wide",
      ...computer("roll === 2 ? turnTotal"),
    ],
    [
      "the computer's 5 keeps the total",
      "computer-5-loses-the-turn-total",
      "wide",
      ...computer("roll === 5 ? turnTotal"),
    ],
    ["the human's 1 is worth nothing", "human-adds-a-1", "wide", ...human("roll === 1 ? turnTotal")],
    ["the computer's 3 is doubled", "computer-adds-a-3", "wide", ...computer("roll === 3 ? turnTotal + 6")],
    ["the human goes on after a 4", "human-4-is-15", "wide", HUMAN_GOES_ON, "turnTotal > 0 && saysYes"],
    [
      "any 15 ends the human's turn",
      "human-may-pass-15",
      "rare",
      HUMAN_GOES_ON,
      "turnTotal > 0 && turnTotal !== 15 && saysYes",
    ],
    ["the human is stopped at 10", "human-may-pass-10", "wide", HUMAN_GOES_ON, `turnTotal < 10 && ${HUMAN_GOES_ON}`],
    [
      "the computer goes on after a 2",
      "computer-2-ends-the-turn",
      "wide",
      COMPUTER_GOES_ON,
      "roll !== 5 && turnTotal < 10",
    ],
    ["the human's score is replaced", "human-score-adds-up", "wide", "humanScore += ", "humanScore = "],
    ["the computer's score is replaced", "computer-score-adds-up", "wide", "computerScore += ", "computerScore = "],
    [
      "the scores are swapped",
      "one-round-each",
      "wide",
      "printScores(computerScore, humanScore);",
      "printScores(humanScore, computerScore);",
    ],
    ["the computer starts", "welcome", "blinding", 'let player = "human"', 'let player = "computer"'],
    ["the first question is asked every time", "human-adds-a-3", "cosmetic", "roll again", "roll a dice"],
    [
      "the wrong side is congratulated",
      "computer-wins-on-81",
      "wide",
      "Congratulations! ${player}",
      "Congratulations! human",
    ],
    [
      "a roll is wasted on each hold",
      "human-holds-at-once",
      "wide",
      "  return answer",
      '  if (answer === "n") rollDie();\n  return answer',
    ],
    [
      "the answer is read before the question",
      "human-adds-a-1",
      "cosmetic",
      "  console.log(question);\n  const answer = readLine();",
      "  const answer = readLine();\n  console.log(question);",
    ],
    ["the computer holds at 20", "computer-holds-on-10", "wide", "HOLDS_AT = 10", "HOLDS_AT = 20"],
    ["the game never ends", "human-wins-on-81", "wide", "      break;\n", ""],
    ["a roll is wasted on each turn", "welcome", "wide", "    if (player ===", "    rollDie();\n    if (player ==="],
    [
      "it shows one roll and uses another",
      "human-adds-a-3",
      "wide",
      "You rolled a ${roll}",
      "You rolled a ${rollDie()}",
    ],
    ["the game stops after 100 turns", "long-game", "rare", "while (true)", "for (let turn = 0; turn < 100; turn++)"],
  ]),
];

export const BLACKJACK_BUGS: Bug[] = bugs(BLACKJACK, "blackjack", [
  ["the player busts on 21", "player-may-go-on-at-21", "narrow", "playerTotal > LIMIT ?", "playerTotal >= LIMIT ?"],
  ["the player survives 22", "player-busts-on-22", "narrow", "playerTotal > LIMIT ?", "playerTotal > LIMIT + 1 ?"],
  ["the computer stays on 17", "computer-rolls-on-17", "wide", "STAYS_AT = 18", "STAYS_AT = 17"],
  ["the computer rolls on 18", "computer-stays-on-18", "narrow", "< COMPUTER_STAYS_AT", "<= COMPUTER_STAYS_AT"],
  [
    "the computer stays when ahead",
    "computer-rolls-on-when-ahead",
    "wide",
    "< COMPUTER_STAYS_AT",
    "< COMPUTER_STAYS_AT && computerTotal <= playerTotal",
  ],
  [
    "the computer chases the player",
    "computer-stays-when-behind",
    "rare",
    "< COMPUTER_STAYS_AT",
    "< Math.max(COMPUTER_STAYS_AT, playerTotal)",
  ],
  ["the computer busts on 21", "computer-21-is-no-bust", "rare", "computerTotal > LIMIT", "computerTotal >= LIMIT"],
  ["the computer never busts", "computer-busts-on-22", "rare", "computerTotal > LIMIT || ", ""],
  ["a tie goes to the player", "tie-on-18", "rare", "playerTotal > computerTotal", "playerTotal >= computerTotal"],
  [
    "the computer plays after a bust",
    "computer-does-not-play-after-a-bust",
    "narrow",
    '  show(playerTotal > LIMIT ? "',
    '  if (playerTotal > LIMIT) playerStays();\n  show(playerTotal > LIMIT ? "',
  ],
  ["a five has four dots", "die-shows-5", "rare", "o.o.o.o.o", "o.o...o.o"],
  [
    "old dots stay on",
    "die-loses-old-dots",
    "wide",
    'pip.classList.toggle("on", picture[cell] === "o")',
    'if (picture[cell] === "o") pip.classList.add("on")',
  ],
  ["the lists run backwards", "player-list-in-order", "wide", "list.append", "list.prepend"],
  ["Stay is left enabled", "buttons-after-a-win", "wide", "  stayButton.disabled = over;\n", ""],
  [
    "Reset is always enabled after a roll",
    "reset-waits-for-the-end",
    "wide",
    "resetButton.disabled = !over",
    "resetButton.disabled = false",
  ],
  [
    "Reset keeps the computer's total",
    "second-round-computer-starts-at-0",
    "narrow",
    "  computerTotal = 0;\n  playerList",
    "  playerList",
  ],
  ["Reset keeps the die", "reset-restores-the-die", "narrow", "  drawDie(0);\n", ""],
  [
    "Reset adds a second listener",
    "three-rounds",
    "narrow",
    "  drawDie(0);",
    '  drawDie(0);\n  rollButton.addEventListener("click", () => playerRolls());',
  ],
]);
