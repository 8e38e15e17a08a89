// What g++ and clang++ say, in words for a beginner. Where there is a rule for an error, both give the same sentence.
import { clipped, nearest } from "../../../words.js";
import { functionNamed, type Outline } from "../outline.js";
import { variablesOf } from "../syntax/variables.js";
import { HEADER_OF } from "./headers.js";
import { microsoftWords } from "./microsoft.js";

export const UNDECLARED =
  /^'(?:std::)?(\w+)' (?:was not declared|is not a member of 'std'|does not name a|has not been declared|in namespace 'std' does not)|^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named(?= '\w+' in namespace)) '(\w+)'/;
export const MISSING_SEMICOLON = /^expected (?:',' or )?';'|^expected initializer before/;
export const MISSING_BRACE = /^expected '\}'|^a function-definition is not allowed|^function definition is not allowed/;

const IN_STD = /^(iostream|string|vector|map|[sf]stream|iomanip|algorithm|limits|stdexcept)$/;

/** `$1` is the first name that a pattern caught. */
const RULES: [pattern: RegExp, words: string][] = [
  [MISSING_SEMICOLON, "A semicolon is missing at the end of this statement."],
  [MISSING_BRACE, "A closing brace } is missing here or above. Check that each { has its }."],
  [
    /^expected declaration before '\}'|^extraneous closing brace/,
    "This } closes nothing. There is a } too many, or a { is missing above.",
  ],
  [/^expected '\)'/, "A closing bracket ) is missing here."],
  [/^expected '\('/, "An opening bracket ( is missing here. The condition of an if or a loop stands in brackets."],
  [/^missing terminating/, "A quotation mark opens here, and the line ends before it is closed."],
  [/^unterminated (\/\* )?comment/, "This comment opens with /* and is never closed with */."],
  [
    /^stray '\\|^extended character|^non-ASCII characters|^unexpected character/,
    "This line has a character that C++ does not know, such as a curly quote from a document. Type the line again.",
  ],
  [
    /^'else' without a previous 'if'/,
    "This else has no if. Check the braces above it, and that no semicolon follows the if's condition.",
  ],
  [
    /^'?conio\.h/,
    "conio.h comes with Microsoft's tools, and is no part of standard C++. Take it out, and read with cin or getchar.",
  ],
  [
    /^(\S+): No such file|^'(\S+)' file not found/,
    "There is no file $1 to include. Check its spelling, and hand it in if it is your own.",
  ],
  [
    /^(?:redeclaration|redefinition) of '(?:[^'(]* )?(\w+)|^conflicting declaration '(?:[^'(]* )?(\w+)/,
    "$1 is declared a second time here. To change a variable, leave its type out. Otherwise choose another name.",
  ],
  [
    /^too (?:few|many) arguments to function '(?:[^'(]* )?(\w+)|^no matching (?:member )?function for call to '(?:[^'(]*::)?(\w+)/,
    "This call does not fit $1. Check how many arguments it takes, and of which types.",
  ],
  [
    /^ISO C\+\+ forbids comparison between pointer and integer|^comparison between pointer and integer/,
    "This compares a letter with a string. A char is written in single quotes, as 'y', and a string in double quotes.",
  ],
  [
    /^no match for 'operator(\S+)'/,
    "$1 cannot be used on these two values. Check their types, and that cout has << and cin has >>.",
  ],
  [
    /^invalid operands/,
    "The operator here cannot be used on these two values. Check their types, and that cout has << and cin has >>.",
  ],
  [
    /^lvalue required|^expression is not assignable/,
    "The left side of this = is not a variable. To compare two values, write ==.",
  ],
  [
    /^assignment of read-only \w+ '(\w+)'|^cannot assign to variable '(\w+)' with const/,
    "$1 is const, so it cannot be changed.",
  ],
  [
    /^return-statement with a value|^void function '\w+' should not return/,
    "This returns a value from a function that is declared void. Change one or the other.",
  ],
  [/^return-statement with no value/, "This function has to return a value, and this return has none."],
  [
    /^jump to case label|^cannot jump from switch/,
    "A variable is declared in the case above this one. Put that case's statements in braces.",
  ],
  [/^'?break'? statement not (with)?in/, "This break is in no loop or switch. To leave a function, write return."],
];

function undeclared(name: string, line: number, outline: Outline): string {
  const ofMicrosoft = microsoftWords(name);
  if (ofMicrosoft) return ofMicrosoft;
  const header = HEADER_OF.get(name);
  const isIncluded = outline.files.some(({ includes }) => includes.some((include) => include.name === header));
  if (header && !isIncluded) return `${name} is not known here. Add #include <${header}> at the top.`;
  if (header && IN_STD.test(header))
    return `${name} is not known here. Add "using namespace std;" below the includes, or write std::${name}.`;
  const defined = functionNamed(outline, name);
  if (defined && defined.node.line > line)
    return `${name} is used before it is declared. Move that function above this one, or put its prototype at the top.`;
  const variables = outline.files.flatMap(({ root }) => root.all().flatMap(variablesOf));
  const names = [...variables, ...outline.routines].map((own) => own.name);
  if (names.includes(name))
    return `${name} is not declared here. A variable is known only after its declaration, and inside the braces that hold it.`;
  const like = nearest(name, [...names, ...HEADER_OF.keys()]) ?? "";
  const isSlip =
    like.slice(0, 2).toLowerCase() === name.slice(0, 2).toLowerCase() && Math.abs(like.length - name.length) < 2;
  return `${name} is not declared. ${isSlip ? `Did you mean ${like}?` : "Check its spelling, or declare it first."}`;
}

function caught(match: RegExpExecArray): string {
  return match.slice(1).find(Boolean) ?? "";
}

export function inPlainWords(said: string, line: number, outline: Outline): string {
  const unknown = UNDECLARED.exec(said);
  if (unknown) return undeclared(caught(unknown), line, outline);
  for (const [pattern, words] of RULES) {
    const match = pattern.exec(said);
    if (match) return words.replace("$1", () => caught(match));
  }
  const shorter = said
    .replace(/ \{aka '.*?'\}| \(aka '.*?'\)/g, "")
    .replace(/std::(__\w+::)?(basic_string<char>|string)/g, "string");
  return `The compiler says: ${clipped(shorter, 300)}.`;
}
