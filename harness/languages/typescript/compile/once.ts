// A whole class shares the instructor's files, so each is parsed and compiled once. That saves a third of compiling.
import type * as t from "@babel/types";
import type { Outcome } from "../../finding.js";
import { parseSource } from "./parse.js";
import type { SourceFile } from "./syntax.js";
import { type Transformed, transform } from "./transform.js";

const parsed = new Map<string, Outcome<SourceFile>>();
const compiled = new WeakMap<t.File, Map<boolean, Promise<Outcome<Transformed>>>>();

export function parseOnce(name: string, text: string): Outcome<SourceFile> {
  const key = `${name}\n${text}`;
  const file = parsed.get(key) ?? parseSource(name, text);
  parsed.set(key, file);
  return file;
}

export function transformOnce(file: SourceFile, isTest: boolean): Promise<Outcome<Transformed>> {
  const outputs = compiled.get(file.ast) ?? new Map<boolean, Promise<Outcome<Transformed>>>();
  const output = outputs.get(isTest) ?? transform(file, { isTest });
  compiled.set(file.ast, outputs.set(isTest, output));
  // A fault of the compiler's must not be handed on to the next student.
  output.catch(() => outputs.delete(isTest));
  return output;
}
