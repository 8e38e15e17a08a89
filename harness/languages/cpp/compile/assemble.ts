// Puts together the texts that the compiler gets: the student's, with what they count on in front and our calls behind.
import { functionOf, isCalledInto, isFunctionProblem, isJudgedByOutput } from "../../../assignment/names.js";
import { functionNamed, type Outline } from "../outline.js";
import type { ParsedFile, Routine } from "../structure/routines.js";
import { FUNCTION } from "../syntax/node.js";
import { declaredBy, variablesOf } from "../syntax/variables.js";
import { Changes } from "./changes.js";
import type { Compilation } from "./compile.js";
import { HEADER_OF } from "./headers.js";
import { Instrumenter, type Site } from "./instrument.js";
import { workLeftToRight } from "./left-to-right.js";
import { keepNamesApart, OWN_PREFIX } from "./own-names.js";
import { fillSizedArrays } from "./sized-arrays.js";
import type { Included } from "./toolchain.js";
import { fillUnwritten } from "./unwritten.js";

/** Headers that only some systems have, and what is read in their place. */
const STAND_INS = new Map([
  ["windows.h", '"stand-ins/for-windows.h"'],
  ["stdafx.h", "<cstdio>"],
  ["pch.h", "<cstdio>"],
]);
/** With the two out of step, cout would go round our recorder. */
export const KEEPS_STREAMS_IN_STEP = "#include <iostream>\n#define sync_with_stdio(...) sync_with_stdio(true)";
/** What native/fair-random.h replaces. */
export const RANDOM_NAMES = ["uniform_int_distribution", "uniform_real_distribution", "random_device"];

export interface Driver {
  text: string;
  /** Whether it has steps in it, and a main of its own. */
  takesSteps: boolean;
}

export interface Recipe {
  isInstrumented: boolean;
  /** Whether the compiler's and the library's own checks are on. */
  isChecked: boolean;
  /** Whether what compilers and linkers do differently is made the same. */
  isEvened: boolean;
  /** Our code that calls into the program. It goes after the first file. */
  driver?: Driver;
  /** Whether a function that is declared and never defined gets a body, which fails the case. */
  fillsUnwritten?: boolean;
  /** Whether the compiler goes on past its first error. */
  listsErrors?: boolean;
  /** Whether the standard headers that it forgot are put in. */
  addsHeaders: boolean;
}

/** The compiler knows a file only by its number, so that no name of a student's reaches a command line. */
function nameOf(file: ParsedFile | undefined, { files }: Outline): string {
  return `${files.indexOf(file as ParsedFile)}${file?.isUnit ? ".cpp" : ".h"}`;
}

/** The names in a file that nothing in the program declares. */
function foreignNames({ root }: ParsedFile, { files, routines }: Outline): Set<string> {
  const variables = files.flatMap((file) => file.root.all().flatMap(variablesOf));
  const own = new Set([...routines, ...variables].map(({ name }) => name));
  const names = root.all().filter(({ type }) => /^(type_|namespace_)?identifier$/.test(type));
  return new Set(names.map(({ text }) => text).filter((name) => !own.has(name)));
}

/** Whether it is functions alone, as they are pasted into a web form. */
function isFragment(outline: Outline): boolean {
  const { problem, entry } = outline;
  if (problem.kind === "script") return isJudgedByOutput(problem) || entry.includes.length === 0;
  return isFunctionProblem(problem) && (!functionNamed(outline, "main") || entry.includes.length === 0);
}

function lentFunctions(outline: Outline, names: ReadonlySet<string>): Routine[] {
  return outline.handedOut.filter(({ name }) => names.has(name));
}

function preludeOf(file: ParsedFile, outline: Outline, { addsHeaders }: Recipe): string[] {
  const isBare = file === outline.entry && isFragment(outline);
  const names = foreignNames(file, outline);
  const lent = file === outline.entry ? lentFunctions(outline, names) : [];
  const wanted = [...(isBare || addsHeaders ? names : []), ...lent.flatMap(({ node }) => node.text.split(/\W+/))];
  const headers = new Set([...(isBare ? ["iostream"] : []), ...wanted.flatMap((name) => HEADER_OF.get(name) ?? [])]);
  const lacksNamespace =
    isBare && (isJudgedByOutput(outline.problem) || !/\bstd::/.test(file.text.replace(/\/\/.*/g, "")));
  const usesRandom = RANDOM_NAMES.some((name) => names.has(name));
  return [
    ...[...headers].map((header) => `#include <${header}>`),
    usesRandom ? '#include "fair-random.h"' : "",
    file.text.includes("sync_with_stdio") ? KEEPS_STREAMS_IN_STEP : "",
    lacksNamespace ? "using namespace std;" : "",
    ...lent.map(({ holder }) => holder.text),
  ];
}

