// The code that calls a problem's function. It is put after the student's file, and uses native/calls.h.
import type { FunctionProblem } from "../../../assignment/manifest-schema.js";
import { functionOf } from "../../../assignment/names.js";
import { type ParameterType, typeOf, type ValueType } from "../arguments.js";

const BEST = "dicegrade::Rank<2>()";

function written(type: ValueType): string {
  if (type.kind === "list") return `std::vector<${written(type.item)}>`;
  return type.kind === "text" ? "std::string" : type.name;
}

function showing(names: readonly string[]): string {
  return names.map((name) => `dicegrade::show(${name}, ${BEST});`).join(' dicegrade::showWord(", "); ');
}

export function driverFor(problem: FunctionProblem): string {
  // The manifest has been refused if any of these is unknown.
  const types = problem.parameters.map(typeOf) as ParameterType[];
  const names = types.map((_type, place) => `dicegradeArgument${place}`);
  const passed = types.map(({ isArray }, place) => (isArray ? `${names[place]}.data()` : names[place]));
  const call = `::${functionOf(problem)}(${passed.join(", ")})`;
  const showsArguments = problem.arguments === "judged";
  const declarations = types.map(({ value }, place) => `${written(value)} ${names[place]};`);
  const arrays = names.filter((_name, place) => types[place]?.isArray && types[place].value.kind === "list");
  return [
    // Some students define int as long long.
    "#undef int",
    ...["string", "vector"]
      .filter((name) => declarations.join().includes(`std::${name}`))
      .map((name) => `#include <${name}>`),
    "static dicegrade::Calls dicegradeCalls([] {",
    ...declarations,
    ...names.map((name) => `dicegrade::take(${name}, ${BEST});`),
    ...arrays.map(
      (name) =>
        `${name}.reserve(1); dicegrade::KnownArray ${name}Known(${name}.data(), ${name}.size() * sizeof ${name}[0]);`,
    ),
    showsArguments ? `${showing(names)} dicegrade::keepArguments();` : "",
    "dicegrade::attempt([&] {",
    problem.kind === "returns" ? `dicegrade::returned((${call}, dicegrade::Nothing()));` : `${call};`,
    "});",
    showsArguments ? `${showing(names)} dicegrade::noteArguments();` : "",
    "});",
  ].join("\n");
}
