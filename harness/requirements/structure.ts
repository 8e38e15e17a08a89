// The requirements on which functions a program has, and how they call each other.

import { functionOf, isFunctionProblem } from "../assignment/names.js";
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { conventionsOf } from "../languages/conventions.js";
import type { FunctionFacts, Parameter, SourceFacts } from "../languages/source-facts.js";
import { count, listed } from "../words.js";
import { type Assessment, costing, MET } from "./assessment.js";
import { about, atTop, type Evidence, inStructures } from "./evidence.js";

type HelperRule = RequirementOf<"helper-count" | "helper-kinds" | "helpers-first">;

interface Helpers {
  /** The function that the problem starts from. */
  lead: FunctionFacts;
  helpers: FunctionFacts[];
  /** The other functions, which do nothing or are never reached. */
  idle: FunctionFacts[];
}

const HELPER_KINDS = {
  takes: { words: "takes a parameter", fits: (helper: FunctionFacts) => helper.parameters.length > 0 },
  returns: { words: "returns a value", fits: (helper: FunctionFacts) => helper.returnsValue() },
  prints: {
    words: "prints and returns nothing",
    fits: (helper: FunctionFacts) => !helper.returnsValue() && helper.prints(),
  },
};

/** The function that a problem starts from: the one under test, or a whole program's `main`. */
function leadName({ problem }: SourceFacts): string {
  return functionOf(problem) ?? "main";
}

function withFunction(facts: SourceFacts, name: string, check: (found: FunctionFacts) => Assessment): Assessment {
  const found = facts.functionNamed(name);
  return found ? check(found) : costing([atTop(facts.entry, `Write a function named ${name}.`)]);
}

function withHelpers(rule: HelperRule, evidence: Evidence, check: (found: Helpers) => Assessment): Assessment {
  const uncounted = ["main", "constructor", ...rule.except];
  return inStructures(evidence, [rule.problem], (facts) =>
    withFunction(facts, leadName(facts), (lead) => {
      const others = facts.functions.filter((other) => other !== lead && !uncounted.includes(other.name));
      const helpers = others.filter((other) => lead.reaches(other) && other.doesSomething());
      return check({ lead, helpers, idle: others.filter((other) => !helpers.includes(other)) });
    }),
  );
}

export function helperCount(rule: RequirementOf<"helper-count">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, ({ lead, helpers, idle }) => {
    if (helpers.length >= rule.atLeast) return MET;
    const names = listed(idle.slice(0, 6).map(({ name }) => name));
    const uncounted = idle.length > 0 ? ` Not counted, for doing nothing or never being reached: ${names}.` : "";
    const message = `${lead.name} uses ${count(helpers.length, "helper function")}, and needs ${rule.atLeast}. Move some of its work into functions.${uncounted}`;
    return costing([about(lead, message)], 1 - helpers.length / rule.atLeast);
  });
}

export function helperKinds(rule: RequirementOf<"helper-kinds">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, ({ lead, helpers }) => {
    const absent = rule.kinds.map((kind) => HELPER_KINDS[kind]).filter(({ fits }) => !helpers.some(fits));
    const findings = absent.map(({ words }) =>
      about(lead, `Write a helper function that ${words}, and use it in ${lead.name}.`),
    );
    return costing(findings, findings.length / rule.kinds.length);
  });
}

export function helpersFirst(rule: RequirementOf<"helpers-first">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, ({ lead, helpers }) => {
    const findings = helpers
      .filter(({ file, start }) => file === lead.file && start > lead.start)
      .map((helper) => about(helper, `Move ${helper.name} above ${lead.name}.`));
    return costing(findings, findings.length / helpers.length);
  });
}

export function testCalls({ problems, atLeast }: RequirementOf<"test-calls">, evidence: Evidence): Assessment {
  return inStructures(evidence, problems, (facts) =>
    withFunction(facts, leadName(facts), (target) =>
      withFunction(facts, "main", (main) => {
        const calls = main.timesCalling(target);
        const message = `main calls ${target.name} ${count(calls, "time")}. Test it with at least ${atLeast} calls.`;
        return calls >= atLeast ? MET : costing([about(main, message)]);
      }),
    ),
  );
}

/** `wanted` is as the manifest has it: "name: type". */
function fits({ plainType }: Parameter, wanted: string = ""): boolean {
  const wantedType = wanted.split(":")[1]?.trim();
  return !plainType || !wantedType || plainType === wantedType;
}

export function signatures(_requirement: RequirementOf<"signatures">, evidence: Evidence): Assessment {
  const { signatureOf } = conventionsOf(evidence.manifest);
  return inStructures(evidence, "all", (facts) => {
    const { problem } = facts;
    if (!isFunctionProblem(problem)) return MET;
    const { parameters, kind } = problem;
    const name = leadName(facts);
    return withFunction(facts, name, (found) => {
      const isAsAsked =
        found.parameters.length === parameters.length &&
        found.parameters.every((parameter, index) => fits(parameter, parameters[index]));
      if (!isAsAsked) return costing([about(found, `Declare it as ${signatureOf(name, parameters)}.`)]);
      if (found.returnsValue() === (kind === "returns")) return MET;
      const rule = kind === "returns" ? "must return its result" : "must return no value: it only prints";
      return costing([about(found, `${name} ${rule}.`)]);
    });
  });
}

export function mainUntouched({ problem }: RequirementOf<"main-untouched">, evidence: Evidence): Assessment {
  return inStructures(evidence, [problem], (facts) =>
    withFunction(facts, "main", (main) => {
      const name = leadName(facts);
      const message = `main must hold one statement, the call of ${name}(). Move anything else into ${name}.`;
      return main.onlyCalls(name) ? MET : costing([about(main, message)]);
    }),
  );
}
