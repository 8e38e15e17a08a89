// C++'s file names, and the rough readings of it that need no parser.
import {
  areAllPlain,
  argumentsOf,
  codeOfArguments,
  fitsType,
  sizeIn,
  splitParameter,
  typeOf,
  writtenTypeOf,
} from "./arguments.js";

export const SOURCE_EXTENSION = /\.(cpp|cc|cxx|c)$/i;
export const HEADER_EXTENSION = /\.(h|hpp|hh)$/i;
/** What CMake and Visual Studio make by themselves. */
const TOOL_FILE = /(^|\/)(CMakeFiles\/|(stdafx|pch|targetver)\.\w+$)/i;
const FIRST_LINE = /^(\/[/*]|\*|#|using |(int|void|bool|char|double|float|long|string|vector)\b[^=;]*\()/;

function isProgram(path: string): boolean {
  const name = path.replace(/\.txt$/i, "");
  return (SOURCE_EXTENSION.test(name) || HEADER_EXTENSION.test(name)) && !TOOL_FILE.test(path);
}

function tellingLines(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line.length > 10 && !FIRST_LINE.test(line));
}

function defines(text: string, name: string): boolean {
  const bare = text.replace(/\/\/.*/g, "");
  return new RegExp(`[\\w>*&][\\s*&]{1,200}${name.replaceAll("$", "\\$")}\\s*\\([^(){};]*\\)\\s*\\{`).test(bare);
}

function constantsIn(text: string): Map<string, string> {
  const found = text.matchAll(
    /^\s*(?:#define|(?:static\s+)?const[\w ]*?)\s+(\w+)[\s=]+(-?\d+(?:\.\d+)?)\s*(?:;|\/\/|$)/gm,
  );
  return new Map(Array.from(found, ([, name = "", value = ""]) => [name, value]));
}

function parameterFault(parameter: string): string | undefined {
  if (writtenTypeOf(parameter)) return undefined;
  return `a case cannot pass "${parameter}". Write it as "name: type", such as "grid: int[][2]" or "points: vector<Point>".`;
}

function callFault(call: string, parameters: readonly string[]): string | undefined {
  const miscounted = `${call} does not pass one value for each of the problem's "parameters". Change one or the other.`;
  if (codeOfArguments(call).some((code) => code.startsWith("[") && sizeIn(code) === undefined))
    return "write a list in braces, such as {1, 2} or {{1, 2}, {3, 4}}.";
  if (!areAllPlain(parameters)) return codeOfArguments(call).length === parameters.length ? undefined : miscounted;
  const literals = argumentsOf(call);
  if (!literals) return `write each argument as a plain value, such as 7, 2.5, true, 'y', "text" or {1, 2}.`;
  if (literals.length !== parameters.length) return miscounted;
  const misfit = parameters.find((parameter, place) => {
    const [type, literal] = [typeOf(parameter), literals[place]];
    return type && literal && !fitsType(literal, type.value);
  });
  return misfit && `${call} passes another kind of value for "${misfit}". Change one or the other.`;
}

function signatureOf(name: string, parameters: readonly string[]): string {
  const written = parameters.map(splitParameter).map(({ name: own, type }) => type.replace(/\s*(?=\[|$)/, ` ${own}`));
  return `${name}(${written.join(", ")})`;
}

export const CPP = {
  name: "C++",
  isNative: true,

  lacks: ["page", "tests", "student-tests", "roll-function", "display-function", "shared-totals"],
  phrases: {
    debugPrint: "cerr",
    exit: "exit",
    random: "random",
    endPrompt: "End it with endl",
    keepPromptOpen: "Print it without endl",
    fairDie: "Take the remainder of random() by the number of faces, and add 1",
    compiles: "Your code compiles without errors",
    fixedDice: "You call `srand` nowhere but in `main`, and bring no random generator of your own",
    alsoNeeds: ", and a C++ compiler: `g++` or `clang++`",
    runAlone: (file: string): string => `g++ ${file} -o program.out && ./program.out`,
    neverEnding: "a read that keeps failing",
    tampering: "writes raw bytes, or calls the operating system itself",
    oddValues: [
      { sign: /\b(nan|NaN)\b/, meaning: '"not a number". Look for 0.0 divided by 0, or the root of a negative number' },
    ],
  },
  // The compiler finds these.
  missingIn: (): undefined => undefined,
  ownFiles: /\.(cpp|cc|cxx)$/i,
  missingValue: /\b(nan|inf)\b/,
  equipment: {
    builtFiles: ["cpp/"],
    graderPackages: [],
    editorPackages: { page: [], console: [] },
    projectFiles: { ".gitlab-ci.yml": "gitlab-cpp.yml", ".devcontainer/devcontainer.json": "devcontainer-cpp.json" },
  },
  extensions: [".cpp", ".cc", ".cxx"],
  otherExtensions: [".c", ".h", ".hpp", ".hh"],
  constantsIn,
  stub: "#include <iostream>\nusing namespace std;\n\nint main() {\n  // TODO: write your program here.\n}\n",
  isProgram,
  bareCode: (text: string): string => text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|\s+/g, ""),
  tellingLines,
  isHeader: (path: string): boolean => HEADER_EXTENSION.test(path),
  declares: (step: string): boolean =>
    /^(?!(return|delete|throw|new)\b)[\w:]+(<.*>)?[\s*&]+\w+\s*([=({[;,]|$)/.test(step),
  generatedAmong: (): string[] => [],
  defines,
  isCallOf: (call: string, name: string): boolean =>
    call.startsWith(`${name}(`) && call.endsWith(")") && !call.includes("\n"),
  callFault,
  parameterFault,
  signatureOf,
};
