// To call one function of a program, the statements that start the whole program are left out.

import type * as t from "@babel/types";
import type { ProblemSpec } from "../../../assignment/manifest-schema.js";
import { parametersOf } from "../../../assignment/names.js";
import type { CallGraph, Routine } from "../structure/call-graph.js";
import type { LinkedFile } from "./sources.js";
import { childrenOf, dottedName, isCall, isMember, lastName } from "./syntax.js";

const LISTENS = /^(on|once|addListener|prependListener|addEventListener)$/;
const PREPARES = /^(setEncoding|resume|setRawMode|setPrompt|setMaxListeners|setDefaultOptions)$/;
const CLEANS_UP = /^(close|exit|pause|destroy|end|off|removeListener|removeAllListeners|closeSync)$/;
const READS = /^(question|keyIn\w*|readSync|prompt)$/;
const DECLARES = /^(Import|Export|Function|Class|TS|Empty)/;

interface Effects {
  starts: boolean;
  setsUp: boolean;
  cleansUp: boolean;
  reads: boolean;
}

/** What running a piece of top-level code leads to, through any functions that it calls. */
function effectsOf(root: t.Node, graph: CallGraph, starters: ReadonlySet<string>): Effects {
  const effects = { starts: false, setsUp: false, cleansUp: false, reads: false };
  const entered = new Set<Routine>();
  const pending: [node: t.Node, inCall: boolean][] = [[root, false]];
  for (const [node, inCall] of pending) {
    if (graph.routineAt(node) && !inCall) continue;
    if (isCall(node)) {
      const name = lastName(node.callee) ?? "";
      const [event] = node.arguments;
      if (/^Object\./.test(dottedName(node.callee) ?? "")) continue;
      if (isMember(node.callee) && LISTENS.test(name)) {
        effects.setsUp = true;
        // A program that waits for the end of its input, and then runs, is starting itself.
        const atEnd = event?.type === "StringLiteral" && /^(end|close)$/.test(event.value);
        effects.starts ||=
          atEnd &&
          node.arguments.some((argument) =>
            graph.meant(argument).some((handler) => leadsToStarter(handler, graph, starters)),
          );
        pending.push([node.callee, inCall]);
        continue;
      }
      effects.starts ||= starters.has(name) && graph.meant(node.callee).length === 0;
      effects.setsUp ||= PREPARES.test(name);
      effects.reads ||= READS.test(name);
      effects.cleansUp ||= CLEANS_UP.test(name) && graph.meant(node.callee).length === 0;
    }
    for (const routine of inCall ? graph.meant(node) : []) {
      effects.starts ||= isStarter(routine, starters);
      if (!entered.has(routine)) pending.push([routine.node.body, false]);
      entered.add(routine);
    }
    if (graph.routineAt(node)) continue;
    for (const child of childrenOf(node))
      pending.push([child, inCall || isCall(node) || node.type === "NewExpression"]);
  }
  return effects;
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
  /** Whether the file starts a program at all. */
  starts: boolean;
}

/** `starters` names the functions under test and `main`. Set-up such as `rl.on(…)` stays, wherever it stands. */
export function trimTopLevel(
  file: LinkedFile,
  graph: CallGraph,
  starters: ReadonlySet<string>,
  problem: ProblemSpec,
): Trimming {
  // What a file reads before it calls a function with parameters is only its way of getting them.
  const asksForArguments = problem.promptOrder && parametersOf(problem).length > 0;
  const rescued: t.Node[] = [];
  const leftOut: t.Node[] = [];
  const emptied = new Set<t.Node | undefined>();
  let started = false;
  for (const statement of file.ast.program.body) {
    const inner =
      statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration"
        ? (statement.declaration ?? statement)
        : statement;
    if (inner.type === "VariableDeclaration") {
      for (const declarator of inner.declarations) {
        if (!declarator.init || graph.routineAt(declarator.init)) continue;
        const needsEmptied =
          emptied.size > 0 &&
          graph.nodesIn(declarator.init).some((node) => emptied.has(graph.binding(node)?.value ?? node));
        const { starts, reads } = effectsOf(declarator.init, graph, starters);
        if (!needsEmptied && !starts && !(reads && asksForArguments)) continue;
        started ||= starts;
        emptied.add(declarator.init);
        leftOut.push(declarator);
      }
    } else if (!DECLARES.test(inner.type) || inner.type.endsWith("Expression")) {
      const { starts, setsUp, cleansUp, reads } = effectsOf(inner, graph, starters);
      const stays = setsUp || assignsFunctionOrExport(inner, graph) || inner !== statement;
      const triesHelper =
        reads &&
        (asksForArguments ||
          (inner.type === "ExpressionStatement" && inner.expression.type !== "AssignmentExpression"));
      if (starts || (!stays && (started || cleansUp || triesHelper))) leftOut.push(statement);
      if (starts && !started) rescued.push(...setUpBefore(statement, graph, starters));
      started ||= starts;
    }
  }
  return { leftOut, rescued, starts: started };
}
