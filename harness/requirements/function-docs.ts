// The requirement that each function has a comment above it that says what it does.

import type { RequirementOf } from "../assignment/requirement-schema.js";
import type { Comment, FunctionFacts, SourceFacts } from "../languages/source-facts.js";
import { listed, wordsIn } from "../words.js";
import { type Assessment, costing, inShares, lossOf, MET, unjudgedIn } from "./assessment.js";
import { blockAbove, blockAboveConstants, commentsInside, linesAtTop } from "./comment-places.js";
import { about, atTop, type Evidence, inPrograms } from "./evidence.js";
import { isHeaderLine, looksLikeHeader } from "./header.js";
import { differentWordsIn, isFiller, isForeign } from "./natural-language.js";
import { FIELD_LINE, proseOf, stepsIn, templateOf } from "./prose.js";

const TAKES = /\b(in|inputs?|param\w*|arg\w*|takes?|taking|given?|receiv\w+|accepts?|pass\w*|gets?|needs?|from)\b/;
const PRINTS =
  /\b(print\w*|out|outputs?|displa\w+|show\w*|says?|tells?|announc\w+|logs?|writes?|report\w*|asks?|prompts?|console|screen|messages?|greets?|congratulat\w+)\b/;
const RETURNS =
  /\b(ret|return\w*|gives?|back|results?|out|outputs?|yields?|resolves?|true|produces?|answers?|whether)\b/;
const LABEL_WORD = /^(algorithm|inputs?|outputs?|prints?|returns?|parameters?|params?|description|purpose)$/;
const EMPTY_LABEL = /^@?[\w ()]{0,30}:\s*$|^@\w+$/;
const HOW_IT_WORKS = "how it works";
const LEAST_WORDS = 4;
/** From this length a comment may leave one thing unsaid; from the next, it is taken as complete. */
const HONEST_WORDS = 8;
const THOROUGH_WORDS = 18;
/** A comment of this many steps, with no heading and no function's name, is a plan of the whole program. */
const STEPS_OF_A_PLAN = 4;

const HEADER_STARTS_BY = 4;

/** What a comment loses of its function's share. */
const LOSS = { elsewhere: 0.25, eachThingUnsaid: 0.2, tooShort: 0.6 };

/** A label with nothing after it, on its line or the next, says nothing. */
function withoutEmptyLabels(lines: string[]): string[] {
  return lines.filter(
    (line, index) => !EMPTY_LABEL.test(line) || /^(?!@?[\w ()]{0,30}:)./.test(lines[index + 1] ?? ""),
  );
}

function namesAParameter({ parameters }: FunctionFacts, words: string[]): boolean {
  const names = parameters
    .flatMap((parameter) => parameter.names)
    .flatMap((name) => wordsIn(`${name} ${name.replace(/[A-Z]/g, " $&")}`));
  return names.some((name) => name !== "a" && (words.includes(name) || words.includes(`${name}s`)));
}

function unmentioned(described: FunctionFacts, words: string[]): string[] {
  const text = words.join(" ");
  return [
    described.parameters.length > 0 && !namesAParameter(described, words) && !TAKES.test(text) && "its inputs",
    described.printsItself() && !PRINTS.test(text) && "what it prints",
    described.returnsValue() && !RETURNS.test(text) && "what it returns",
  ].filter((part) => part !== false);
}

/** Judges the comments of one program's functions. */
class Documentation {
  constructor(
    private readonly facts: SourceFacts,
    private readonly evidence: Evidence,
    /** The function that each comment so far was about. The same words cannot describe two. */
    private readonly subjects: Map<string, string>,
  ) {}

  assess(described: FunctionFacts): Assessment {
    const above = this.#above(described, blockAbove(described)?.comments ?? []);
    if (above.shortfalls.length === 0) return above;
    const others = [this.#aboveConstants(described), this.#atTop(described), this.#inside(described)];
    return others.reduce<Assessment>((best, other) => (other && lossOf(other) < lossOf(best) ? other : best), above);
  }

  #isForeign(lines: readonly string[]): boolean {
    return isForeign(lines, this.evidence.subjectWords);
  }

