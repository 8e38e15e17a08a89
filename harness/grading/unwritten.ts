// Tells when a failure comes of code that has not been written yet. No line is then to blame.
import { functionOf } from "../assignment/names.js";
import { linesOfGolden } from "../judge/judged-lines/rules.js";
import type { FunctionFacts } from "../languages/source-facts.js";
import type { Run } from "../transcript/events.js";
import type { Example } from "./examples.js";
import type { Subject } from "./program-version.js";

function unheardClick({ played, difference }: Example, traced: Run): string | undefined {
  const before = linesOfGolden(played.golden).slice(0, difference.expectedAt + 1);
  const clicks = traced.events.flatMap((event) => (event.kind === "clicked" ? event : []));
  const unheard = clicks
    .slice(0, before.filter(({ kind }) => kind === "clicked").length)
    .find(({ isUnheard }) => isUnheard);
  return unheard && `${unheard.text} has no click handler, so clicking it does nothing.`;
}

/** The names of the functions that the case had called by then, the latest first. */
function namesCalled({ played, difference }: Example, { problem }: Subject): string[] {
  if (problem.kind !== "script") return [functionOf(problem) ?? ""];
  const lines = linesOfGolden(played.golden).slice(0, difference.expectedAt + 1);
  const steps = lines.filter(({ kind }) => kind === "called").map(({ text }) => text);
  return steps.flatMap((step) => step.match(/[\w$]+(?=\()/g) ?? []).reverse();
}

/** A sentence that says what is not written, if that is why the example fails. */
export async function unwrittenIn(example: Example, traced: Run, subject: Subject): Promise<string | undefined> {
  const { problem, prepared, assignment } = subject;
  if (problem.kind === "page") return unheardClick(example, traced);
  const facts = await prepared.read(problem);
  if (!facts.ok) return undefined;
  const { bareCode } = assignment.starter.conventions;
  const starter = bareCode(assignment.starter.files.get(problem.file) ?? "");
  const [latest] = namesCalled(example, subject);
  const named = (name: string): FunctionFacts[] => facts.value.functions.filter((own) => own.name === name);
  const codeOf = ({ file, start, end }: FunctionFacts): string => bareCode(file.text.slice(start, end));
  const isEmpty = (own: FunctionFacts): boolean => codeOf(own).endsWith("{}");
  // A function that the starter has in full may be right as it is. It is taken for a stub only where it gives the wrong value.
  const isStub = (own: FunctionFacts): boolean =>
    own.name === latest &&
    starter.includes(codeOf(own)) &&
    !facts.value.functions.some((other) => other !== own && own.reaches(other));
  const finding = facts.value.withinLimit(() =>
    namesCalled(example, subject).find((name) => {
      const own = named(name);
      return (
        own.length > 0 &&
        own.every((one) => isEmpty(one) || (isStub(one) && /\{(return[^;.]{0,8};?|throw[^;]*;?)\}$/.test(codeOf(one))))
      );
    }),
  );
  return finding.ok && finding.value ? `${finding.value} is not written yet.` : undefined;
}
