// To call one function of a program, the statements that start the whole program are left out.

import type * as t from "@babel/types";
import type { ProblemSpec } from "../../../assignment/manifest-schema.js";
import { parametersOf } from "../../../assignment/names.js";
import type { CallGraph, Routine } from "../structure/call-graph.js";
import type { LinkedFile } from "./sources.js";
import { childrenOf, dottedName, isCall, isMember, lastName } from "./syntax.js";

const LISTENS = /^(on|once|addListener|prependListener|addEventListener)$/;
const PREPARES = /^(setEncoding|resume|setRawMode|setPrompt|setMaxListeners|setDefaultOptions)$/;
export const CLEANS_UP = /^(close|exit|pause|destroy|end|off|removeListener|removeAllListeners|closeSync)$/;
const READS = /^(question|keyIn\w*|readSync|prompt)$/;
const DECLARES = /^(Import|Export|Function|Class|TS|Empty)/;

interface Effects {
  starts: boolean;
  setsUp: boolean;
  cleansUp: boolean;
  reads: boolean;
}

const NO_EFFECTS: Effects = { starts: false, setsUp: false, cleansUp: false, reads: false };

type Call = t.CallExpression | t.OptionalCallExpression;

function isListening({ callee }: Call): boolean {
  return isMember(callee) && LISTENS.test(lastName(callee) ?? "");
}

/** What one call does by itself, going by its name. */
function effectsOfCall(call: Call, graph: CallGraph, starters: ReadonlySet<string>): Effects {
  if (isListening(call)) {
    // A program that waits for the end of its input, and then runs, is starting itself.
    const [event] = call.arguments;
    const isAtEnd = event?.type === "StringLiteral" && /^(end|close)$/.test(event.value);
    const handlers = isAtEnd ? call.arguments.flatMap((argument) => graph.meant(argument)) : [];
    return {
      ...NO_EFFECTS,
      setsUp: true,
      starts: handlers.some((handler) => leadsToStarter(handler, graph, starters)),
    };
  }
  const name = lastName(call.callee) ?? "";
  const isOwnFunction = graph.meant(call.callee).length > 0;
  return {
    starts: starters.has(name) && !isOwnFunction,
    setsUp: PREPARES.test(name),
    reads: READS.test(name),
    cleansUp: CLEANS_UP.test(name) && !isOwnFunction,
  };
}

/** The calls that running a piece of top-level code makes, and the functions that it enters, directly or not. */
function whatRuns(root: t.Node, graph: CallGraph): { calls: Call[]; entered: Set<Routine> } {
  const calls: Call[] = [];
  const entered = new Set<Routine>();
  // A function runs only if it is named, or written, inside a call.
  const pending: [node: t.Node, inCall: boolean][] = [[root, false]];
  const enter = (routine: Routine): void => {
    if (!entered.has(routine)) pending.push([routine.node.body, false]);
    entered.add(routine);
  };
  for (const [node, inCall] of pending) {
    if (isCall(node) && /^Object\./.test(dottedName(node.callee) ?? "")) continue;
    if (isCall(node)) calls.push(node);
    // A listener does not run yet.
    if (isCall(node) && isListening(node)) {
      pending.push([node.callee, inCall]);
      continue;
    }
    if (inCall) graph.meant(node).forEach(enter);
    const isInsideCall = inCall || isCall(node) || node.type === "NewExpression";
    for (const child of graph.routineAt(node) ? [] : childrenOf(node)) pending.push([child, isInsideCall]);
  }
  return { calls, entered };
}

/** What running a piece of top-level code leads to. */
function effectsOf(root: t.Node, graph: CallGraph, starters: ReadonlySet<string>): Effects {
  const { calls, entered } = whatRuns(root, graph);
  const effects = calls.map((call) => effectsOfCall(call, graph, starters));
  const any = (effect: keyof Effects): boolean => effects.some((own) => own[effect]);
  const entersStarter = [...entered].some((routine) => isStarter(routine, starters));
  return {
    starts: entersStarter || any("starts"),
    setsUp: any("setsUp"),
    cleansUp: any("cleansUp"),
    reads: any("reads"),
  };
}

/** Whether running some code leads to a `for await`, or to the `next` of an iterator. */
function awaitsLines(root: t.Node, graph: CallGraph): boolean {
  const { calls, entered } = whatRuns(root, graph);
  const nodes = [...graph.nodesIn(root), ...[...entered].flatMap((routine) => graph.body(routine))];
  return (
    nodes.some((node) => node.type === "ForOfStatement" && node.await) ||
    calls.some(({ callee }) => isMember(callee) && lastName(callee) === "next")
  );
}

function isStarter({ name, method }: Routine, starters: ReadonlySet<string>): boolean {
  return !method && starters.has(name ?? "");
}

function leadsToStarter(routine: Routine, graph: CallGraph, starters: ReadonlySet<string>): boolean {
  return [...graph.reach(routine)].some((reached) => isStarter(reached, starters));
}

function assignsFunctionOrExport(statement: t.Node, graph: CallGraph): boolean {
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "AssignmentExpression") return false;
  const { left, right } = statement.expression;
  return graph.routineAt(right) !== undefined || /^(module|exports)\b/.test(dottedName(left) ?? "");
}

