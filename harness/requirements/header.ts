// The requirement that each program opens with a comment that says whose it is.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { HEADER_FIELDS, RequirementOf } from "../assignment/requirement-schema.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { listed, wordsIn } from "../words.js";
import { type Assessment, costing, MET, unjudgedIn } from "./assessment.js";
import { atTop, type Evidence, inPrograms } from "./evidence.js";
import { isEnglishWord, isFiller } from "./natural-language.js";
import { FIELD_LINE, proseOf } from "./prose.js";

type Field = (typeof HEADER_FIELDS)[number];

const LABELS: Record<Field, string[]> = {
  course: ["course", "class", "module", "subject"],
  author: ["author", "authors", "name", "student", "by", "programmer", "developer", "autor"],
  recitation: ["recitation", "rec", "section", "sec", "lab", "tutorial", "discussion", "ta"],
  problem: ["problem", "project", "assignment", "homework", "hw", "exercise", "task", "part", "question", "program"],
};
const ALL_LABELS = Object.values(LABELS).flat();
const LABELLED = new RegExp(`^@?(${ALL_LABELS.join("|")}|date|file)\\b[^:]{0,12}:`, "i");
const NEXT_LABEL = new RegExp(`(?=\\b(?:${ALL_LABELS.join("|")})\\s*:)|[|;]`, "i");
const NOT_A_COURSE =
  /^(fall|spring|summer|winter|jan|feb|mar|march|apr|april|may|june?|july?|aug|sept?|oct|nov|dec|room|to|of|is|and|at|in)$/i;
const NOT_A_NAME =
  /^(fall|spring|summer|winter|\w+day|computer|science|programming|intro\w*|university|college|the|this|an?|of|to|and|for|is|my|your|file|function|input|output|returns?|prints?)$/;

/** A line such as "Author: Mira Holt", which belongs to a header and explains nothing. */
export function isHeaderLine(line: string): boolean {
  return LABELLED.test(line);
}

