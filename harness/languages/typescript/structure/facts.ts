// Answers the questions of SourceFacts from the syntax tree and the call graph.
import type * as t from "@babel/types";
import { tooTangled } from "../../allowance.js";
import { ok } from "../../finding.js";
import type { FileFacts, FunctionFacts, Parameter, SourceFacts, Span } from "../../source-facts.js";
import { type Outline, ownFiles, ownFunctions, ownNodes } from "../compile/outline.js";
import type { LinkedFile } from "../compile/sources.js";
import { isFunction, placeOf, walk } from "../compile/syntax.js";
import { pageFactsOf } from "../page/structure.js";
import { doesSomething, prints, printsItself, returnsValue } from "./behaviour.js";
import type { CallGraph, Routine } from "./call-graph.js";
import { callsTo, onlyCalls } from "./calls.js";
import { commentsOf } from "./comments.js";
import { ownRandomness } from "./generators.js";
import { usesOf } from "./uses.js";

function spanOf({ start, end }: t.Node): Span {
  return { start: start ?? 0, end: end ?? 0 };
}

function typeWritten(parameter: t.Node, { file }: Routine): string | undefined {
  const node = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
  const type =
    "typeAnnotation" in node && node.typeAnnotation?.type === "TSTypeAnnotation"
      ? node.typeAnnotation.typeAnnotation
      : undefined;
  // An alias or a union may well mean the right type, so only a plain keyword is held against the manifest.
  return type?.type.endsWith("Keyword") ? file.text.slice(type.start ?? 0, type.end ?? 0) : undefined;
}

function parameterOf(parameter: t.Node, routine: Routine): Parameter {
  const names: string[] = [];
  walk(parameter, (node) => {
    if (node.type === "Identifier") names.push(node.name);
  });
  return { names, plainType: typeWritten(parameter, routine) };
}

function isConstant(statement: t.Node): boolean {
  const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (inner?.type === "VariableDeclaration") return inner.declarations.every(({ init }) => !isFunction(init));
  return /^TS(TypeAlias|Enum)Declaration$/.test(inner?.type ?? "");
}

function constantsAbove({ file, holder }: Routine): number[] {
  const { body } = file.ast.program;
  const above = body.slice(0, Math.max(0, body.indexOf(holder as t.Statement)));
  const constants = above.slice(above.findLastIndex((statement) => !isConstant(statement)) + 1);
  return constants.map((statement) => spanOf(statement).start).reverse();
}

/** Makes the facts of each file and each function once. */
class Describer {
  readonly #files = new Map<LinkedFile, FileFacts>();
  readonly #functions = new Map<Routine, FunctionFacts>();
  readonly #routines = new Map<FunctionFacts, Routine>();
  readonly #reached = new Map<Routine, Set<Routine>>();

  constructor(private readonly graph: CallGraph) {}

  file(file: LinkedFile): FileFacts {
    const { path, text, ast } = file;
    const facts = this.#files.get(file) ?? {
      path,
      text,
      comments: commentsOf(file),
      codeStart: ast.program.body.find(({ type }) => !/^(TS)?Import/.test(type))?.start ?? text.length,
      functionBodies: this.graph.routines
        .filter((routine) => routine.file === file)
        .map(({ node }) => spanOf(node.body)),
    };
    this.#files.set(file, facts);
    return facts;
  }

  function(routine: Routine): FunctionFacts {
    const facts = this.#functions.get(routine) ?? this.#describe(routine);
    this.#functions.set(routine, facts);
    this.#routines.set(facts, routine);
    return facts;
  }

  #describe(routine: Routine): FunctionFacts {
    const { graph } = this;
    const { name = "", node, file, holder, outer } = routine;
    const routineOf = (facts: FunctionFacts): Routine => this.#routines.get(facts) as Routine;
    return {
      ...spanOf(node),
      name,
      file: this.file(file),
      declaredAt: spanOf(holder).start,
      place: placeOf(file, holder),
      outer: outer && this.function(outer),
      parameters: node.params.map((parameter) => parameterOf(parameter, routine)),
      constantsAbove: () => constantsAbove(routine),
      printsItself: () => printsItself(routine, graph),
      prints: () => prints(routine, graph),
      returnsValue: () => returnsValue(routine, graph),
      doesSomething: () => doesSomething(routine, graph),
      reaches: (other) => this.#reach(routine).has(routineOf(other)),
      timesCalling: (other) => callsTo(routineOf(other), node.body, graph, [routine]),
      onlyCalls: (callee) => onlyCalls(routine, callee),
    };
  }

  #reach(routine: Routine): Set<Routine> {
    const reached = this.#reached.get(routine) ?? this.graph.reach(routine);
    this.#reached.set(routine, reached);
    return reached;
  }
}

export function factsOf(outline: Outline): SourceFacts {
  const { problem, entry, graph, allowance } = outline;
  const describer = new Describer(graph);
  // Once one question has run out of time, the others are not tried.
  let isTangled = false;
  return {
    problem,
    syntaxError: outline.syntaxError,
    entry: describer.file(entry),
    files: ownFiles(outline).map((file) => describer.file(file)),
    paths: graph.files.map(({ path }) => path),
    functions: ownFunctions(outline).map((routine) => describer.function(routine)),
    page: pageFactsOf(outline),
    functionNamed: (name) => {
      const routine = graph.named(entry, name);
      return routine && describer.function(routine);
    },
    ownRandomness: () => ownRandomness(graph),
    usesOf: (what) => usesOf(what, outline),
    wholeNumbers: () =>
      ownNodes(graph).flatMap(([, node]) =>
        node.type === "NumericLiteral" && Number.isInteger(node.value) ? node.value : [],
      ),
    withinLimit: (work) => {
      const done = isTangled ? undefined : allowance.run(() => ok(work()));
      isTangled = done === undefined;
      return done ?? tooTangled(entry);
    },
  };
}
