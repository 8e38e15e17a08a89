import { beforeAll } from "vitest";
import { stringify } from "yaml";
import { dicegrade, folder, useGrader } from "./project.js";

/** An assignment of one problem, `p`, in `p.ts` and worth 10 points. `files` are from the assignment's folder. */
export function assignmentOf(problem, files, top = {}) {
  const problems = [{ id: "p", file: "p.ts", points: 10, ...problem }];
  const manifest = { version: 1, id: "made-up", title: "Made up", marking: "by-mistake", ...top, problems };
  return folder({ "assignment.yaml": stringify(manifest), "starter/p.ts": "// TODO\n", ...files });
}

export function record(path, ...more) {
  return dicegrade(["record", "-a", path, ...more]);
}

/** Records an assignment once. The function that it gives grades a source, or some files, and gives the problem. */
export function useAssignment(problem, files, top) {
  const path = assignmentOf(problem, files, top);
  beforeAll(() => dicegrade(["record", "-a", path], { reject: true }));
  const grade = useGrader(path);
  const gradeProblem = async (source) => {
    const result = await grade(typeof source === "string" ? { [problem.file ?? "p.ts"]: source } : source);
    return { ...result.problems[0], result };
  };
  return Object.assign(gradeProblem, { path });
}

export function messagesOf({ mistakes }) {
  return mistakes.map(({ message }) => message).join("\n");
}
