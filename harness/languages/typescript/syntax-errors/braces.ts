// Finds where a brace is missing or is one too many. A parser notices that far too late, but the indentation shows it.
import { endOf, surplusOf, type Token, tokensOf } from "./tokens.js";

export interface BraceFault {
  message: string;
  line: number;
  /** The source with this one brace put right, and every line where it was. */
  mended: string;
}

interface Block {
  opener?: Token;
  /** The indentation of the statement that it belongs to, and that of its own statements. */
  outer: number;
  inner?: number;
  /** The indentation of each line on which a ( or a [ is still open. */
  brackets: number[];
}

/** One brace put in after a token, or one taken out. */
interface Change {
  at: number;
  brace: "{" | "}";
  isAdded: boolean;
}

/** Trying every place takes time by the square of the length. */
const MOST_TOKENS = 8000;
const HEADS = /^(if|else|while|for|do|switch|function)$/;
/** A body with no braces is allowed, but is the likelier place for one to be missing. */
const UNBRACED = 0.5;
const TOP_LEVEL_WORDS = /^(function|async|export|import|class)$/;
/** What the head of a block can end with. A name stands for a type, as in `function f(): void`. */
const OPENS_BLOCK = /^(\)|\]|>|=>|=|\w+)$/;

/** Walks down the tokens, and counts the lines whose indentation does not fit the braces round them. */
class Layout {
  misfits = 0;
  readonly #blocks: Block[] = [{ outer: -1, inner: 0, brackets: [] }];
  #statementIndent = 0;
  /** Whether the line so far is the head of a block, and no { has come. */
  #awaitsBrace = false;

  constructor(private readonly isIndented: boolean) {}

  get block(): Block {
    return this.#blocks.at(-1) as Block;
  }

  take(token: Token, before: Token | undefined): void {
    const { text } = token;
    if (token.startsLine) this.#startLine(token, before);
    if (HEADS.test(text)) this.#awaitsBrace = true;
    if (text === ";" && this.block.brackets.length === 0) this.#awaitsBrace = false;
    if (text === "{") this.open(token);
    else if (text === "}") this.close();
    else if (text === "(" || text === "[") this.block.brackets.push(this.#statementIndent);
    else if (text === ")" || text === "]") this.#statementIndent = this.block.brackets.pop() ?? this.#statementIndent;
  }

  open(opener: Token): void {
    this.#awaitsBrace = false;
    this.#blocks.push({ opener, outer: this.#statementIndent, brackets: [] });
  }

  close(): void {
    if (this.#blocks.length > 1) this.#blocks.pop();
    else this.misfits += 2;
  }

  #startLine({ text, indent }: Token, before: Token | undefined): void {
    const { block } = this;
    this.#statementIndent = indent;
    if (this.#awaitsBrace && text !== "{" && block.brackets.length === 0) {
      this.misfits += UNBRACED;
      this.#awaitsBrace = false;
    }
    if (text === "}") {
      this.misfits += Number(indent !== block.outer);
      return;
    }
    // A statement that goes on from the line above may be indented in any way.
    if (block.brackets.length > 0) return;
    if (text === "else" && before?.text !== "}" && block.inner !== indent) this.misfits++;
    block.inner ??= indent;
    if (this.isIndented) this.misfits += Number(indent <= block.outer) + Number(indent !== block.inner);
    // Even in code with no indentation, a function is seldom meant to be inside another.
    if (block.opener && TOP_LEVEL_WORDS.test(text) && indent === 0) this.misfits++;
  }
}

function isIndented(tokens: readonly Token[]): boolean {
  return tokens.filter(({ indent }) => indent > 0).length * 5 > tokens.length;
}

/** How badly the indentation fits once the change is made, and the { that an added } would close. */
function layoutWith(tokens: readonly Token[], { at, brace, isAdded }: Change): { misfits: number; closes?: Token } {
  const layout = new Layout(isIndented(tokens));
  let closes: Token | undefined;
  for (const [index, token] of tokens.entries()) {
    if (isAdded || index !== at) layout.take(token, tokens[index - 1]);
    if (!isAdded || index !== at) continue;
    closes = layout.block.opener;
    if (brace === "{") layout.open(token);
    else layout.close();
  }
  return { misfits: layout.misfits, closes };
}

function changesFor(tokens: readonly Token[], lacking: "{" | "}"): Change[] {
  const surplus = lacking === "{" ? "}" : "{";
  return tokens.flatMap(({ text }, at): Change[] => {
    const endsLine = tokens[at + 1]?.startsLine ?? true;
    const canAdd = endsLine && (lacking === "}" || OPENS_BLOCK.test(text));
    // A { is far more often left unclosed than typed by accident, unless it is doubled.
    const canRemove = text === surplus && (surplus === "}" || tokens[at - 1]?.text === "{");
    return [
      ...(canRemove ? [{ at, brace: surplus, isAdded: false } as const] : []),
      ...(canAdd ? [{ at, brace: lacking, isAdded: true }] : []),
    ];
  });
}

function faultOf(source: string, tokens: readonly Token[], change: Change): BraceFault {
  const token = tokens[change.at] as Token;
  const { line } = token;
  const judging = isIndented(tokens)
    ? "Going by the indentation,"
    : "With no indentation to go by, our best guess is that";
  if (!change.isAdded) {
    const mended = `${source.slice(0, token.start)} ${source.slice(endOf(token))}`;
    return { message: `${judging} the ${change.brace} on this line is one too many.`, line, mended };
  }
  // The } of a callback goes with the ) of the call that it is in.
  const added = change.brace === "}" && surplusOf(tokens, "(", ")") > 0 ? "})" : change.brace;
  const mended = `${source.slice(0, endOf(token))} ${added}${source.slice(endOf(token))}`;
  if (added === "{") return { message: `${judging} a { is missing at the end of this line.`, line, mended };
  const opener = layoutWith(tokens, change).closes?.line ?? line;
  const message = `A ${added} is missing after this line. ${judging} the block that opens on line ${opener} ends here.`;
  return { message, line, mended };
}

/** The likeliest few ways in which the braces went wrong, the likeliest first. None if they balance. */
export function braceFaults(source: string, most: number): BraceFault[] {
  const tokens = tokensOf(source);
  const unclosed = surplusOf(tokens, "{", "}");
  if (unclosed === 0 || tokens.length > MOST_TOKENS) return [];
  return changesFor(tokens, unclosed > 0 ? "}" : "{")
    .map((change) => ({ change, misfits: layoutWith(tokens, change).misfits }))
    .sort((a, b) => a.misfits - b.misfits || b.change.at - a.change.at)
    .slice(0, most)
    .map(({ change }) => faultOf(source, tokens, change));
}
