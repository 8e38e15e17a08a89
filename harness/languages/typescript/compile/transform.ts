// Turns one TypeScript file into JavaScript, with the hooks that the runtime needs.
import { createRequire } from "node:module";
import type * as t from "@babel/types";
import type * as Esbuild from "esbuild";
import MagicString from "magic-string";
import { GraderFault } from "../../../errors.js";
import { failed, type Outcome, ok } from "../../finding.js";
import { HOOKS } from "../runtime/program.js";
import { isFunction, type SourceFile, walk } from "./syntax.js";

export interface Transformed {
  code: string;
  sourceMap: string;
  /** How many lines stand above the code that the source map describes. */
  linesAdded: number;
}

export interface TransformOptions {
  /** A classic script of a page runs as it is, with its names global. Anything else becomes a module function. */
  classic?: boolean;
  leftOut?: readonly t.Node[];
  /** Statements to run once more, after the rest of the file. They were set-up for a start, and may not be needed. */
  rescued?: readonly t.Node[];
  /** Top-level statements whose rolls are part of the game. */
  rolling?: readonly t.Node[];
  /** A top-level name to hand to the runtime, exported or not. */
  expose?: string;
}

// esbuild will not put a top-level await into CommonJS, so it goes through in disguise. Each mask keeps its lines.
const AWAIT_MASK = `${HOOKS}Await,`;
const FOR_AWAIT_MASK = `${HOOKS}For`;
const TICK = `${HOOKS}.tick();`;

let esbuild: typeof Esbuild | undefined;

/** Starts esbuild's own process, so that it is ready by the time that it is needed. */
export function startCompiler(): typeof Esbuild {
  if (!esbuild) {
    esbuild = createRequire(import.meta.url)("esbuild") as typeof Esbuild;
    esbuild.transform("").catch(() => {});
  }
  return esbuild;
}

export function hasModuleSyntax({ ast }: SourceFile): boolean {
  return ast.program.body.some(({ type }) => /^(Import|Export)/.test(type));
}

function span(node: t.Node): [number, number] {
  return [node.start ?? 0, node.end ?? 0];
}

/** Edits a source without moving any line, and tells whether it awaits at its top level. */
function prepare(
  { text, ast }: SourceFile,
  { leftOut = [], rescued = [], rolling = [], expose }: TransformOptions,
): [string, boolean] {
  const edited = new MagicString(text);
  const replace = ([start, end]: [number, number], by: string): void => {
    edited.update(start, end, by + text.slice(start, end).replace(/[^\n\u2028\u2029]/g, ""));
  };
  const tick = (body: t.Statement): void => {
    const [start, end] = span(body);
    if (body.type === "BlockStatement") edited.appendLeft(start + 1, TICK);
    else edited.appendLeft(start, `{${TICK}`).prependLeft(end, "}");
  };
  const dropped = new Set(leftOut);
  let functionEnd = 0;
  let awaits = false;
  walk(ast.program, (node) => {
    const [start, end] = span(node);
    if (dropped.has(node)) {
      if (node.type !== "VariableDeclarator") replace([start, end], ";");
      else if (node.init) replace(span(node.init), node.id.type === "Identifier" ? "undefined" : "[]");
      return false;
    }
    const topLevel = start >= functionEnd;
    if (isFunction(node) && topLevel) functionEnd = end;
    if (node.type === "AwaitExpression" && topLevel) {
      replace([start, start + "await".length], `${HOOKS}.same((${AWAIT_MASK}${HOOKS}.same(`);
      edited.prependLeft(end, ")))");
      awaits = true;
    } else if (node.type === "ForOfStatement" && node.await && topLevel) {
      replace([start, text.indexOf("await", start) + "await".length], `${FOR_AWAIT_MASK}${start}: for`);
      awaits = true;
    }
    if (node.type === "CatchClause") tick(node.body);
    // An empty counting loop is a beginner's pause, and must stay cheap.
    const pause = node.type === "ForStatement" && node.test && /^(;|\{\s*\})$/.test(text.slice(...span(node.body)));
    if (/^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type) && !pause) tick((node as t.Loop).body);
    return true;
  });
  for (const [start, end] of rolling.map(span))
    edited.appendLeft(start, `;${HOOKS}.countRolls(true);`).appendLeft(end, `;${HOOKS}.countRolls(false);`);
  if (ast.program.interpreter) replace(span(ast.program.interpreter), "");
  if (expose) {
    const after = ast.program.directives.at(-1)?.end ?? 0;
    edited.appendLeft(after, `;${HOOKS}Expose(() => typeof ${expose} === "undefined" ? undefined : ${expose});`);
  }
  for (const node of rescued) edited.append(`\ntry { ${text.slice(...span(node))} } catch {}`);
  return [edited.toString(), awaits];
}

async function compile(
  file: SourceFile,
  text: string,
  format: Esbuild.Format | undefined,
): Promise<Outcome<Transformed>> {
  try {
    const { code, map } = await startCompiler().transform(text, {
      loader: "ts",
      format,
      target: "node20",
      sourcemap: "external",
      sourcesContent: false,
      legalComments: "none",
      supported: { "dynamic-import": false },
      define: { "import.meta": `${HOOKS}.meta` },
      tsconfigRaw: { compilerOptions: { alwaysStrict: hasModuleSyntax(file) } },
    });
    return ok({ code, sourceMap: map, linesAdded: 0 });
  } catch (error) {
    const [first] = (error as Partial<Esbuild.TransformFailure>).errors ?? [];
    if (!first?.location) throw new GraderFault(`The compiler failed: ${(error as Error).message}`);
    return failed({ message: `${first.text}.`, at: { file: file.path, line: first.location.line } });
  }
}

/** One file as JavaScript. It is compiled alone, so nothing on the disk and no setting of the student's is read. */
export async function transform(file: SourceFile, options: TransformOptions): Promise<Outcome<Transformed>> {
  if (file.doubtful) {
    const untouched = await compile(file, file.text, undefined);
    if (!untouched.ok) return untouched;
  }
  const [text, awaits] = prepare(file, options);
  const compiled = await compile(file, text, options.classic ? undefined : "cjs");
  if (!compiled.ok || options.classic) return compiled;
  const code = compiled.value.code
    .replaceAll(AWAIT_MASK, "await".padEnd(AWAIT_MASK.length))
    .replace(new RegExp(`${FOR_AWAIT_MASK}\\d+:(\\s*)for`, "g"), "$1for await");
  // The inner function lets a program declare its own `module` or `require`.
  const head = `(function (exports, require, module, ${HOOKS}Expose) { ${awaits ? "return (async " : "("}function () {`;
  return ok({ ...compiled.value, code: `${head}\n${code}\n}).call(exports); })`, linesAdded: 1 });
}
