// Answers the questions of SourceFacts from the syntax tree and the call graph.
import type { Allowance } from "../../allowance.js";
import { tooTangled } from "../../allowance.js";
import { ok } from "../../finding.js";
import type { FileFacts, FunctionFacts, PageFacts, Parameter, SourceFacts } from "../../source-facts.js";
import { functionNamed, type Outline, ownFiles, ownRoutines } from "../outline.js";
import { commentsOf } from "../syntax/comments.js";
import { type Node, placeOf } from "../syntax/node.js";
import { declaredBy, variablesOf } from "../syntax/variables.js";
import { hasEffect, isPrinter, onlyCalls, returnsValue } from "./behaviour.js";
import { CallGraph } from "./call-graph.js";
import { ownRandomness } from "./randomness.js";
import { type ParsedFile, prototypesOf, type Routine } from "./routines.js";
import { usesOf } from "./uses.js";

const PREAMBLE = /^(preproc_(include|call)|using_declaration)$/;
const NO_PAGE: PageFacts = { hasRollFunction: () => false, hasDisplayFunction: () => false, keepsTotals: () => false };

/** A function's definition, or one of its prototypes. */
interface Mention {
  file: ParsedFile;
  node: Node;
}

function parameterOf(parameter: Node): Parameter {
  const declared = declaredBy(parameter.child("declarator"));
  const type = parameter.child("type");
  // An alias or a reference may well mean the right type, so only a plain keyword is held against the manifest.
  const isPlain = type?.type === "primitive_type" && !declared?.wrappers.length;
  return { names: declared ? [declared.name] : [], plainType: isPlain ? type.text : undefined };
}

/** How much is written in the comments that stand straight above a node, on lines of their own. */
function lengthOfCommentsAbove({ file: { text, comments }, node }: Mention): number {
  let top = node.start;
  for (const { start, end } of comments.filter((comment) => comment.end <= node.start).reverse()) {
    if (text.slice(end, top).trim() || text.slice(text.lastIndexOf("\n", start) + 1, start).trim()) break;
    top = start;
  }
  return node.start - top;
}

function constantsAbove({ node }: Mention): number[] {
  const above = node.parent?.children.filter(({ end }) => end <= node.start) ?? [];
  const isConstant = (other: Node): boolean =>
    /^(preproc_def|enum_specifier|type_definition)$/.test(other.type) || variablesOf(other).length > 0;
  const constants = above.slice(above.findLastIndex((other) => !isConstant(other)) + 1);
  return constants.map(({ start }) => start).reverse();
}

/** Makes the facts of each file and each function once. */
class Describer {
  readonly #files = new Map<ParsedFile, FileFacts>();
  readonly #functions = new Map<Routine, FunctionFacts>();
  readonly #routines = new Map<FunctionFacts, Routine>();

  constructor(
    private readonly outline: Outline,
    private readonly graph: CallGraph,
  ) {}

  file(file: ParsedFile): FileFacts {
    const { path, text, root } = file;
    const facts = this.#files.get(file) ?? {
      path,
      text,
      comments: commentsOf(text, file),
      codeStart: root.children.find(({ type }) => !PREAMBLE.test(type))?.start ?? text.length,
      functionBodies: this.graph.routines.filter((routine) => routine.file === file).map(({ body }) => body),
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

  /** A function may be described above its prototype instead. The first one of a file may have the header above it. */
  #describedAt({ name, file, holder }: Routine): Mention {
    const definition = { file, node: holder };
    const prototypes = ownFiles(this.outline).flatMap((own) =>
      prototypesOf(name, own).map((node) => ({ file: own, node })),
    );
    const isBetter = (other: Mention): boolean => {
      const isFirst = other.node.start === this.file(other.file).codeStart;
      const own = lengthOfCommentsAbove(definition);
      return lengthOfCommentsAbove(other) > own && !(isFirst && own > 0);
    };
    return prototypes.find(isBetter) ?? definition;
  }

  #describe(routine: Routine): FunctionFacts {
    const { graph } = this;
    const mention = this.#describedAt(routine);
    const { start, end } = mention.file === routine.file ? routine.node : mention.node;
    const outer = routine.node.type === "lambda_expression" ? graph.home(routine.node) : undefined;
    const routineOf = (facts: FunctionFacts): Routine => this.#routines.get(facts) as Routine;
    const printsItself = (some: Routine): boolean => graph.code(some).some(isPrinter);
    return {
      start,
      end,
      name: routine.name,
      file: this.file(mention.file),
      declaredAt: mention.node.start,
      place: placeOf(routine.file, routine.holder),
      outer: outer && this.function(outer),
      parameters: routine.parameters.map(parameterOf),
      constantsAbove: () => constantsAbove(mention),
      printsItself: () => printsItself(routine),
      prints: () => [routine, ...graph.reach(routine)].some(printsItself),
      returnsValue: () => returnsValue(routine),
      doesSomething: () => returnsValue(routine) || graph.code(routine).some(hasEffect),
      reaches: (other) => graph.mayRun(routine).has(routineOf(other)),
      timesCalling: (other) => graph.timesCalling(routine, routineOf(other)),
      onlyCalls: (name) => onlyCalls(routine, name),
    };
  }
}

/** Undefined when the code is too tangled to be read. */
export function factsOf(outline: Outline, allowance: Allowance): SourceFacts | undefined {
  const graph = new CallGraph(outline.routines);
  const describer = new Describer(outline, graph);
  const functions = allowance.run(() => ownRoutines(outline).map((routine) => describer.function(routine)));
  if (!functions) return undefined;
  const numbers = (): Node[] =>
    ownFiles(outline).flatMap(({ root }) => root.all().filter(({ type }) => type === "number_literal"));
  return {
    problem: outline.problem,
    entry: describer.file(outline.entry),
    files: ownFiles(outline).map((file) => describer.file(file)),
    paths: outline.files.map(({ path }) => path),
    functions,
    page: NO_PAGE,
    functionNamed: (name) => {
      const routine = functionNamed(outline, name);
      return routine && describer.function(routine);
    },
    ownRandomness: () => ownRandomness(outline, graph),
    usesOf: (what) => usesOf(what, outline, graph),
    wholeNumbers: () =>
      numbers()
        .map(({ text }) => Number(text))
        .filter(Number.isInteger),
    withinLimit: (work) => allowance.run(() => ok(work())) ?? tooTangled(outline.entry),
  };
}
