// A problem's files, parsed and linked.
import type * as t from "@babel/types";
import type { ProblemSpec } from "../../../assignment/manifest-schema.js";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { ROLE } from "../../../assignment/roles.js";
import { type Allowance, tooTangled } from "../../allowance.js";
import { type Finding, type Outcome, ok } from "../../finding.js";
import type { ProblemFiles } from "../../language.js";
import { SCRIPT_EXTENSION } from "../conventions.js";
import type { PagePlan } from "../page/plan.js";
import type { CallGraph, Routine } from "../structure/call-graph.js";
import { linkCompanions } from "./companions.js";
import type { LinkedFile, Sources } from "./sources.js";
import { strayTypeIn } from "./stray-types.js";
import { walk } from "./syntax.js";
import { errorPassedOver } from "./transform.js";

export interface Outline {
  problem: ProblemSpec;
  entry: LinkedFile;
  graph: CallGraph;
  page?: PagePlan;
  /** The instructor's tests, or the bugs, by their roles. They are not in the graph. */
  companions: Map<string, LinkedFile>;
  /** The given files that are not code. */
  data: Record<string, string>;
  project: NpmProject | undefined;
  /** An error that keeps it from compiling, though it could be read. */
  syntaxError?: Finding;
  /** What is left for any further reading of this submission. */
  allowance: Allowance;
}

export async function outlineOf(files: ProblemFiles, all: Sources): Promise<Outcome<Outline>> {
  const { problem } = files;
  const subject = files.companions.get(ROLE.subject);
  const sources = subject ? all.withGiven(subject.name, subject.text) : all;
  let page: PagePlan | undefined;
  if (problem.kind === "page" && files.page !== undefined) {
    const plan = (await import("../page/plan.js")).planPage(problem, sources, files.page, files.entry);
    if (!plan.ok) return plan;
    page = plan.value;
  }
  const companions = linkCompanions(files, sources);
  if (!companions.ok) return companions;
  const tested = [...companions.value.values()].flatMap(({ imports }) => imports.flatMap(({ target }) => target ?? []));
  const linked = sources.program([files.entry, ...tested, ...(page?.scripts.map(({ path }) => path) ?? [])]);
  if (!linked.ok) return linked;
  const { allowance } = sources;
  const entry = linked.value[0] as LinkedFile;
  // Babel takes 45 ms to load. By now the other processes are starting, so that time is not lost.
  const { CallGraph } = await import("../structure/call-graph.js");
  const graph = allowance.run(() => new CallGraph(linked.value));
  if (!graph) return tooTangled(entry);
  const errors = await Promise.all(
    linked.value.map(async (file) => (await errorPassedOver(file, allowance)) ?? strayTypeIn(file, problem)),
  );
  const data = [...sources.given].filter(([name]) => !SCRIPT_EXTENSION.test(name));
  return ok({
    problem,
    entry,
    graph,
    page,
    companions: companions.value,
    data: Object.fromEntries(data),
    project: sources.project,
    allowance,
    syntaxError: errors.find(Boolean),
  });
}

/** The files that the student wrote. A script inside the HTML is no file of its own. */
export function ownFiles({ graph, page }: Outline): LinkedFile[] {
  return graph.files.filter(({ given, path }) => !given && !/\.json$/i.test(path) && !page?.inline.includes(path));
}

/** The functions that the student wrote and named. */
export function ownFunctions(outline: Outline): Routine[] {
  const files = ownFiles(outline);
  return outline.graph.routines.filter(({ name, file }) => name !== undefined && files.includes(file));
}

/** Every node of the student's own files. */
export function ownNodes({ files }: CallGraph): [LinkedFile, t.Node][] {
  const nodes: [LinkedFile, t.Node][] = [];
  for (const file of files) if (!file.given) walk(file.ast.program, (node) => nodes.push([file, node]));
  return nodes;
}