/**
 * The statements on the way to the start that set up the file's own variables, such as `rl = createInterface(…)` at
 * the top of `main`. Only those that need no local variable and no input can run by themselves.
 */
function setUpBefore(start: t.Node, graph: CallGraph, starters: ReadonlySet<string>): t.Node[] {
  const rescued: t.Node[] = [];
  for (const node of graph.nodesIn(start)) {
    if (node.type !== "BlockStatement" && node !== start) continue;
    const statements = node.type === "BlockStatement" ? node.body : [node];
    const index = statements.findIndex((statement) => effectsOf(statement, graph, starters).starts);
    for (const statement of statements.slice(0, Math.max(0, index))) {
      const { reads, cleansUp } = effectsOf(statement, graph, starters);
      const inside = (inner: t.Node): boolean =>
        (inner.start ?? 0) >= (statement.start ?? 0) && (inner.end ?? 0) <= (statement.end ?? 0);
      const needsLocals = graph
        .nodesIn(statement)
        .some(
          (inner) =>
            inner.type === "AwaitExpression" ||
            (graph.binding(inner)?.owner && !inside(graph.binding(inner)?.owner?.node ?? start)),
        );
      if (statement.type === "ExpressionStatement" && !reads && !cleansUp && !needsLocals) rescued.push(statement);
    }
  }
  const main = graph
    .nodesIn(start)
    .flatMap((node) => graph.meant(node))
    .find(({ name }) => name === "main");
  return main?.file.ast.program.body.includes(start as t.Statement)
    ? [...rescued, ...setUpBefore(main.node.body, graph, starters)]
    : rescued;
}

export interface Trimming {
  /** Statements to leave out, and declarations whose value is to be. */
  leftOut: t.Node[];
  /** Set-up from inside what is left out, to be run by itself. */
  rescued: t.Node[];
  /** Statements after the start that read the input, and hand it to the program. They wait until it needs them. */
  readers: t.Node[];
  /** The first statement that starts a program, if any does. */
  start?: t.Node;
}

/** Goes down a file's statements, and decides which to leave out. */
class Trimmer implements Trimming {
  readonly leftOut: t.Node[] = [];
  readonly rescued: t.Node[] = [];
  readonly readers: t.Node[] = [];
  start: t.Node | undefined;
  /** The initial values that have been left out. */
  readonly #emptied = new Set<t.Node>();

  /** `asksForArguments`: what the file reads before it calls the function is only its way of getting the arguments. */
  constructor(
    private readonly graph: CallGraph,
    private readonly starters: ReadonlySet<string>,
    private readonly asksForArguments: boolean,
  ) {}

  variable(declarator: t.VariableDeclarator): void {
    const { graph } = this;
    const { init } = declarator;
    if (!init || graph.routineAt(init)) return;
    const isEmptied = (node: t.Node): boolean => this.#emptied.has(graph.binding(node)?.value ?? node);
    const usesEmptied = this.#emptied.size > 0 && graph.nodesIn(init).some(isEmptied);
    const { starts, reads } = effectsOf(init, graph, this.starters);
    if (!usesEmptied && !starts && !(reads && this.asksForArguments)) return;
    if (starts) this.start ??= declarator;
    this.#emptied.add(init);
    this.leftOut.push(declarator);
  }

  /** `inner` is the statement without any `export` before it. */
  statement(statement: t.Node, inner: t.Node): void {
    const { graph, starters } = this;
    const { starts, setsUp, cleansUp, reads } = effectsOf(inner, graph, starters);
    const stays = setsUp || assignsFunctionOrExport(inner, graph) || inner !== statement;
    const dropsAnswer = inner.type === "ExpressionStatement" && inner.expression.type !== "AssignmentExpression";
    const triesHelper = reads && (this.asksForArguments || dropsAnswer);
    const isPartOfRun = this.start !== undefined || cleansUp || triesHelper;
    const isReader = this.start !== undefined && !starts && !stays && (reads || awaitsLines(inner, graph));
    if (isReader) this.readers.push(statement);
    else if (starts || (isPartOfRun && !stays)) this.leftOut.push(statement);
    if (starts && !this.start) this.rescued.push(...setUpBefore(statement, graph, starters));
    if (starts) this.start ??= statement;
  }
}

/** `starters` names the functions under test and `main`. Set-up such as `rl.on(…)` stays, wherever it stands. */
export function trimTopLevel(
  file: LinkedFile,
  graph: CallGraph,
  starters: ReadonlySet<string>,
  problem: ProblemSpec,
): Trimming {
  const trimmer = new Trimmer(graph, starters, problem.promptOrder && parametersOf(problem).length > 0);
  for (const statement of file.ast.program.body) {
    const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
    const inner = (isExport && statement.declaration) || statement;
    if (inner.type === "VariableDeclaration") for (const declarator of inner.declarations) trimmer.variable(declarator);
    else if (!DECLARES.test(inner.type) || inner.type.endsWith("Expression")) trimmer.statement(statement, inner);
  }
  const { leftOut, rescued, readers, start } = trimmer;
  return { leftOut, rescued, readers, start };
}
