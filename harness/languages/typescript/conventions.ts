// The file names of TypeScript and JavaScript, and the rough readings of them that need no parser.
import { posix } from "node:path";
import { Script } from "node:vm";

export const SCRIPT_EXTENSION = /\.([cm]?[tj]s|[tj]sx)$/i;
const TOOL_SCRIPT = /\.(config|d|test|spec)\.\w+$|(^|\/)(tests?|__tests__|coverage)\//i;
const COMPILERS_WORDS = "use strict Object defineProperty exports export esModule value true void var const require js";

function wordsOf(text: string): string[] {
  return text.match(/[a-z]{2,}/gi) ?? [];
}

/** JavaScript that has no word of its own, beside TypeScript of the same name, was made from it. */
function generatedAmong(programs: ReadonlyMap<string, string>): string[] {
  const stemOf = (path: string): string => posix.parse(path).name;
  const sources = new Map([...programs].flatMap(([path, text]) => (/\.ts$/i.test(path) ? [[stemOf(path), text]] : [])));
  const isGenerated = ([path, script]: [string, string]): boolean => {
    const source = /\.js$/i.test(path) ? sources.get(stemOf(path)) : undefined;
    if (source === undefined) return false;
    const known = new Set(wordsOf(`${source} ${COMPILERS_WORDS}`));
    return wordsOf(script.replace(/^\/\/# sourceMappingURL.*/m, "")).every((word) => known.has(word));
  };
  return [...programs].filter(isGenerated).map(([path]) => path);
}

function tellingLines(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line.length > 10 && !/^(\/[/*]|\*|import |(export |async )*function )/.test(line));
}

function defines(text: string, name: string): boolean {
  const exactly = name.replaceAll("$", "\\$");
  return new RegExp(
    `\\bfunction\\s+${exactly}\\s*[(<]|\\b(const|let|var)\\s+${exactly}\\s*=\\s*(async\\b|function\\b|\\()`,
  ).test(text);
}

function constantsIn(text: string): Map<string, string> {
  const found = text.matchAll(
    /^\s*(?:export\s+)?const\s+([\w$]+)\s*(?::\s*number\s*)?=\s*(-?\d+(?:\.\d+)?)\s*(?:;|\/\/|$)/gm,
  );
  return new Map(Array.from(found, ([, name = "", value = ""]) => [name, value]));
}

function isCallOf(call: string, name: string): boolean {
  try {
    new Script(`[${call.slice(name.length + 1, -1)}]`);
    return call.startsWith(`${name}(`) && call.endsWith(")") && !call.includes("\n");
  } catch {
    return false;
  }
}

const ODD_VALUES = [
  { sign: /\[object Promise\]|\bPromise \{/, meaning: "a promise in place of its result. An await is missing" },
  {
    sign: /\bNaN\b/,
    meaning: 'NaN, which means "not a number". A sum was done with undefined, or with text that is no number',
  },
  {
    sign: /\bundefined\b/,
    meaning: "undefined. A variable has no value yet, a function returned nothing, or an item is not there",
  },
  { sign: /\[object \w+\]/, meaning: "a whole object as text. Use one of its fields" },
  {
    sign: /\[(Async)?Function|\bfunction \w*\(|\) => /,
    meaning: "a function, and not its result. A call needs round brackets",
  },
];

/** The sandbox lacks some of Node's globals and functions. An error that may come of that is not the student's. */
function missingIn(error: string): "name" | "value" | undefined {
  const unknownName = /^ReferenceError: (\S+) is not defined/.exec(error)?.[1] ?? "";
  if (unknownName in globalThis || /is not a function/.test(error)) return undefined;
  if (error.startsWith("ReferenceError")) return "name";
  return error.startsWith("TypeError") ? "value" : undefined;
}

export const TYPESCRIPT = {
  name: "TypeScript",
  isNative: false,

  lacks: [],
  phrases: {
    debugPrint: "console.error",
    exit: "process.exit",
    random: "Math.random",
    endPrompt: "Print it with console.log, and then read with an empty prompt",
    keepPromptOpen: "Print it with process.stdout.write",
    fairDie: "Use the given die, or turn Math.random() into a face with Math.floor: Math.round and % are unfair",
    compiles: "Your code passes the TypeScript checker in strict mode",
    fixedDice: "You do not replace `Math.random`, or bring a random generator of your own",
    alsoNeeds: "",
    runAlone: (file: string): string => `npx tsx ${file}`,
    neverEnding: "a timer that is never cleared",
    tampering: "changes the workings of Node itself",
    oddValues: ODD_VALUES,
  },
  missingIn,
  ownFiles: /\.tsx?$/i,
  missingValue: /undefined|NaN|\bnull\b|\bInfinity\b|\[object \w+\]|\[Function|\(no element /,
  equipment: {
    builtFiles: ["browser.js", "companion.js", "project/"],
    graderPackages: ["@types/node", "@types/prompt-sync", "@types/readline-sync", "esbuild", "typescript"],
    editorPackages: {
      page: ["@types/node"],
      console: ["@types/node", "@types/prompt-sync", "@types/readline-sync", "prompt-sync", "readline-sync", "tsx"],
    },
    projectFiles: { "tsconfig.json": "tsconfig.kit.json", ".gitlab-ci.yml": "gitlab.yml" },
  },
  extensions: [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs"],
  otherExtensions: [".mts", ".cts"],
  constantsIn,
  stub: "// TODO: write your program here.\n",
  isProgram: (path: string): boolean => SCRIPT_EXTENSION.test(path.replace(/\.txt$/i, "")) && !TOOL_SCRIPT.test(path),
  bareCode: (text: string): string => text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|\s+/g, ""),
  tellingLines,
  isHeader: (): boolean => false,
  declares: (step: string): boolean => /^(const|let|var|class|function)\b/.test(step),
  generatedAmong,
  defines,
  isCallOf,
  callFault: (): undefined => undefined,
  parameterFault: (): undefined => undefined,
  signatureOf: (name: string, parameters: readonly string[]): string => `${name}(${parameters.join(", ")})`,
};

export const JAVASCRIPT = {
  ...TYPESCRIPT,
  name: "JavaScript",
  phrases: {
    ...TYPESCRIPT.phrases,
    compiles: "Your code has no error of syntax",
    runAlone: (file: string): string => `node ${file}`,
  },
  ownFiles: /\.([cm]?js|jsx)$/i,
  equipment: {
    ...TYPESCRIPT.equipment,
    editorPackages: { page: [], console: ["prompt-sync", "readline-sync"] },
    projectFiles: { ".gitlab-ci.yml": "gitlab.yml" },
  },
  extensions: [".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx"],
  signatureOf: (name: string, parameters: readonly string[]): string =>
    `${name}(${parameters.map((parameter) => parameter.split(":")[0]).join(", ")})`,
};
