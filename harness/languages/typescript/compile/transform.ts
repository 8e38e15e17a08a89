// Turns one file into plain JavaScript, with the hooks that the runtime needs.
import { createRequire } from "node:module";
import type * as t from "@babel/types";
import type * as Esbuild from "esbuild";
import MagicString from "magic-string";
import { GraderFault } from "../../../errors.js";
import type { Allowance } from "../../allowance.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { HOOKS, TEST_GLOBALS } from "../runtime/program.js";
import { syntaxFinding } from "./parse.js";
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
  /** Top-level statements to be run only when the program has been called, and is waiting for input. */
  readers?: readonly t.Node[];
  /** Top-level statements whose rolls are part of the game. */
  rolling?: readonly t.Node[];
  /** An expression to hand to the runtime. It can use the top-level names, exported or not. */
  expose?: string;
  /** A file of tests has `describe`, `expect` and the rest without importing them. */
  isTest?: boolean;
  /** Code to put round a node, and inside it, for a trial. */
  additions?: ReadonlyMap<t.Node, Addition>;
}

export interface Addition {
  before: string;
  after: string;
  inside: [offset: number, code: string][];
}

// esbuild will not put a top-level await into CommonJS, so it goes through in disguise. Each mask keeps its lines.
const AWAIT_MASK = `${HOOKS}Await,`;
const FOR_AWAIT_MASK = `${HOOKS}For`;
/** Counts a turn of a loop. Most turns make no call, since one into our realm costs ten times what a small loop does. */
export const TICK = `--${HOOKS}.fuel<0&&${HOOKS}.tick();`;
/** The hooks again, as a constant of the file. A trial uses them at every step, and the globals of a page are slow. */
export const TRIAL = `${HOOKS}Trial`;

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

/** Edits a source without moving any line. */
class Editor {
  readonly edited: MagicString;

  constructor(private readonly text: string) {
    this.edited = new MagicString(text);
  }

  replace([start, end]: [number, number], by: string): void {
    const lineBreaks = this.text.slice(start, end).replace(/[^\n\u2028\u2029]/g, "");
    this.edited.update(start, end, by + lineBreaks);
  }

  /** A variable stays, and loses only its initial value. */
  leaveOut(node: t.Node): void {
    if (node.type !== "VariableDeclarator") this.replace(span(node), ";");
    else if (node.init) this.replace(span(node.init), node.id.type === "Identifier" ? "undefined" : "[]");
  }

  /** A node must come before its children, so that what is added to it goes round what is added to them. */
  add(node: t.Node, { before, after, inside }: Addition): void {
    const [start, end] = span(node);
    this.edited.appendLeft(start, before).prependLeft(end, after);
    for (const [offset, code] of inside) this.edited.appendLeft(offset, code);
  }

  /** Disguises a node if it awaits, and tells whether it does. */
  maskAwait(node: t.Node): boolean {
    const [start, end] = span(node);
    if (node.type === "AwaitExpression") {
      this.replace([start, start + "await".length], `${HOOKS}.same((${AWAIT_MASK}${HOOKS}.same(`);
      this.edited.prependLeft(end, ")))");
      return true;
    }
    if (node.type !== "ForOfStatement" || !node.await) return false;
    this.replace([start, this.text.indexOf("await", start) + "await".length], `${FOR_AWAIT_MASK}${start}: for`);
    return true;
  }

  /** Lets the runtime count each turn of a loop, and see each `catch`. */
  addTick(node: t.Node, countsPauses: boolean): void {
    if (!/^((While|DoWhile|For|ForIn|ForOf)Statement|CatchClause)$/.test(node.type)) return;
    const { body } = node as t.Loop | t.CatchClause;
    const [start, end] = span(body);
    // An empty counting loop is a beginner's pause, and must stay cheap.
    const isPause = node.type === "ForStatement" && node.test && /^(;|\{\s*\})$/.test(this.text.slice(start, end));
    if (isPause && !countsPauses) return;
    if (body.type === "BlockStatement") this.edited.appendLeft(start + 1, TICK);
    else this.edited.appendLeft(start, `{${TICK}`).prependLeft(end, "}");
  }
}