/** A short line that would be at home in a header, in any language, with or without a label. */
export function looksLikeHeader(line: string): boolean {
  const words = wordsIn(line);
  const hasShortValue = !FIELD_LINE.test(line) && /^[^:：]{1,24}[:：]/.test(line) && words.length <= 4;
  const isAName = /^(\p{Lu}[\p{L}'’.-]* ?){2,4}$/u.test(line);
  const hasNumber = words.length <= 8 && /\b[A-Z]{2,5} ?\d{3,5}\b|\b20\d\d\b/.test(line);
  const opensWithLabel = words.length <= 8 && ALL_LABELS.includes(words[0] ?? "") && /\d/.test(line);
  return line.length < 100 && (hasShortValue || isAName || hasNumber || opensWithLabel);
}

/** A label counts only with something beside it. */
function labelled(pieces: string[], labels: readonly string[]): boolean {
  return pieces.some((piece) => {
    const words = wordsIn(piece.replace(/(\p{L})(\d)/gu, "$1 $2"));
    const label = ` ${words.join(" ")} `;
    const others = words.filter(
      (word) => !ALL_LABELS.includes(word) && !labels.includes(word) && !/^(number|no)$/.test(word),
    );
    return labels.some((candidate) => label.includes(` ${wordsIn(candidate).join(" ")} `)) && others.length > 0;
  });
}

function hasCourseCode(line: string): boolean {
  return [...line.matchAll(/\b([a-z]{2,7})([ -]?)(\d{2,5})[a-z]?\b/gi)].some(
    ([, letters = "", gap, digits = ""]) =>
      !NOT_A_COURSE.test(letters) &&
      !ALL_LABELS.includes(letters.toLowerCase()) &&
      (digits.length > 2 || gap === "" || letters === letters.toUpperCase()),
  );
}

function hasPersonsName(line: string, titleWords: string[]): boolean {
  const introduced =
    /\b(by|name is|I am|I'm|this is) \p{Lu}\p{Ll}+|\b(written|made|created|coded) by \p{L}|\S@\S+\.\w/iu.exec(
      line,
    )?.[0];
  if (introduced && /(written|made|created|coded) by|name is|@| \p{Lu}\p{Ll}+$/u.test(introduced)) return true;
  return line.split(/[,|;/()·•]|\s[-–—]+\s|\s{2,}|\.\s+(?=\S{3})/).some((piece) => {
    const words = wordsIn(piece);
    const isOrdinary = (word: string): boolean =>
      NOT_A_NAME.test(word) || ALL_LABELS.includes(word) || titleWords.includes(word);
    const ordinary = words.some(isOrdinary);
    const pairs = piece.match(/\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/gu) ?? [];
    if (
      words.length > 2 &&
      !/\b(TA|prof\w*|dr|instructor)\b/i.test(piece) &&
      pairs.some((pair) => !wordsIn(pair).some(isOrdinary))
    )
      return true;
    const capitals = piece.match(/(^|\s)[\p{Lu}\p{Lo}]/gu)?.length ?? 0;
    const shaped =
      words.length === 2
        ? capitals !== 1 || /\p{Lo}/u.test(piece)
        : words.length <= 5 && capitals >= Math.max(2, words.length - 2);
    return shaped && !ordinary && !/[\d:]/.test(piece);
  });
}

function gives(field: Field, lines: string[], { problem }: SourceFacts, { title }: Manifest): boolean {
  const pieces = lines.flatMap((line) => line.split(NEXT_LABEL));
  const spaced = (name: string): string[] => wordsIn(name.replace(/([a-z])([A-Z])/g, "$1 $2"));
  if (field === "author") {
    const titleWords = [...spaced(title), ...spaced(problem.id)];
    const opening = pieces.filter(
      (piece) =>
        LABELS.author.some((label) => wordsIn(piece).slice(0, 2).includes(label)) &&
        !/^(file|course|problem|program|project|function|ta)\b/i.test(piece),
    );
    return (
      labelled(opening, LABELS.author) ||
      pieces.some((piece) => !isHeaderLine(piece) && hasPersonsName(piece, titleWords))
    );
  }
  if (labelled(pieces, LABELS[field])) return true;
  if (field === "course")
    return lines.some(
      (line) => hasCourseCode(line) || /\bintro\w* (to )?(programming|comput)|computer science/i.test(line),
    );
  if (field !== "problem") return false;
  const words = wordsIn(lines.join(" "));
  const names = (name: string): boolean =>
    words.join("").includes(wordsIn(name).join("")) || spaced(name).filter((word) => words.includes(word)).length >= 2;
  return [problem.id, title].some(names) || words.some((word) => /^(p|q|prob|proj|ex)\d{1,2}$/.test(word));
}

/** English labels that a header may have besides those of its fields. */
const OTHER_LABELS =
  /^(date|due|file(name)?|e?mail|e|id|title|version|notes?|purpose|description|summary|algorithm|plan|pseudo(code)?|steps?|rules?|instructor|professor|teacher|term|semester|created|updated|sources?|link|https?|param\w*|shows?|todo)$/;

/** How many lines near the top have a label that is not English, such as "Curso:" or "课程：", and a value after it. */
function foreignLabelsIn(lines: string[]): number {
  const isKnown = (word: string): boolean =>
    isEnglishWord(word) || ALL_LABELS.includes(word) || OTHER_LABELS.test(word);
  const labels = lines
    .slice(0, 8)
    .flatMap((line) => line.split(/[|;]/))
    .filter((piece) => !isFiller([piece]))
    .flatMap((piece) => /^\s*([\p{L}\p{M} '’.-]{1,30})[:：]\s*[\p{L}\p{N}]/u.exec(piece)?.[1] ?? []);
  return new Set(labels.filter((label) => !wordsIn(label).some(isKnown) && !/[a-z][A-Z]/.test(label))).size;
}

export function header({ fields }: RequirementOf<"header">, evidence: Evidence): Assessment {
  return inPrograms(evidence, "all", (facts) => {
    const { entry } = facts;
    const comments = entry.comments.filter(({ start }) => start < entry.codeStart);
    // A value may stand on the line below its label.
    const lines = proseOf(comments, evidence.template).map((line, index, all) => {
      const next = all[index + 1] ?? "";
      return isHeaderLine(line) && line.endsWith(":") && !next.includes(":") && wordsIn(next).length <= 4
        ? `${line} ${next}`
        : line;
    });
    const absent = fields.flatMap((field) => {
      if (typeof field === "string") return gives(field, lines, facts, evidence.manifest) ? [] : field;
      return labelled(lines, field.words) ? [] : field.name;
    });
    if (absent.length === 0) return MET;
    if (foreignLabelsIn(lines) >= absent.length) return unjudgedIn(entry.path);
    const example = `${absent[0]?.replace(/^./, (letter) => letter.toUpperCase())}: …`;
    const message = `Open the file with a comment that gives the ${listed(absent)}, such as "// ${example}".`;
    return costing([atTop(entry, message)], absent.length / fields.length);
  });
}
