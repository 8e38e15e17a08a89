// A file as it is compared with other students' files, in any language.

export interface CodeToken {
  text: string;
  line: number;
  /** Whether it is text that the program holds, such as a message. */
  isText?: boolean;
}

export interface FileTokens {
  /**
   * The code, in a form that stays the same under other names, layout and types, dead statements and small rewrites.
   * Each function is a stretch of its own, so their order does not matter.
   */
  stretches: CodeToken[][];
  /** Each line of each comment. */
  comments: string[];
}

/** Reads one student's files, in order. It gives undefined for one that cannot be parsed, even past a few errors. */
export type Tokenizer = (files: readonly (readonly [path: string, text: string])[]) => (FileTokens | undefined)[];

/** Enough for any real file. */
const MOST_WORDS = 50_000;

/** For a file that no parser can read: its words and signs, as they are written. */
export function tokensOfText(text: string): FileTokens {
  const tokensOf = (line: string, index: number): CodeToken[] =>
    (line.toLowerCase().match(/[\p{L}\p{N}_-]+|[^\s"'`;,<>/(){}]/gu) ?? []).map((word) => ({
      text: word,
      line: index + 1,
    }));
  return { stretches: [text.split("\n").flatMap(tokensOf).slice(0, MOST_WORDS)], comments: [] };
}
