// Changes that may get a program past the compiler's first error. Each needs a build, so the error says which to try.

import { sum } from "../../../collections.js";
import { lineAt } from "../../../words.js";
import type { Change } from "../../edits.js";
import { certain } from "../../edits.js";
import { lookAlikes } from "../../look-alikes.js";
import { MISSING_BRACE, UNDECLARED } from "../compile/error-words.js";
import type { CompileError } from "../compile/first-error.js";
import { HEADER_OF } from "../compile/headers.js";
import { MICROSOFTS, microsoftWords } from "../compile/microsoft.js";
import type { Outline } from "../outline.js";
import { functionNamed, ownFiles } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import { spotOf } from "./proposal.js";
import { declaredIn, renamings, respelling } from "./respellings.js";

/** The line of an error, without any comment at its end. */
interface Line {
  file: ParsedFile;
  number: number;
  start: number;
  code: string;
}

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?\*\//g;
/** These take the same first arguments as the standard ones, and any size after them does no harm. */
const SAME_ARGUMENTS = /^[fs]?(scanf|printf)_s$|getch$/;

function lineOf(file: ParsedFile, number: number): Line {
  const lines = file.text.split("\n", number);
  const whole = lines.pop() ?? "";
  const code = whole
    .replace(STRING_OR_COMMENT, (piece) => (piece.startsWith("/") ? " ".repeat(piece.length) : piece))
    .trimEnd();
  return { file, number, start: sum(lines.map(({ length }) => length + 1)), code };
}

/** One change for each other way to write a line. */
function rewriting({ file, number, start, code }: Line, codes: readonly string[]): Change[] {
  const column = code.search(/\S|$/) + 1;
  const at = { file: file.path, line: number, column, length: code.length - column + 1 };
  const others = [...new Set(codes)].filter((text) => text !== code);
  return others.map((text) => ({ at, patches: () => [{ file: file.path, start, end: start + code.length, text }] }));
}

/** Goes by the indentation: the first line that stands outside a block which is still open. */
function closingBraces(file: ParsedFile): Change[] {
  const lines = file.text
    .replace(STRING_OR_COMMENT, (piece) => piece.replace(/[^\n]/g, piece.startsWith("/") ? " " : "x"))
    .split("\n");
  const open: number[] = [];
  const afterCode = (end: number): Change[] => {
    const line = lineOf(file, lines.slice(0, end).findLastIndex((own) => own.trim() !== "") + 1);
    return rewriting(line, [`${line.code} }`]);
  };
  for (const [index, code] of lines.entries()) {
    const indent = code.replaceAll("\t", "    ").search(/\S/);
    const isLabel = /^\s*(#|case\b|default\b|public|private|protected)/.test(code);
    const outermost = open.at(-1) ?? -1;
    if (indent >= 0 && !isLabel && (/^\s*\}/.test(code) ? indent < outermost : indent <= outermost))
      return [...afterCode(index), ...afterCode(lines.length)];
    for (const [brace] of code.matchAll(/[{}]/g)) {
      if (brace === "{") open.push(indent);
      else open.pop();
    }
  }
  return afterCode(lines.length);
}

function forUnknown(name: string, line: Line, outline: Outline): Change[] {
  const { file, code } = line;
  const ofMicrosoft = microsoftWords(name);
  if (ofMicrosoft)
    return SAME_ARGUMENTS.test(name) ? respelling(name, MICROSOFTS.get(name) ?? "", ofMicrosoft, outline) : [];
  const lastInclude = lineOf(file, lineAt(file.text, file.includes.at(-1)?.end ?? 0));
  if (HEADER_OF.has(name))
    return rewriting(lastInclude, [`${lastInclude.code}\nusing namespace std;`]).map((change) => ({
      ...change,
      at: rewriting(line, [""])[0]?.at ?? change.at,
    }));
  const later = functionNamed(outline, name);
  const user = outline.routines.findLast(({ file: own, node }) => own === file && node.line <= line.number);
  if (later && user) {
    const top = lineOf(file, user.holder.line);
    return rewriting(top, [
      `${later.file.text.slice(later.holder.start, later.body.start).replace(/\s+/g, " ")}; ${top.code}`,
    ]);
  }
  const message = `Nothing is called ${name}. Check its spelling and its capital letters.`;
  const known = [
    ...declaredIn(outline),
    ...HEADER_OF.keys(),
    "return",
    "int",
    "double",
    "while",
    "else",
    "true",
    "false",
  ];
  const declared = code.replace(new RegExp(`(?<=^\\s*|for\\s*\\(\\s*)${name}(?=\\s*=[^=])`), `int ${name}`);
  return [
    ...rewriting(line, [declared]),
    ...lookAlikes(name, known).flatMap((meant) => respelling(name, meant, message, outline)),
  ];
}

