// Stand-ins for the two npm packages that beginners use to read a line. The real ones open the terminal itself.
import type { Keyboard } from "./keyboard.js";
import type { Output } from "./process.js";

interface PromptOptions {
  ask?: string;
  value?: string;
}

export function promptSync(keyboard: Keyboard, stdout: Output): unknown {
  const prompt = (ask?: string | PromptOptions, value?: string | PromptOptions): string | null => {
    const options = [ask, value].find((given) => typeof given === "object") ?? {};
    stdout.write((typeof ask === "string" ? ask : options.ask) ?? "");
    const line = keyboard.readLine();
    return line === undefined ? null : line || ((typeof value === "string" ? value : options.value) ?? "");
  };
  return () => Object.assign(prompt, { hide: prompt });
}

interface QuestionOptions {
  prompt?: string;
  guide?: boolean;
  keepWhitespace?: boolean;
  defaultInput?: string;
  limit?: unknown;
  limitMessage?: string;
}

function allows(limit: unknown, answer: string): boolean {
  if (Array.isArray(limit)) return limit.length === 0 || limit.some((allowed) => allows(allowed, answer));
  if (typeof limit === "function") return Boolean(limit(answer));
  if (typeof limit === "object" && limit !== null) return (limit as RegExp).test(answer);
  return limit === undefined || String(limit).toLowerCase() === answer.toLowerCase();
}

export function readlineSync(keyboard: Keyboard, stdout: Output): unknown {
  const defaults: QuestionOptions = { prompt: "> " };
  const question = (query: unknown = "", given: QuestionOptions = {}): string => {
    const options = { ...defaults, ...given };
    for (;;) {
      stdout.write(String(query));
      const line = keyboard.readLine() ?? "";
      const answer = (options.keepWhitespace ? line : line.trim()) || (options.defaultInput ?? "");
      if (allows(options.limit, answer)) return answer;
      stdout.write(`${options.limitMessage ?? "Input another, please."}\n`);
    }
  };
  const keyIn = (query: unknown = "", options: QuestionOptions = {}): string => {
    stdout.write(String(query));
    const keys = typeof options.limit === "string" && !options.limit.includes("$<") ? [...options.limit] : undefined;
    for (;;) {
      const key = (keyboard.readLine() ?? "").charAt(0);
      if (allows(keys, key)) return key;
    }
  };
  const yesOrNo = (query: unknown, options: QuestionOptions | undefined, limit?: string): boolean | string => {
    const text = String(query ?? "Are you sure? ");
    const guided = text && options?.guide !== false ? `${text.replace(/\s*:?\s*$/, "")} [y/n]: ` : text;
    const key = keyIn(guided, { limit });
    return /[yn]/i.test(key) ? key.toLowerCase() === "y" : key;
  };
  const number = (parse: (text: string) => number, query: unknown, options?: QuestionOptions): number => {
    const limit = (answer: string): boolean => !Number.isNaN(parse(answer));
    return parse(question(query, { limitMessage: "Input valid number, please.", ...options, limit }));
  };
  return {
    question,
    keyIn,
    prompt: (options?: QuestionOptions) => question(options?.prompt ?? defaults.prompt, options),
    keyInYN: (query?: unknown, options?: QuestionOptions) => yesOrNo(query, options),
    keyInYNStrict: (query?: unknown, options?: QuestionOptions) => yesOrNo(query, options, "yn"),
    questionInt: (query?: unknown, options?: QuestionOptions) => number(Number.parseInt, query, options),
    questionFloat: (query?: unknown, options?: QuestionOptions) => number(Number.parseFloat, query, options),
    setDefaultOptions: (options?: QuestionOptions) => Object.assign(defaults, options),
  };
}
