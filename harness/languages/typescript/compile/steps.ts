// Compiles the steps of a script into one function, which tells the runtime of each step and its value.
import { parse } from "@babel/parser";
import type { TransformFailure } from "esbuild";
import { GraderFault } from "../../../errors.js";
import type { Script } from "../../../transcript/events.js";
import { HOOKS } from "../runtime/program.js";
import { startCompiler } from "./transform.js";

const STEPS = `${HOOKS}Steps`;
const MOST_REMEMBERED = 5000;

/** Every student takes the same steps. */
const compiled = new Map<string, Promise<string>>();

/** A step's value is that of its last statement, when that is an expression and no assignment. */
function recordingValue(step: string): string {
  const { program } = parse(step, { sourceType: "module", plugins: ["typescript"] });
  const last = program.body.at(-1) ?? program.directives.at(-1);
  const value = last?.type === "Directive" ? last.value : last?.type === "ExpressionStatement" && last.expression;
  if (!last || !value || value.type === "AssignmentExpression") return step;
  const expression = step.slice(last.start ?? 0, last.end ?? 0).replace(/;$/, "");
  return `${step.slice(0, last.start ?? 0)};${STEPS}.gave(await (${expression}\n))`;
}

/** The reference then fails on it, and `record` says where. */
function failing(message: string): string {
  return `throw new SyntaxError(${JSON.stringify(message)});`;
}

function codeOfStep(step: string, index: number, mayThrow: boolean): string {
  const begin = `;${STEPS}.begin(${index});\n`;
  try {
    const code = `${recordingValue(step)}\n`;
    return begin + (mayThrow ? `try {${code}} catch (${STEPS}Error) { ${STEPS}.threw(${STEPS}Error); }` : code);
  } catch (error) {
    return begin + failing(`step ${index + 1} cannot be read: ${(error as Error).message}.`);
  }
}

async function withoutTypes(body: string): Promise<string> {
  const asFunction = (code: string): string => `(async function () { "use strict"; ${code} })();`;
  try {
    return (await startCompiler().transform(asFunction(body), { loader: "ts", target: "node20" })).code;
  } catch (error) {
    const [first] = (error as Partial<TransformFailure>).errors ?? [];
    if (!first?.location) throw new GraderFault(`The compiler failed: ${(error as Error).message}`);
    return asFunction(failing(`the steps do not compile: ${first.text}.`));
  }
}

async function compile({ calls, throws = [] }: Script): Promise<string> {
  const code = await withoutTypes(calls.map((step, index) => codeOfStep(step, index, throws.includes(index))).join(""));
  // `with` keeps the file's variables live, so that a step sees them change.
  return `(function (scope, ${STEPS}) { with (scope) return ${code.trim()} })`;
}

export function compileSteps(script: Script): Promise<string> {
  const key = JSON.stringify([script.calls, script.throws]);
  if (compiled.size > MOST_REMEMBERED) compiled.clear();
  const code = compiled.get(key) ?? compile(script);
  compiled.set(key, code);
  code.catch(() => compiled.delete(key));
  return code;
}