/** The source with our hooks in it, and whether it awaits at its top level. */
function prepare({ text, ast }: SourceFile, options: TransformOptions): [string, boolean] {
  const { leftOut = [], rescued = [], readers = [], rolling = [], expose, additions } = options;
  const editor = new Editor(text);
  const { edited } = editor;
  const afterDirectives = ast.program.directives.at(-1)?.end ?? 0;
  if (additions) edited.appendLeft(afterDirectives, `;const ${TRIAL} = ${HOOKS};`);
  for (const [start, end] of rolling.map(span))
    edited.appendLeft(start, `;${HOOKS}.countRolls(true);`).appendLeft(end, `;${HOOKS}.countRolls(false);`);
  const dropped = new Set(leftOut);
  let functionEnd = 0;
  let awaits = false;
  walk(ast.program, (node) => {
    if (dropped.has(node)) {
      editor.leaveOut(node);
      return false;
    }
    const [start, end] = span(node);
    const addition = additions?.get(node);
    if (addition) editor.add(node, addition);
    if (readers.includes(node)) {
      editor.add(node, { before: `;${HOOKS}.readers.push(async () => {`, after: "});", inside: [] });
      functionEnd = end;
    }
    const isTopLevel = start >= functionEnd;
    if (isTopLevel && isFunction(node)) functionEnd = end;
    if (isTopLevel && editor.maskAwait(node)) awaits = true;
    editor.addTick(node, additions !== undefined);
    return true;
  });
  if (ast.program.interpreter) editor.replace(span(ast.program.interpreter), "");
  if (expose) {
    edited.appendLeft(afterDirectives, `;${HOOKS}Expose(() => (${expose}));`);
  }
  for (const node of rescued) edited.append(`\ntry { ${text.slice(...span(node))} } catch {}`);
  return [edited.toString(), awaits];
}

function loaderOf({ path, isJavaScript }: SourceFile): Esbuild.Loader {
  const language = isJavaScript ? "js" : "ts";
  return /x$/i.test(path) ? `${language}x` : language;
}

async function compile(
  file: SourceFile,
  text: string,
  format: Esbuild.Format | undefined,
): Promise<Outcome<Transformed>> {
  try {
    const { code, map } = await startCompiler().transform(text, {
      loader: loaderOf(file),
      format,
      target: "node20",
      sourcemap: "external",
      sourcefile: file.path,
      sourcesContent: false,
      legalComments: "none",
      supported: { "dynamic-import": false },
      define: { "import.meta": `${HOOKS}.meta` },
      tsconfigRaw: { compilerOptions: { alwaysStrict: hasModuleSyntax(file) || /\.mjs$/i.test(file.path) } },
    });
    return ok({ code, sourceMap: map, linesAdded: 0 });
  } catch (error) {
    const [first] = (error as Partial<Esbuild.TransformFailure>).errors ?? [];
    if (!first?.location) throw new GraderFault(`The compiler failed: ${(error as Error).message}`);
    const { line, column } = first.location;
    return failed({ message: `${first.text}.`, at: { file: file.path, line, column: column + 1 } });
  }
}

/** The parser gets past some errors, and objects to some things that are fine. The compiler has the last word. */
export async function errorPassedOver(file: SourceFile, allowance: Allowance): Promise<Finding | undefined> {
  const compiled = file.doubtful ? await compile(file, file.text, undefined) : undefined;
  if (!compiled || compiled.ok) return undefined;
  const { message, at } = compiled.finding;
  const lines = file.text.split("\n", at?.line);
  // esbuild counts columns in bytes.
  const lineStart = Buffer.from(lines.pop() ?? "").subarray(0, (at?.column ?? 1) - 1);
  const index = [...lines, lineStart.toString()].join("\n").length;
  return syntaxFinding(file.path, file.text, { message: message.slice(0, -1), index }, allowance);
}

/**
 * One file as JavaScript. It is compiled alone, so nothing on the disk and no setting of the student's is read. A bundler
 * would follow imports to the disk, and would change what a mistaken program does.
 */
export async function transform(file: SourceFile, options: TransformOptions): Promise<Outcome<Transformed>> {
  const [text, awaits] = prepare(file, options);
  const compiled = await compile(file, text, options.classic ? undefined : "cjs");
  if (!compiled.ok || options.classic) return compiled;
  const code = compiled.value.code
    .replaceAll(AWAIT_MASK, "await".padEnd(AWAIT_MASK.length))
    .replace(new RegExp(`${FOR_AWAIT_MASK}\\d+:(\\s*)for`, "g"), "$1for await");
  // The inner function lets a program declare its own `module` or `require`.
  const testGlobals = options.isTest ? `, { ${TEST_GLOBALS.join()} }` : "";
  const head = `(function (exports, require, module, ${HOOKS}Expose${testGlobals}) { ${awaits ? "return (async " : "("}function () {`;
  return ok({ ...compiled.value, code: `${head}\n${code}\n}).call(exports); })`, linesAdded: 1 });
}