/** Each is for what the compiler says, and gives the other ways to write the line. */
const REWRITES: [said: RegExp, ways: (code: string) => string[]][] = [
  [
    /^expected (.* )?';'|^expected initializer|^expected unqualified-id/,
    (code) => [/for\s*\(.*,/.test(code) ? code.replace(/,(?=[^;]*\))/g, ";") : `${code};`],
  ],
  [/^expected '\)'/, (code) => [code.replace(/\s*[;{]?$/, ")$&"), code.replace(/(?<=") *(?=[&\w]+\s*[,)])/, ", ")]],
  [/before '\)'|^extraneous '\)'/, (code) => [code.replace(/\)(?=[^)]*$)/, "")]],
  [/^expected declaration before '\}'|^extraneous closing/, (code) => [code.replace("}", "")]],
  [/^missing terminating "/, (code) => [code.replace(/\s*(\)?;|<<[^"]*)$/, '"$&'), code.replace(/,(?=[^"]*$)/, '",')]],
  [
    /operator(<<|>>)|^invalid operands/,
    (code) => [/\bcin\b/.test(code) ? code.replaceAll("<<", ">>") : code.replaceAll(">>", "<<")],
  ],
  [/pointer and integer|'const char\*' to 'char'/, (code) => [code.replace(/"(\\?.)"/g, "'$1'")]],
  [/^lvalue required|not assignable/, (code) => [code.replace(/(?<![=!<>+*/-])=(?!=)/g, "==")]],
  [
    /^stray|^extended character|^non-ASCII|^unexpected character/,
    (code) => [
      code
        .replace(/[“”]/g, '"')
        .replace(/[‘’]/g, "'")
        .replace(/\u00a0/g, " "),
    ],
  ],
  [/^'?conio\.h/, () => [""]],
];

function forError({ at, said = "" }: CompileError, outline: Outline): Change[] {
  const file = ownFiles(outline).find(({ path }) => path === at?.file);
  if (!at || !file) return [];
  const line = lineOf(file, at.line);
  const unknown = UNDECLARED.exec(said)?.slice(1).find(Boolean);
  if (unknown) return forUnknown(unknown, line, outline);
  if (MISSING_BRACE.test(said)) return closingBraces(file);
  if (/^'else' without|^expected expression/.test(said)) {
    const number = file.text.split("\n", at.line).findLastIndex((code) => /\bif\s*\(.*\)\s*;\s*\{?\s*$/.test(code)) + 1;
    const earlier = number > 0 ? lineOf(file, number) : undefined;
    if (earlier) return rewriting(earlier, [earlier.code.replace(/;(?=\s*\{?$)/, "")]);
  }
  return REWRITES.flatMap(([pattern, ways]) => (pattern.test(said) ? rewriting(line, ways(line.code)) : []));
}

/** A class with no `public:` keeps everything to itself. */
function openingClasses(outline: Outline): Change[] {
  const pitfall = certain('This class has no "public:", so nothing in it can be used from outside.');
  return ownFiles(outline).flatMap((file) =>
    file.root.all().flatMap((node) => {
      const body = node.type === "class_specifier" ? node.child("body") : undefined;
      if (!body || body.children.some(({ type }) => type === "access_specifier")) return [];
      const patch = { file: file.path, start: body.start + 1, end: body.start + 1, text: " public:" };
      return { at: spotOf(node, file.path), patches: () => [patch], pitfall };
    }),
  );
}

/** `error` is what kept the program from being built, if anything did. */
export function repairsFor(outline: Outline, error: CompileError | undefined, calling: readonly string[]): Change[] {
  if (error) return error.obstacle ? [] : forError(error, outline);
  return [...renamings(outline, calling), ...(outline.problem.kind === "script" ? openingClasses(outline) : [])];
}
