// The C++ for one step of a script, or for one call whose arguments are more than plain values.

import { functionOf, isFunctionProblem, parametersOf } from "../../../assignment/names.js";
import type { FunctionProblem, ProblemSpec } from "../../../assignment/problem-schema.js";
import type { Script } from "../../../transcript/events.js";
import type { WrittenType } from "../arguments.js";
import { areAllPlain, codeOfArguments, itemsIn, sizeIn, writtenTypeOf } from "../arguments.js";
import { inAList, showCode } from "../compile/driver.js";
import type { Node } from "../syntax/node.js";
import type { Parse } from "../syntax/parser.js";
import { declaredBy } from "../syntax/variables.js";

export interface StepCode {
  /** As the manifest has it. */
  text: string;
  code: string;
  /** Whether later steps may need a name that it declares. */
  declares: boolean;
}

const OPENING = "void step() {";

function returning(expression: string): string {
  return `dicegrade::returned(((${expression}\n), dicegrade::Nothing()));`;
}

function attempting(code: string): string {
  return `dicegrade::attempt([&] { ${code}\n});`;
}

/** A step's value is that of its last statement, when that is an expression and no assignment. */
function codeOfStep(text: string, mayThrow: boolean, declared: Set<string>, parse: Parse): StepCode {
  const statements = parse(`${OPENING}${text}\n;}`)?.root.children[0]?.child("body")?.children ?? [];
  const last = statements.findLast((statement) => statement.text !== ";");
  // The parser takes `price * amount` for the declaration of a pointer.
  const isDeclaration = (node: Node): boolean =>
    node.type === "declaration" && !declared.has(node.child("type")?.text ?? "");
  const isExpression = last?.type === "expression_statement" || (last?.type === "declaration" && !isDeclaration(last));
  const hasValue = last && isExpression && last.children[0]?.type !== "assignment_expression";
  const start = (last?.start ?? 0) - OPENING.length;
  const code = hasValue ? text.slice(0, start) + returning(last.text.replace(/;$/, "")) : `${text}\n;`;
  const declarations = mayThrow ? [] : statements.filter(isDeclaration);
  for (const declarator of declarations.flatMap((node) => node.childrenAs("declarator")))
    declared.add(declaredBy(declarator)?.name ?? "");
  return {
    text,
    code: mayThrow ? attempting(code) : `dicegrade::noteCall(); ${code}`,
    declares: declarations.length > 0,
  };
}

interface Argument {
  declaration: string;
  showing: string;
}

function argumentFor(name: string, { item, sizes }: WrittenType, written: string): Argument {
  const [first, second] = sizes;
  if (first === undefined) {
    const size = sizeIn(written);
    return {
      declaration: size === undefined ? `${item} ${name} = ${written};` : `${item} ${name}(${size});`,
      showing: showCode(name),
    };
  }
  const value = sizeIn(written) === undefined ? written : "{}";
  const isText = item === "char" && second === undefined && !/^\{.+\}$/.test(value);
  const given = sizeIn(written) ?? (value.startsWith('"') ? value.length - 1 : itemsIn(value.slice(1, -1)).length);
  const length = Number(first) || given;
  // C++ has no array of no items.
  const variable = `${item} ${name}[${Math.max(1, length)}]${second === undefined ? "" : `[${second}]`} = ${value};`;
  return {
    declaration: `${variable} dicegrade::KnownArray ${name}Known(${name}, ${length} * sizeof ${name}[0]);`,
    showing: isText ? showCode(`&${name}[0]`) : `dicegrade::showItems(${name}, ${length});`,
  };
}

function codeOfCall(text: string, problem: FunctionProblem): StepCode {
  const names = problem.parameters.map((_parameter, place) => `dicegradeArgument${place}`);
  const written = codeOfArguments(text);
  // The manifest has been refused if any of these is unknown.
  const types = problem.parameters.map(writtenTypeOf) as WrittenType[];
  const all = types.map((type, place) => argumentFor(names[place] ?? "", type, written[place] ?? ""));
  const call = `::${functionOf(problem)}(${names.join(", ")})`;
  const showing = (then: string): string =>
    problem.arguments === "judged" ? `${inAList(all.map((own) => own.showing))} dicegrade::${then}();` : "";
  const parts = [
    ...all.map(({ declaration }) => declaration),
    showing("keepArguments"),
    attempting(problem.kind === "returns" ? returning(call) : `${call};`),
    showing("noteArguments"),
  ];
  return { text, code: `{ ${parts.join(" ")} }`, declares: false };
}

export function takesSteps(problem: ProblemSpec): boolean {
  return problem.kind === "script" || !areAllPlain(parametersOf(problem));
}

export function stepsOf(
  { calls, throws = [] }: Pick<Script, "calls" | "throws">,
  problem: ProblemSpec,
  parse: Parse,
): StepCode[] {
  const declared = new Set<string>();
  return calls.map((text, place) =>
    isFunctionProblem(problem) ? codeOfCall(text, problem) : codeOfStep(text, throws.includes(place), declared, parse),
  );
}
