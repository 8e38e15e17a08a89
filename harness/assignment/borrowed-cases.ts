// Gives a manifest the cases of the assignment that its `casesFrom` names.
import { resolve } from "node:path";
import { UsageError } from "../errors.js";
import type { ManifestFile } from "./manifest-file.js";
import { type KeyPath, type LetThrough, mistakesIn } from "./manifest-rules.js";
import type { CaseSpec, ProblemSpec } from "./manifest-schema.js";
import { isSuite } from "./names.js";

/** The lender's paths are from its own folder. */
function withWholePaths<Spec extends Pick<CaseSpec, "files" | "typedPath" | "expected">>(
  own: Spec,
  folder: string,
): Spec {
  const spec = { ...own };
  if (own.typedPath !== undefined) spec.typedPath = resolve(folder, own.typedPath);
  if (typeof own.expected === "object") spec.expected = { path: resolve(folder, own.expected.path) };
  const files = Object.entries(spec.files ?? {}).map(([name, content]) => [
    name,
    typeof content === "string" ? content : { path: resolve(folder, content.path) },
  ]);
  return spec.files ? { ...spec, files: Object.fromEntries(files) } : spec;
}

function namesakeOf(problem: ProblemSpec, place: string, { manifest, path }: ManifestFile): ProblemSpec {
  const namesake = manifest.problems.find(({ id }) => id === problem.id);
  if (problem.cases.length + problem.generate.length > 0)
    throw new UsageError(`${place}: with "casesFrom", a problem has no cases of its own. Move them to ${path}.`);
  if (namesake?.kind === problem.kind && !isSuite(problem)) return namesake;
  throw new UsageError(
    `${place}: ${manifest.id} has no cases for a problem ${problem.id} of the kind ${problem.kind}. Correct the problem, or "casesFrom".`,
  );
}

export function withBorrowedCases(own: ManifestFile, lender: ManifestFile, letThrough: LetThrough): ManifestFile {
  if (lender.manifest.casesFrom !== undefined || lender.manifest.kit)
    throw new UsageError(
      `${own.locate(["casesFrom"])}: ${lender.manifest.id} does not have all of its cases itself. Name the assignment that does.`,
    );
  const namesakes = own.manifest.problems.map((problem, index) =>
    namesakeOf(problem, own.locate(["problems", index]), lender),
  );
  const problems = own.manifest.problems.map((problem, index) => {
    const { caseWeight, cases, generate } = namesakes[index] as ProblemSpec;
    return {
      ...problem,
      caseWeight,
      cases: cases.map((spec) => withWholePaths(spec, lender.folder)),
      generate: generate.map((spec) => withWholePaths(spec, lender.folder)),
    };
  });
  const locate = (keys: KeyPath): string => {
    const [top, index, list, ...rest] = keys;
    const namesake = namesakes[Number(index)];
    if (top !== "problems" || !namesake || (list !== "cases" && list !== "generate")) return own.locate(keys);
    return lender.locate([top, lender.manifest.problems.indexOf(namesake), list, ...rest]);
  };
  const manifest = { ...own.manifest, problems };
  const [mistake] = mistakesIn(manifest, letThrough);
  if (mistake) throw new UsageError(`${locate(mistake[0].slice(0, 4))}: for ${manifest.id}, ${mistake[1]}`);
  return { ...own, manifest, lender, locate };
}
