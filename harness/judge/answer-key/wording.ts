// A line's shape is its wording with the values taken out: "You rolled a 3" has the shape "you rolled a #".
import { skeletonOf } from "../text.js";
import type { Output } from "./outputs.js";
import { type Token, tokensOf } from "./tokens.js";

export interface Wording {
  text: string;
  /** It starts with the channel. A list of values has one slot, however long it is. */
  shape: string;
  tokens: Token[];
  numbers: string[];
  /** The words that came from the input, as they are written. */
  inputWords: string[];
  /** The other words, in small letters. */
  words: string[];
  /** The text without its spacing, letter case and punctuation. */
  skeleton: string;
}

const [NUMBER_SLOT, WORD_SLOT] = ["(#)", "(…)"];

/** Works out wordings, and gives the same object for the same text. */
export class Wordings {
  private readonly known = new Map<string, Wording>();

  constructor(
    private readonly fromInput: ReadonlySet<string>,
    /** Those of the goldens, which are shared with every program's. */
    private readonly shared?: Wordings,
  ) {}

  of(output: Pick<Output, "channel" | "text" | "isText">): Wording {
    const key = `${output.channel}\n${output.isText}\n${output.text}`;
    const wording = this.shared?.known.get(key) ?? this.known.get(key);
    if (wording) return wording;
    const made = output.isText ? this.#ofText(output) : exactWording(output);
    this.known.set(key, made);
    return made;
  }

  #ofText({ channel, text }: Pick<Output, "channel" | "text">): Wording {
    const tokens = tokensOf(text);
    const wording: Pick<Wording, "numbers" | "inputWords" | "words"> = { numbers: [], inputWords: [], words: [] };
    const parts: string[] = [];
    for (const token of tokens) {
      const slot = token.kind === "number" ? NUMBER_SLOT : this.fromInput.has(token.text) ? WORD_SLOT : undefined;
      if (slot === NUMBER_SLOT) wording.numbers.push(token.text);
      else if (slot === WORD_SLOT) wording.inputWords.push(text.slice(token.start, token.end));
      else wording.words.push(token.text);
      if (slot === undefined || slot !== parts.at(-1)) parts.push(slot ?? token.text);
    }
    const skeleton = skeletonOf({ kind: "printed", text });
    return { text, shape: `${channel}: ${parts.join(" ")}`, tokens, skeleton, ...wording };
  }
}

function exactWording({ channel, text }: Pick<Output, "channel" | "text">): Wording {
  return { text, shape: `${channel} exactly`, tokens: [], numbers: [], inputWords: [], words: [], skeleton: text };
}
