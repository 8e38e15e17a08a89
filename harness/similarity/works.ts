// Reads each student's stored work, and keeps only what the comparison needs of it.
import { setImmediate } from "node:timers/promises";
import { sum } from "../collections.js";
import type { Author } from "../result/similarity.js";
import { type StoredResult, workOf } from "../results-folder/store.js";
import { count, listedBriefly } from "../words.js";
import { groupsInNames, groupsInRoster } from "./groups.js";
import type { Reader, ReadFile } from "./reader.js";
import type { Piece } from "./scores.js";
import { type Traits, traitsOf } from "./shared-traits.js";
import type { Term } from "./terms.js";

export interface Work {
  author: Author;
  term: Term;
  digest: string;
  group?: string;
  whole: Piece;
  /** By the problem's id. */
  problems: Map<string, Piece>;
  traits: Traits;
}

function pieceOf(files: readonly ReadFile[]): Piece {
  return files.flatMap(({ fingerprints }, place) => {
    const offset = sum(files.slice(0, place).map(({ tokens }) => tokens.length));
    return offset === 0 ? fingerprints : fingerprints.map(({ hash, start }) => ({ hash, start: start + offset }));
  });
}

function problemsIn({ result }: StoredResult, files: readonly ReadFile[]): Map<string, Piece> {
  return new Map(result.problems.map(({ id, file }) => [id, pieceOf(files.filter(({ path }) => path === file))]));
}

function noteOn(items: readonly string[], words: string): string[] {
  return items.length > 0 ? [`${words}: ${listedBriefly(items, 20)}.`] : [];
}

export async function readWorks(term: Term, reader: Reader): Promise<{ works: Work[]; notes: string[] }> {
  const { store, plan, from } = term;
  const inRoster = groupsInRoster(plan);
  const inNames = groupsInNames(plan, (id) => store.readResult(id, plan.stored)?.submissionKey);
  const works: Work[] = [];
  const left = { lacking: [] as string[], empty: [] as string[], unparsed: [] as string[], members: [] as string[] };
  const groupWork = new Set<string>();
  for (const { id, name } of plan.students.filter(({ handIn }) => handIn)) {
    // The desk goes on answering meanwhile.
    await setImmediate();
    const graded = store.readResult(id, plan.stored);
    if (!graded?.otherFiles) {
      left.lacking.push(name);
      continue;
    }
    const [group, digest] = [inRoster.get(id) ?? inNames.get(id), workOf(graded)];
    if (group && groupWork.has(`${group} ${digest}`)) {
      left.members.push(name);
      continue;
    }
    if (group) groupWork.add(`${group} ${digest}`);
    const files = reader.filesOf(graded);
    if (files.length === 0) left.empty.push(name);
    left.unparsed.push(...files.filter(({ isUnparsed }) => isUnparsed).map(({ path }) => `${name}'s ${path}`));
    if (files.length === 0) continue;
    const [whole, problems, traits] = [pieceOf(files), problemsIn(graded, files), traitsOf(graded, files, reader)];
    works.push({ author: { id, name, from }, term, digest, group: inRoster.get(id), whole, problems, traits });
  }
  const notes = [
    ...noteOn(left.lacking, "Not compared until you grade them again"),
    ...noteOn(left.empty, "No program of their own to compare"),
    ...noteOn(left.unparsed, "Could not be parsed, and compared only as text with other such files"),
    ...noteOn(
      left.members,
      `Each group's work is compared once, so ${count(left.members.length, "member")} can be in no pair`,
    ),
  ];
  return { works, notes: notes.map((note) => (from ? `In ${from}: ${note}` : note)) };
}
