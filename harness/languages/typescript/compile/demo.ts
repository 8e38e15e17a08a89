// Students try their classes out at the foot of the file. That must not change what a script's steps find.
import type * as t from "@babel/types";
import type { ProblemSpec } from "../../../assignment/manifest-schema.js";
import type { CallGraph } from "../structure/call-graph.js";
import type { LinkedFile } from "./sources.js";
import { dottedName, isCall, isFunction, walk } from "./syntax.js";

function wordsOfSteps({ cases, generate }: ProblemSpec): Set<string> {
  const steps = [...cases, ...generate].flatMap((spec) => spec.steps ?? []);
  const code = steps.map((step) => (typeof step === "string" ? step : step.throws)).join("\n");
  const own = [...code.matchAll(/\b(?:const|let|var)\s+([\w$]+)/g)].map(([, name]) => name);
  return new Set(code.match(/(?<![.\w$"'])[\w$]+/g)?.filter((word) => !own.includes(word)));
}

function namesIn(root: t.Node, keep: (node: t.Identifier) => boolean): string[] {
  const names: string[] = [];
  walk(root, (node) => {
    if (node.type === "Identifier" && keep(node)) names.push(node.name);
  });
  return names;
}

function prints(root: t.Node): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= isCall(node) && /^console\./.test(dottedName(node.callee) ?? "");
  });
  return found;
}

/** The last statements of a file, when they print, and declare nothing that the code above them or a step needs. */
export function demoIn({ ast }: LinkedFile, graph: CallGraph, problem: ProblemSpec): t.Statement[] {
  const { body } = ast.program;
  const needed = wordsOfSteps(problem);
  const declares = (statement: t.Statement): boolean =>
    /^(Import|Export|Function|Class|TS)/.test(statement.type) ||
    (statement.type === "VariableDeclaration" && statement.declarations.some(({ init }) => isFunction(init)));
  for (const statement of body.filter(declares))
    for (const name of namesIn(statement, (node) => graph.binding(node) !== undefined && !graph.binding(node)?.owner))
      needed.add(name);
  const variablesOf = (statement: t.Statement): string[] =>
    statement.type === "VariableDeclaration" ? statement.declarations.flatMap(({ id }) => namesIn(id, () => true)) : [];
  const neededVariables = new Set(body.flatMap(variablesOf).filter((name) => needed.has(name)));
  const setsUp = (statement: t.Statement): boolean => {
    const assigned = statement.type === "ExpressionStatement" && statement.expression.type === "AssignmentExpression";
    const touched = namesIn(statement, ({ name }) => (assigned ? needed : neededVariables).has(name));
    return touched.length > 0 && !prints(statement);
  };
  const tail = body.slice(body.findLastIndex((statement) => declares(statement) || setsUp(statement)) + 1);
  return tail.some(prints) ? tail : [];
}
