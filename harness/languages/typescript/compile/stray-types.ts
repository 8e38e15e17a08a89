// Finds a type in a file that has to be JavaScript. We could run it, but Node could not.

import type * as t from "@babel/types";
import type { ProblemSpec } from "../../../assignment/problem-schema.js";
import type { Finding } from "../../finding.js";
import { JAVASCRIPT } from "../conventions.js";
import type { SourceFile } from "./syntax.js";
import { placeOf } from "./syntax.js";

function firstTypeIn(value: unknown): t.Node | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if ("type" in value && /^TS/.test(String(value.type))) return value as t.Node;
  for (const inner of Object.values(value)) {
    const found = firstTypeIn(inner);
    if (found) return found;
  }
  return undefined;
}

export function strayTypeIn(file: SourceFile, problem: ProblemSpec): Finding | undefined {
  const mustBeJavaScript = JAVASCRIPT.ownFiles.test(problem.file) && JAVASCRIPT.ownFiles.test(file.path);
  const type = mustBeJavaScript && !file.isJavaScript ? firstTypeIn(file.ast.program) : undefined;
  const message = "This line has a type in it, and JavaScript has none. Take the type out.";
  return type && { message, at: placeOf(file, type), isSyntax: true };
}
