// Each requirement, as a handout states it.
import type { Manifest } from "../../assignment/manifest-schema.js";
import { functionOf, problemsNamedBy } from "../../assignment/names.js";
import type { Requirement } from "../../assignment/requirement-schema.js";
import { conventionsOf } from "../../languages/conventions.js";
import { thingCalled } from "../../requirements/rules.js";
import { count, listed } from "../../words.js";
import { code } from "./markdown.js";

export function describe(requirement: Requirement, manifest: Manifest): string {
  const problem = manifest.problems.find(({ id }) => problemsNamedBy(requirement).includes(id));
  const [file, lead] = [code(problem?.file ?? ""), code((problem && functionOf(problem)) ?? "main")];
  const { phrases } = conventionsOf(manifest);
  switch (requirement.check) {
    case "files":
      return "Every file to hand in is there under its proper name, and none is empty.";
    case "types":
      return `${phrases.compiles}.${requirement.blocking ? " A program with a type error is not run." : ""}`;
    case "header":
      return `Each program opens with a comment that gives the ${listed(requirement.fields.map((field) => (typeof field === "string" ? field : field.name)))}.`;
    case "pseudocode":
      return `One comment in ${file} lays out the whole program, in ${requirement.steps} steps or more.`;
    case "function-docs":
      return "Above each function that you write, `main` and inline callbacks aside, a comment gives its algorithm, its inputs, what it prints and what it returns.";
    case "comments":
      return "Each program has comments inside its functions that explain the steps.";
    case "test-calls":
      return `In ${listed(requirement.problems.map(code))}, \`main\` calls the function at least ${count(requirement.atLeast, "time")}.`;
    case "signatures":
      return "Each function that is asked for has the name, the parameters and the result that are asked for.";
    case "helper-count":
      return `${lead} uses at least ${count(requirement.atLeast, "function")} of your own that do something${requirement.except.length > 0 ? `, besides ${listed(requirement.except.map(code))}` : ""}.`;
    case "helper-kinds":
      return `Of those helper functions, ${listed(requirement.kinds.map((kind) => ({ takes: "one takes a parameter", returns: "one returns a value", prints: "one prints and returns nothing" })[kind]))}.`;
    case "helpers-first":
      return `The helper functions are defined above ${lead}.`;
    case "main-untouched":
      return `In ${file}, \`main\` has one statement: the call of ${lead}.`;
    case "fixed-dice":
      return `${phrases.fixedDice}.`;
    case "saved-games":
      return `${listed(requirement.files.map(code))} each hold a different, whole game that was really played.`;
    case "roll-function":
      return "A function returns the value of a roll. The given one counts.";
    case "display-function":
      return `A function that returns nothing draws the ${requirement.draws[0]}.`;
    case "shared-totals":
      return `${count(requirement.atLeast, "total")} are kept in variables outside the event handlers.`;
    case "uses":
    case "avoids": {
      const subject = problem && functionOf(problem) ? lead : file;
      const things = requirement.what.map(thingCalled);
      const rule = requirement.check === "uses" ? `uses ${listed(things)}` : `does not use ${listed(things, "or")}`;
      return `${subject} ${rule}, helpers included.${requirement.zeroes ? ` Otherwise ${code(requirement.problem)} earns nothing.` : ""}`;
    }
  }
}