/** Some compilers take `void main()`, or `main()` with no type, and others do not. */
function mendMain({ node, body }: Routine, changes: Changes): void {
  const type = node.child("type");
  if (!type) changes.wrap(node, "int ");
  if (type?.text !== "void") return;
  changes.replace(type, "int");
  for (const inner of body.all((other) => !FUNCTION.test(other.type)))
    if (inner.type === "return_statement" && inner.children.length === 0) changes.replace(inner, "return 0;");
}

function bodyOf(
  file: ParsedFile,
  outline: Outline,
  { isEvened, driver, fillsUnwritten }: Recipe,
  instrumenter?: Instrumenter,
): string {
  const changes = new Changes(file.text);
  for (const include of file.includes) {
    const target = outline.files.find(({ path }) => path === include.target);
    const replacement = target ? `"${nameOf(target, outline)}"` : STAND_INS.get(include.name.toLowerCase());
    if (replacement) changes.replace(include, replacement);
  }
  for (const main of outline.routines.filter((own) => own.name === "main" && !own.isMember && own.file === file)) {
    mendMain(main, changes);
    // A student may try a class out in a main of their own. The driver's is the one that runs.
    const name = declaredBy(main.node.child("declarator"))?.nameNode;
    const givesWay = driver?.takesSteps || main !== functionNamed(outline, "main");
    if (name && givesWay) changes.replace(name, `${OWN_PREFIX}main${outline.files.indexOf(file)}`);
  }
  if (fillsUnwritten) fillUnwritten(file, outline, changes);
  if (!file.given) instrumenter?.instrument(file, changes);
  fillSizedArrays(file, outline, changes);
  if (isEvened) {
    keepNamesApart(file, outline, changes);
    workLeftToRight(file, outline, changes);
  }
  return changes.text;
}

function endingOf(outline: Outline, { driver }: Recipe): string[] {
  const { problem } = outline;
  if (!isCalledInto(problem)) return [];
  const definitions = outline.files.flatMap(({ root }) =>
    root.all().filter(({ type }) => /^preproc_(function_)?def$/.test(type)),
  );
  const macros = definitions
    .flatMap((node) => node.child("name")?.text ?? [])
    .filter((name) => name !== functionOf(problem) && !(driver?.takesSteps && /^[A-Z][A-Z\d_]*$/.test(name)));
  const parts = [functionNamed(outline, "main") || driver?.takesSteps ? "" : "signed main() {}", driver?.text ?? ""];
  // A last line that ends in a backslash takes the next one in.
  return ["", "", '#line 1 "ending"', ...macros.map((name) => `#undef ${name}`), ...parts.filter(Boolean)];
}

export function includedBy(outline: Outline): Included {
  const units = outline.files.filter(({ isUnit }) => isUnit);
  const has = (file: ParsedFile, header: string): boolean => file.includes.some(({ name }) => name === header);
  const hasEverything = (file: ParsedFile): boolean => has(file, "bits/stdc++.h");
  const hasIostream = (file: ParsedFile): boolean =>
    has(file, "iostream") || hasEverything(file) || (file === outline.entry && isFragment(outline));
  if (units.every(hasEverything)) return "everything";
  return units.every(hasIostream) ? "iostream" : "none";
}

export function assemble(outline: Outline, recipe: Recipe): Compilation & { sites: Site[] } {
  const instrumenter = recipe.isInstrumented ? new Instrumenter(outline) : undefined;
  const texts = new Map<string, string>();
  for (const file of outline.files) {
    const name = nameOf(file, outline);
    const prelude = ['#line 1 "prelude"', ...preludeOf(file, outline, recipe), `#line 1 "${name}"`];
    const ending = file === outline.entry ? endingOf(outline, recipe) : [];
    texts.set(name, `${[...prelude, bodyOf(file, outline, recipe, instrumenter), ...ending].join("\n")}\n`);
  }
  return {
    texts,
    included: includedBy(outline),
    isChecked: recipe.isChecked,
    listsErrors: recipe.listsErrors,
    sites: instrumenter?.sites ?? [],
  };
}
