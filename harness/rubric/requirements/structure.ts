import type * as t from "@babel/types";
import { functionOf } from "../../assignment/names.js";
import type { RequirementOf } from "../../assignment/requirement-schema.js";
import type { CallGraph, Routine } from "../../compile/call-graph.js";
import type { Outline } from "../../compile/program.js";
import { bare, childrenOf, type Finding, isCall, lastName } from "../../compile/syntax.js";
import { count, listed } from "../../words.js";
import { type Assessment, costing } from "./assessment.js";
import { doesSomething, prints, returnsValue } from "./behaviour.js";
import { about, atTop, type Evidence, inPrograms, type NamedRoutine, ownFunctions } from "./evidence.js";

type HelperRule = RequirementOf<"helper-count" | "helper-kinds" | "helpers-first">;

/** The function that a problem starts from: the one under test, or a whole program's `main`. */
function leadName({ problem }: Outline): string {
  return functionOf(problem) ?? "main";
}

function withFunction<Found>(outline: Outline, name: string, check: (routine: Routine) => Found): Found | Finding[] {
  const routine = outline.graph.named(outline.entry, name);
  return routine ? check(routine) : [atTop(outline.entry, `Write a function named ${name}.`)];
}

function withHelpers(
  rule: HelperRule,
  evidence: Evidence,
  check: (helpers: NamedRoutine[], lead: Routine, outline: Outline, idle: string[]) => Assessment,
): Assessment {
  return inPrograms(evidence, [rule.problem], (outline) =>
    withFunction(outline, leadName(outline), (lead) => {
      const reached = outline.graph.reach(lead);
      const all = ownFunctions(outline).filter(
        (one) => one !== lead && !["main", "constructor", ...rule.except].includes(one.name),
      );
      const helpers = all.filter((one) => reached.has(one) && doesSomething(one, outline.graph));
      return check(
        helpers,
        lead,
        outline,
        all.filter((one) => !helpers.includes(one)).map(({ name }) => name),
      );
    }),
  );
}

export function helperCount(rule: RequirementOf<"helper-count">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, (helpers, lead, _outline, idle) => {
    if (helpers.length >= rule.atLeast) return costing([]);
    const uncounted =
      idle.length > 0 ? ` Not counted, for doing nothing or never being reached: ${listed(idle.slice(0, 6))}.` : "";
    const message = `${lead.name} uses ${count(helpers.length, "helper function")}, and needs ${rule.atLeast}. Move some of its work into functions.${uncounted}`;
    return costing([about(lead, message)], 1 - helpers.length / rule.atLeast);
  });
}

export function helperKinds(rule: RequirementOf<"helper-kinds">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, (helpers, lead, { graph }) => {
    const kinds: Record<(typeof rule.kinds)[number], [string, (helper: Routine) => boolean]> = {
      takes: ["takes a parameter", ({ node }) => node.params.length > 0],
      returns: ["returns a value", (helper) => returnsValue(helper, graph)],
      prints: ["prints and returns nothing", (helper) => !returnsValue(helper, graph) && prints(helper, graph)],
    };
    const findings = rule.kinds.flatMap((kind) =>
      helpers.some(kinds[kind][1])
        ? []
        : about(lead, `Write a helper function that ${kinds[kind][0]}, and use it in ${lead.name}.`),
    );
    return costing(findings, findings.length / rule.kinds.length);
  });
}

export function helpersFirst(rule: RequirementOf<"helpers-first">, evidence: Evidence): Assessment {
  return withHelpers(rule, evidence, (helpers, lead) => {
    const findings = helpers
      .filter(({ file, node }) => file === lead.file && (node.start ?? 0) > (lead.node.start ?? 0))
      .map((helper) => about(helper, `Move ${helper.name} above ${lead.name}.`));
    return costing(findings, findings.length / helpers.length);
  });
}

/** How many times running `node` calls `target`. A call in a loop or a callback stands for many. */
function callsTo(target: Routine, node: t.Node, graph: CallGraph, entered: Routine[]): number {
  const calls = graph.nodesIn(node).filter(isCall);
  const repeated = new Set(
    graph
      .nodesIn(node)
      .filter((one) => /^(For|While|DoWhile)/.test(one.type))
      .flatMap((loop) => graph.nodesIn(loop)),
  );
  for (const call of calls.filter(({ callee }) => /^(forEach|map)$/.test(lastName(callee) ?? ""))) {
    if (call.arguments.some((one) => graph.meant(one).some((routine) => graph.reach(routine).has(target))))
      return Number.POSITIVE_INFINITY;
  }
  let total = 0;
  for (const call of calls) {
    for (const routine of graph.meant(call.callee).filter((one) => !entered.includes(one) && entered.length < 4)) {
      const each = routine === target ? 1 : callsTo(target, routine.node.body, graph, [...entered, routine]);
      total += each > 0 && repeated.has(call) ? Number.POSITIVE_INFINITY : each;
    }
  }
  return total;
}

export function testCalls({ problems, atLeast }: RequirementOf<"test-calls">, evidence: Evidence): Assessment {
  return inPrograms(evidence, problems, (outline) =>
    withFunction(outline, leadName(outline), (target) =>
      withFunction(outline, "main", (main) => {
        const calls = callsTo(target, main.node.body, outline.graph, [main]);
        return calls >= atLeast
          ? []
          : [about(main, `main calls ${target.name} ${count(calls, "time")}. Test it with at least ${atLeast} calls.`)];
      }),
    ),
  );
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

export function signatures(_requirement: RequirementOf<"signatures">, evidence: Evidence): Assessment {
  return inPrograms(evidence, "all", (outline) => {
    const { parameters, kind } = outline.problem;
    const name = functionOf(outline.problem);
    if (!name) return [];
    return withFunction(outline, name, (routine) => {
      const { params } = routine.node;
      const fits = (parameter: t.Node, index: number): boolean => {
        const [written, wanted] = [typeWritten(parameter, routine), parameters[index]?.split(":")[1]?.trim()];
        return !written || !wanted || written === wanted;
      };
      if (params.length !== parameters.length || !params.every(fits))
        return [about(routine, `Declare it as ${name}(${parameters.join(", ")}).`)];
      if (returnsValue(routine, outline.graph) === (kind === "returns")) return [];
      return [
        about(
          routine,
          kind === "returns" ? `${name} must return its result.` : `${name} must return no value: it only prints.`,
        ),
      ];
    });
  });
}

function unwrapped(node: t.Node): t.Node {
  const wraps = /^(ExpressionStatement|ReturnStatement|AwaitExpression|UnaryExpression)$/.test(node.type);
  const [inner] = wraps ? childrenOf(node) : [];
  return inner ? unwrapped(bare(inner)) : node;
}

export function mainUntouched({ problem }: RequirementOf<"main-untouched">, evidence: Evidence): Assessment {
  return inPrograms(evidence, [problem], (outline) =>
    withFunction(outline, "main", (main) => {
      const { body } = main.node;
      const statements =
        body.type === "BlockStatement" ? body.body.filter(({ type }) => type !== "EmptyStatement") : [body];
      const [only, ...others] = statements.map(unwrapped);
      const name = leadName(outline);
      const fine =
        others.length === 0 &&
        isCall(only) &&
        only.callee.type === "Identifier" &&
        only.callee.name === name &&
        only.arguments.length === 0;
      return fine
        ? []
        : [about(main, `main must hold one statement, the call of ${name}(). Move anything else into ${name}.`)];
    }),
  );
}
