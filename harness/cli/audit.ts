// The `audit` command.
import { type Assignment, loadAssignment, loadDraft } from "../assignment/assignment.js";
import { requireOwnCases, shownPath } from "../assignment/manifest.js";
import { addCases, type NewCase } from "../authoring/add-case.js";
import { type Audit, audit, type Survivor } from "../authoring/audit.js";
import type { BugAudit } from "../authoring/audit-bugs.js";
import { applyChanges, changesTo, recordGoldens } from "../authoring/record.js";
import { withLauncher } from "../grading/open-grader.js";
import { visible } from "../report/safe-text.js";
import { type Event, scriptOf } from "../transcript/events.js";
import { clipped, count, listed } from "../words.js";
import type { CommonOptions } from "./options.js";

function scriptText(witness: Event[]): string {
  const { calls, dice, typed, clicks, args = [], files = {} } = scriptOf(witness);
  const parts = Object.entries({ call: calls, args, files: Object.keys(files), dice, typed, clicks }).filter(
    ([, items]) => items.length > 0,
  );
  return clipped(parts.map(([name, items]) => `${name} ${items.join(" ")}`).join("; "), 200);
}

function wordingLines(logic: Audit["logic"]): string[] {
  if (!logic) return [];
  const { caught, forWording } = logic;
  if (forWording.length === 0)
    return [`  No mutant of the logic passes for wording: all ${caught} that fail are charged as bugs.`];
  return [
    "  Mutants of the logic that pass for wording, and would cost only a slip. If that is too little, add a case that shows each more plainly",
    ...forWording.map(({ at, change }) => visible(`    ${at.file}:${at.line}  ${change}`)),
  ];
}

function report({ problem, mutants, survivors, mostLive, logic }: Audit): string {
  const group = (title: string, belongs: (survivor: Survivor) => boolean): string[] => {
    const lines = survivors
      .filter(belongs)
      .flatMap(({ mutant: { at, change }, witness }) => [
        `    ${at.file}:${at.line}  ${change}`,
        ...(witness ? [`      fails on: ${scriptText(witness)}`] : []),
      ]);
    return lines.length > 0 ? [`  ${title}`, ...lines.map(visible)] : [];
  };
  const gaps = survivors.filter(({ witness }) => witness).length;
  const onAll = survivors.filter(({ caughtByHidden }) => !caughtByHidden).length;
  return [
    `${gaps > 0 || mostLive ? "✗" : "✓"} ${problem.id}: ${count(mutants, "mutant")}; ${survivors.length} get full marks on the visible cases, and ${onAll} on all`,
    ...(mostLive
      ? [
          "  Most of the mutants pass every case, so the cases reach little of the reference. Add cases for the lines below.",
        ]
      : []),
    ...wordingLines(logic),
    ...group(
      "Gaps: wrong, and no case catches them",
      (survivor) => !survivor.caughtByHidden && survivor.witness !== undefined,
    ),
    ...group(
      "Gaps in the visible cases: wrong, and only a hidden case catches them",
      (survivor) => survivor.caughtByHidden && survivor.witness !== undefined,
    ),
    ...group(
      problem.kind === "tests"
        ? "Caught only by a hidden test"
        : "Caught only by a hidden case, and no other run was found that tells them apart",
      (survivor) => survivor.caughtByHidden && !survivor.witness,
    ),
    ...group(
      problem.kind === "tests"
        ? "No test catches these. Add a test for each that is really wrong"
        : "Possibly equivalent: no run was found that tells them from the reference",
      (survivor) => !survivor.caughtByHidden && !survivor.witness,
    ),
  ].join("\n");
}

function areBugsWeak({ freeBugs, functions, unspoilt }: BugAudit): boolean {
  return freeBugs.length > 0 || unspoilt.length * 2 > functions.length;
}

function bugReport(bugAudit: BugAudit): string {
  const { problem, freeBugs, functions, unspoilt } = bugAudit;
  const spoilt = `${functions.length - unspoilt.length} of the subject's ${count(functions.length, "function")}`;
  return [
    `${areBugsWeak(bugAudit) ? "✗" : "✓"} ${problem.id}: ${count(problem.bugs?.length ?? 0, "bug")}, in ${spoilt}`,
    ...freeBugs.map((path) => `  ${path} fails before any test has run, so an empty test catches it.`),
    ...(unspoilt.length > 0
      ? [`  No bug is in ${listed(unspoilt)}, so tests that never check that get full marks.`]
      : []),
  ]
    .map(visible)
    .join("\n");
}

function casesFor({ problem, survivors }: Audit, { cases }: Assignment): NewCase[] {
  const taken = new Set(cases.get(problem.id)?.map(({ name }) => name));
  return [...new Set(survivors.flatMap(({ witness }) => (witness ? [witness] : [])))].map((events) => {
    let number = 1;
    while (taken.has(`audit-${number}`)) number++;
    taken.add(`audit-${number}`);
    return { problem, name: `audit-${number}`, events };
  });
}

export async function run(options: CommonOptions & { write?: boolean }): Promise<number> {
  const assignment = await loadAssignment(options.assignment);
  if (options.write) requireOwnCases(assignment, "add any");
  return withLauncher(options.isolation, async (launcher) => {
    const closing: NewCase[] = [];
    let isWeak = false;
    for await (const problemAudit of audit(assignment, launcher)) {
      if ("freeBugs" in problemAudit) {
        console.log(bugReport(problemAudit));
        isWeak ||= areBugsWeak(problemAudit);
        continue;
      }
      isWeak ||= problemAudit.mostLive;
      console.log(report(problemAudit));
      closing.push(...casesFor(problemAudit, assignment));
    }
    if (closing.length === 0)
      console.log(
        isWeak
          ? "\nNo case could be found for you. Write those that are missing."
          : "\nNo gap was found that a case would close.",
      );
    else if (!options.write)
      console.log(
        `\n${count(closing.length, "new case")} would close these gaps. Add --write to put them in the manifest.`,
      );
    else {
      addCases(assignment, closing);
      const draft = await loadDraft(assignment.path);
      applyChanges(changesTo(draft, await recordGoldens(draft, launcher)).filter(({ before }) => before === undefined));
      console.log(
        `\nAdded ${count(closing.length, "case")} to ${shownPath(assignment.path)}, with goldens. Give each the name of its rule, and a hint.`,
      );
    }
    return closing.length > 0 || isWeak ? 1 : 0;
  });
}