  #linesOf(comments: readonly Comment[]): string[] {
    const lines = withoutEmptyLabels(proseOf(comments, this.evidence.template)).filter((line) => !isHeaderLine(line));
    const opensFile = (comments[0]?.line ?? 0) <= HEADER_STARTS_BY;
    const own = opensFile ? lines.filter((line) => !looksLikeHeader(line)) : lines;
    return isFiller(own) || differentWordsIn(own).length < 2 ? [] : own;
  }

  /** What some lines leave unsaid. `exacting` does not take length as a sign that a thing was said in other words. */
  #unsaid(described: FunctionFacts, lines: string[], exacting: boolean): string[] {
    const words = differentWordsIn(lines);
    const absent = this.#isForeign(lines) ? [] : unmentioned(described, words);
    const own = words.filter((word) => word !== described.name.toLowerCase());
    if (own.length < LEAST_WORDS || own.filter((word) => !LABEL_WORD.test(word)).length < LEAST_WORDS - 1)
      return [HOW_IT_WORKS, ...absent];
    if (exacting) return absent;
    return words.length >= THOROUGH_WORDS || (words.length >= HONEST_WORDS && absent.length === 1) ? [] : absent;
  }

  #missing(described: FunctionFacts, loss: number = 1): Assessment {
    const message = `Write a comment above ${described.name} that gives its algorithm, its inputs, what it prints and what it returns.`;
    return costing([about(described, message)], loss);
  }

  #above(described: FunctionFacts, comments: readonly Comment[]): Assessment {
    const lines = this.#linesOf(comments);
    if (lines.length === 0) return this.#missing(described);
    const subject = this.subjects.get(lines.join("\n")) ?? described.name;
    if (subject !== described.name)
      return costing([
        about(described, `The comment above ${described.name} is the same as ${subject}'s. Describe this function.`),
      ]);
    this.subjects.set(lines.join("\n"), subject);
    // A heading that is left blank shows that the thing was not said in other words either.
    const headings = proseOf(comments, templateOf([])).filter((line) => FIELD_LINE.test(line));
    const hasBlanks = headings.some((line) => !lines.includes(line));
    const absent = this.#unsaid(described, lines, hasBlanks);
    if (absent.length === 0) return this.#isForeign(lines) ? unjudgedIn(described.file.path) : MET;
    const loss = absent.includes(HOW_IT_WORKS) ? LOSS.tooShort : absent.length * LOSS.eachThingUnsaid;
    return costing([about(described, `The comment above ${described.name} should also give ${listed(absent)}.`)], loss);
  }

  /** It may be about the constants, or the whole program, so it counts only if it has all that a function's needs. */
  #aboveConstants(described: FunctionFacts): Assessment | undefined {
    const comments = blockAboveConstants(described)?.comments ?? [];
    const lines = this.#linesOf(comments);
    const isAboutIt = lines.some((line) => FIELD_LINE.test(line) || line.includes(described.name));
    if (lines.length === 0 || (!isAboutIt && stepsIn(lines).length >= STEPS_OF_A_PLAN)) return undefined;
    const assessment = this.#above(described, comments);
    return isAboutIt || assessment.shortfalls.length === 0 ? assessment : undefined;
  }

  #atTop(described: FunctionFacts): Assessment | undefined {
    const lines = linesAtTop(described, this.facts, (comments) => this.#linesOf(comments));
    const absent = this.#unsaid(described, lines, false);
    return absent.includes(HOW_IT_WORKS)
      ? undefined
      : this.#elsewhere(described, "at the top of the file", lines, absent);
  }

  #inside(described: FunctionFacts): Assessment | undefined {
    const comments = commentsInside(described, this.facts).filter((comment) => this.#linesOf([comment]).length > 0);
    const lines = this.#linesOf(comments);
    // One remark is a description only if it says it all. Several are the steps of the algorithm.
    const isSeveral = comments.length > 1 || lines.length > 1;
    const absent = this.#unsaid(described, lines, !isSeveral);
    if (absent.includes(HOW_IT_WORKS)) return undefined;
    if (absent.length > 0 && !isSeveral) return this.#missing(described, LOSS.tooShort);
    return this.#elsewhere(described, "inside it", lines, absent);
  }

  #elsewhere(described: FunctionFacts, place: string, lines: string[], absent: string[]): Assessment {
    const more = absent.length > 0 ? `, and also give ${listed(absent)}` : "";
    const message = `The description of ${described.name} is ${place}. Move it to just above the function${more}.`;
    const loss = LOSS.elsewhere + (absent.length * LOSS.eachThingUnsaid) / 2;
    return {
      ...costing([about(described, message)], loss),
      unjudged: this.#isForeign(lines) ? [described.file.path] : [],
    };
  }
}

function documented(facts: SourceFacts): FunctionFacts[] {
  return facts.functions.filter(({ name }) => name !== "main" && name !== "constructor");
}

export function functionDocs(_requirement: RequirementOf<"function-docs">, evidence: Evidence): Assessment {
  const subjects = new Map<string, string>();
  const assess = (facts: SourceFacts): Assessment => {
    const functions = documented(facts);
    // A whole program may need no function but main.
    if (functions.length === 0 && facts.problem.kind === "program") return MET;
    if (functions.length === 0)
      return costing([atTop(facts.entry, "There is no function here yet. Write one, with a comment above it.")]);
    const documentation = new Documentation(facts, evidence, subjects);
    return inShares(functions.map((described) => documentation.assess(described)));
  };
  return inPrograms(evidence, "all", assess, (facts) => Math.max(1, documented(facts).length));
}
