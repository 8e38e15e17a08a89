// Reads students' files for comparing, and leaves out what the assignment gave them or dictates.
import type { Assignment } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { type CodeToken, type FileTokens, type Tokenizer, tokensOfText } from "../languages/source-tokens.js";
import { type StoredResult, wholeFilesOf } from "../results-folder/store.js";
import { wordsIn } from "../words.js";
import { type Fingerprint, fingerprintsOf } from "./fingerprints.js";

const PAGE_FILE = /\.(html?|css)$/i;
/** A file of more characters than this is a library, or data. */
const LARGEST = 200_000;

export interface ReadFile {
  path: string;
  text: string;
  /** Whether it is a program that could not be parsed. */
  isUnparsed: boolean;
  tokens: CodeToken[];
  /** Their starts are places in `tokens`. Those of the starter are left out. */
  fingerprints: Fingerprint[];
  /** The student's own. */
  comments: { text: string; words: string[] }[];
  /** Those of its comments and its messages. */
  words: string[];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/\P{L}/gu, "");
}

function goldenLines({ cases }: Assignment): string[] {
  const events = [...cases.values()].flat().flatMap(({ golden }) => golden);
  return [...new Set(events.flatMap((event) => ("text" in event ? event.text.split("\n") : [])))];
}

export class Reader {
  readonly manifest: Manifest;
  /** Every word of the goldens and of the starter's comments. */
  readonly givenWords: Set<string>;
  readonly #dictated: string;
  readonly #isDictated = new Map<string, boolean>();
  readonly #starter = { texts: new Set<string>(), hashes: new Set<number>(), comments: new Set<string>() };

  /** `earlier` are the assignments of the other terms that are compared. */
  constructor(
    private readonly assignment: Assignment,
    earlier: readonly Assignment[],
    private readonly tokenizer: Tokenizer,
  ) {
    const all = [assignment, ...earlier];
    const lines = all.flatMap(goldenLines);
    this.manifest = assignment.manifest;
    this.#dictated = [...new Set(lines.map(lettersOf))].join("\n");
    this.givenWords = new Set(lines.flatMap(wordsIn));
    const handedOut = all.flatMap(({ starter, given }) => [...starter.files, ...given]);
    for (const [, text] of handedOut) this.#starter.texts.add(text);
    for (const { text, fingerprints, comments, words } of this.#read(
      handedOut.filter(([path]) => this.#isCompared(path)),
    )) {
      // A program that cannot be parsed has the starter in it too, as text.
      const asText = fingerprintsOf(tokensOfText(text).stretches);
      for (const { hash } of [...fingerprints, ...asText]) this.#starter.hashes.add(hash);
      for (const comment of comments) this.#starter.comments.add(comment.words.join());
      for (const word of words) this.givenWords.add(word);
    }
  }

  /** The student's files that are not the starter's, whatever their kind. */
  ownTexts(graded: StoredResult): [path: string, text: string][] {
    return Object.entries(wholeFilesOf(graded)).filter(([, text]) => !this.#starter.texts.has(text));
  }

  filesOf(graded: StoredResult): ReadFile[] {
    const answers = graded.result.problems.map(({ file }) => file);
    const isWanted = ([path, text]: [string, string]): boolean =>
      answers.includes(path) || (this.#isCompared(path) && text.length <= LARGEST);
    return this.#read(this.ownTexts(graded).filter(isWanted));
  }

  #isCompared(path: string): boolean {
    const isAnswer = this.manifest.problems.some(({ file }) => file === path);
    return isAnswer || PAGE_FILE.test(path) || this.assignment.starter.conventions.isProgram(path);
  }

  #read(files: readonly [string, string][]): ReadFile[] {
    const programs = files.filter(([path]) => !PAGE_FILE.test(path));
    const parsed = this.tokenizer(programs);
    return files.map((file) => this.#readOne(...file, parsed[programs.indexOf(file)]));
  }

  #readOne(path: string, text: string, parsed: FileTokens | undefined): ReadFile {
    const { stretches: written, comments } = parsed ?? tokensOfText(text);
    const spelt = comments.filter(Boolean).map((comment) => ({ text: comment, words: wordsIn(comment) }));
    const messages: string[] = [];
    const plain = (token: CodeToken): CodeToken => {
      if (!token.isText) return token;
      messages.push(token.text);
      return this.#plainText(token);
    };
    const stretches = written.map((tokens) => tokens.map(plain));
    return {
      path,
      text,
      isUnparsed: !parsed && !PAGE_FILE.test(path),
      tokens: stretches.flat(),
      fingerprints: fingerprintsOf(stretches).filter(({ hash }) => !this.#starter.hashes.has(hash)),
      comments: spelt.filter(({ words }) => !this.#starter.comments.has(words.join())),
      words: [...wordsIn(messages.join(" ")), ...spelt.flatMap(({ words }) => words)],
    };
  }

  /** All text that the goldens dictate is one and the same token. */
  #plainText({ text, line }: CodeToken): CodeToken {
    const letters = lettersOf(text);
    if (!this.#isDictated.has(letters)) this.#isDictated.set(letters, this.#dictated.includes(letters));
    return { text: this.#isDictated.get(letters) ? '"' : `"${letters}`, line };
  }
}
