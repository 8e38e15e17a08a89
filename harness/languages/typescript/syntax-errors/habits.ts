// Errors of syntax that beginners make again and again, often from another language. Each is known by its tokens.
import type { Token } from "./tokens.js";

/** The token at which the parser stopped, the one before it, and all the tokens of its line joined by spaces. */
export interface Spot {
  token?: Token;
  before?: Token;
  line: string;
}

type Habit = [fits: (spot: Spot) => boolean, message: string];

const onLine =
  (pattern: RegExp) =>
  ({ line }: Spot): boolean =>
    pattern.test(line);

const HABITS: Habit[] = [
  [({ token }) => /[“”‘’]/.test(token?.text ?? ""), "Type straight quotes: a word processor has curled these."],
  [
    onLine(/^(<< ?){3}|^(=== ?){2}|^(>>> ?){2}/),
    "This line is a mark from a merge in git. Keep one side, and delete the marks.",
  ],
  [onLine(/(^| )#/), "A comment starts with // here, and not with #."],
  [onLine(/(^|\} )(elif|elseif|elsif)\b/), "Write this as two words: else if."],
  [onLine(/\belse \(/), "An else takes no test. For another test, use else if."],
  [onLine(/^(def|func|fn|Function) \w+ \(/), "A function starts with the word function."],
  [
    onLine(/^(void|int|bool|boolean|number|string) \w+ \(/),
    "A function starts with the word function, and its type goes after its brackets.",
  ],
  [
    onLine(/(^|[({] )(int|double|float|bool|boolean|char|number|string|String) \w+ [=;,)]/),
    "A type goes after the name, with a colon. A variable starts with let or const.",
  ],
  [
    onLine(/^(If|Else|While|For|Do|Switch|Return|Let|Const|Var)\b/),
    "The first word of this line must be in small letters.",
  ],
  [onLine(/\S (and|or) \S|[(&|] not \w/), "Write and, or and not as &&, || and !."],
  [
    onLine(/^(\} )?(else )?(if|while|switch|for) (?!\(|await )/),
    "The test on this line needs round brackets round it.",
  ],
  [onLine(/\b(if|while) \(.*(\w => [\w(]|= <)/), "In a comparison the = comes last: <= and >=."],
  [onLine(/[<>!=] =|& &|\| \|/), "An operator on this line has a space in the middle of it."],
  [
    onLine(/(&&|\|\|) (<|>|<=|>=|===?|!==?) /),
    "Each side of && or || must be a whole comparison, with its own left side.",
  ],
  [onLine(/^for \([^;]*, [^;]*(;[^;]*)?$/), "The three parts of a for are separated by semicolons."],
  [
    ({ token }) => token?.text === "else",
    "This else has no if to belong to. Look for a ; straight after the if's test or its }, or for missing braces.",
  ],
];

export function habitAt(spot: Spot): string | undefined {
  return HABITS.find(([fits]) => fits(spot))?.[1];
}
