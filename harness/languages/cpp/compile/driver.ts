// The code that calls a problem's function. It is put after the student's file, and uses native/calls.h.
import type { FunctionProblem } from "../../../assignment/manifest-schema.js";
import { functionOf } from "../../../assignment/names.js";
import { type ParameterType, typeOf, type ValueType } from "../arguments.js";

const BEST = "dicegrade::Rank<2>()";

function written(type: ValueType): string {
  if (type.kind === "list") return `std::vector<${written(type.item)}>`;
  return type.kind === "text" ? "std::string" : type.name;
}

/** A function that is given an array of letters may end the text in it sooner. */
function showing(names: readonly string[], types: readonly ParameterType[]): string {
  const isLetters = (place: number): boolean => types[place]?.isArray === true && types[place].value.kind === "text";
  return inAList(names.map((name, place) => showCode(isLetters(place) ? `${name}.c_str()` : name)));
}

export function showCode(value: string): string {
  return `dicegrade::show(${value}, ${BEST});`;
}

export function inAList(showings: readonly string[]): string {
  return showings.join(' dicegrade::showWord(", "); ');
}

/** `objects` is the code that puts the program's own structs into words. */
export function driverFor(problem: FunctionProblem, objects: string): string {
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
    objects,
    "static dicegrade::Calls dicegradeCalls([] {",
    ...declarations,
    ...names.map((name) => `dicegrade::take(${name}, ${BEST});`),
    ...arrays.map(
      (name) =>
        `${name}.reserve(1); dicegrade::KnownArray ${name}Known(${name}.data(), ${name}.size() * sizeof ${name}[0]);`,
    ),
    showsArguments ? `${showing(names, types)} dicegrade::keepArguments();` : "",
    "dicegrade::attempt([&] {",
    problem.kind === "returns" ? `dicegrade::returned((${call}, dicegrade::Nothing()));` : `${call};`,
    "});",
    showsArguments ? `${showing(names, types)} dicegrade::noteArguments();` : "",
    "});",
  ].join("\n");
}
