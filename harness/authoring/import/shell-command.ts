// Reads a test's shell command, to see what it would do. Nothing here runs it.
import { parse } from "shell-quote";
import { isCode } from "./imported.js";

/** `sources` are the files of code that a command names. */
export type Meaning =
  | { does: "build"; sources: string[] }
  | { does: "run"; sources: string[]; args: string[]; input?: string; inputFile?: string }
  | { does: "test"; filters: string[] }
  | { does: "unknown" };

const UNKNOWN: Meaning = { does: "unknown" };
const COMPILER = /^(g\+\+|gcc|clang(\+\+)?|c\+\+|cc)(-\d+)?$/;
/** What only gets things ready, and tests nothing. */
const PREPARES =
  /^(sudo )?(npm (install|ci|i|run build)|yarn( install)?$|chmod|apt(-get)?|mkdir|rm|cmake|(npx )?tsc|make( (?!.*(test|check))\S+)*$)/;
const RUNS_SCRIPT = /^(node|tsx|ts-node)$/;
const RUNS_TESTS = /^((npm|yarn|pnpm)( run)? (test|t)|jest|vitest( run)?|node --test)( |$)/;
const HARMLESS_FLAG = /^--?(|run|ci|silent|verbose|runInBand|colors?|watch(All)?=false)$/;

/** The commands of a line, each with the sign before it. Undefined if it has anything that only a shell could work out. */
function commandsIn(line: string): { sign: string; words: string[] }[] | undefined {
  if (/[$`]/.test(line)) return undefined;
  const commands = [{ sign: "&&", words: [] as string[] }];
  for (const piece of parse(line.trim().replace(/\s*\n\s*/g, " && "))) {
    if (typeof piece === "string") commands.at(-1)?.words.push(piece);
    else if ("pattern" in piece) commands.at(-1)?.words.push(piece.pattern);
    else if ("op" in piece && ["&&", ";", "|", "<"].includes(piece.op)) commands.push({ sign: piece.op, words: [] });
    else if ("op" in piece) return undefined;
  }
  return commands.filter(({ words }) => words.length > 0);
}

function withoutWrappers(words: string[]): string[] {
  if (words[0] === "timeout") return withoutWrappers(words.slice(2));
  return words[0] === "npx" ? words.slice(1) : words;
}

function meaningOfWords(words: string[]): Meaning {
  const [program = "", ...args] = words;
  const tests = RUNS_TESTS.exec(words.join(" "));
  if (tests) {
    const rest = words.slice(tests[0].trim().split(" ").length).filter((word) => !HARMLESS_FLAG.test(word));
    return rest.some((word) => word.startsWith("-")) ? UNKNOWN : { does: "test", filters: rest };
  }
  if (RUNS_SCRIPT.test(program))
    return args[0] && !args[0].startsWith("-")
      ? { does: "run", sources: args.slice(0, 1), args: args.slice(1) }
      : UNKNOWN;
  const isOwnProgram = /^\.?\.?\/|^(build|bin)\//.test(program) && !/\.(sh|py|bat)$/.test(program);
  return isOwnProgram ? { does: "run", sources: [], args } : UNKNOWN;
}

/** What `echo` would print, where that is plain. */
function echoed([program, ...words]: string[]): string | undefined {
  if (program !== "echo") return undefined;
  if (words[0] === "-n") return words.slice(1).join(" ");
  return `${words[0] === "-e" ? words.slice(1).join(" ").replaceAll("\\n", "\n") : words.join(" ")}\n`;
}

/** `setUp` is what is run before it. */
export function meaningOf(line: string, setUp: string): Meaning {
  const commands = commandsIn(line);
  const earlier = commandsIn(setUp);
  if (!commands || !earlier) return UNKNOWN;
  const isCompiling = ({ words }: { words: string[] }): boolean => COMPILER.test(words[0] ?? "");
  const isSetUp = (command: { words: string[] }): boolean =>
    isCompiling(command) || PREPARES.test(command.words.join(" "));
  const builds = [...earlier, ...commands].filter(isCompiling);
  const sources = builds.flatMap(({ words }) => words.filter(isCode));
  const [first, second, third] = commands.filter((command) => !isSetUp(command));
  if (third || !earlier.every(isSetUp)) return UNKNOWN;
  if (!first) return commands.some(isCompiling) ? { does: "build", sources } : UNKNOWN;
  const isPiped = second?.sign === "|";
  const meaning = meaningOfWords(withoutWrappers((isPiped ? second : first).words));
  if (meaning.does !== "run") return second ? UNKNOWN : meaning;
  const run = { ...meaning, sources: meaning.sources.length > 0 ? meaning.sources : sources };
  if (!second) return run;
  if (second.sign === "<" && second.words.length === 1) return { ...run, inputFile: second.words[0] };
  if (isPiped && first.words[0] === "cat" && first.words.length === 2) return { ...run, inputFile: first.words[1] };
  const input = isPiped ? echoed(first.words) : undefined;
  return input === undefined ? UNKNOWN : { ...run, input };
}
