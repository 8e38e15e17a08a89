// Staff's work follows a part that the assignment has renamed. It is then in doubt, until a person confirms it.
import type { Manifest } from "../assignment/manifest-schema.js";
import { ofPart } from "../marks/circumstances.js";
import { automaticParts } from "../marks/mark.js";
import type { Renamed, StoredClass } from "../results-folder/store.js";
import { authorOf, type Entry, factOf, type Marking } from "./facts.js";
import type { StaffRecord } from "./record.js";
import { type Column, columnsOf } from "./sheets/columns.js";
import { againstPart, pointsOfParts } from "./student-state.js";

/** What a part may be known by, besides its id. */
interface Traits {
  id: string;
  traits: string[];
}

function traitsIn(manifest: Manifest): Traits[] {
  const { problems, staff, deductions } = manifest;
  const ofRequirements = [...automaticParts(manifest)].filter(([part]) => !problems.some(({ id }) => id === part));
  return [
    ...problems.map(({ id, file, cases }) => ({
      id,
      traits: [`file ${file}`, `cases ${cases.map(({ name }) => name)}`],
    })),
    ...ofRequirements.map(([id, points]) => ({ id, traits: [`requirements ${points}`] })),
    ...staff.map(({ id, points }) => ({ id, traits: [`staff ${points}`] })),
    ...deductions.map(({ id, points }) => ({ id, traits: [`deduction ${points}`] })),
  ];
}

/** A part is renamed when it has gone, and is the only one to share a trait with just one part that is new. */
function renamesBetween(before: Manifest, after: Manifest): Renamed {
  const [then, now] = [traitsIn(before), traitsIn(after)];
  const gone = then.filter(({ id }) => !now.some((part) => part.id === id));
  const added = now.filter(({ id }) => !then.some((part) => part.id === id));
  const having = (trait: string, parts: Traits[]): Traits[] => parts.filter(({ traits }) => traits.includes(trait));
  const isTelling = (trait: string): boolean => having(trait, gone).length === 1 && having(trait, added).length === 1;
  const pairs = gone.flatMap(({ id, traits }) => {
    const [successor] = having(traits.find(isTelling) ?? "", added);
    return successor ? [[id, successor.id]] : [];
  });
  return Object.fromEntries(pairs);
}

/** Each id that a part had in these earlier states of a class, with the one that it has in `manifest`. */
export function renamesSince(earlier: readonly StoredClass[], manifest: Manifest): Renamed {
  const present = new Set(pointsOfParts(manifest).map(({ part }) => part));
  const pairs = earlier.flatMap((stored) => {
    const latest = renamesBetween(stored.manifest, manifest);
    const older = Object.entries(stored.renamed ?? {}).map(([old, id]) => [old, ofPart(latest, id) ?? id]);
    return [...Object.entries(latest), ...older];
  });
  return Object.fromEntries(pairs.filter(([old = "", id = ""]) => !present.has(old) && present.has(id)));
}

const RESTS_ON_POINTS = ["mark", "remark", "kept", "price"];

type AboutPart = Entry<"mark" | "remark" | "kept" | "price" | "answer" | "patch" | "forgiven">;

/** The same fact about the part's new id. Undefined when it is not about the old one. */
function renamedFact(entry: AboutPart, old: string, id: string, headings: Map<string, string>): Marking | undefined {
  const fact = factOf(entry);
  if (fact.value === null) return undefined;
  if ("problem" in fact) return fact.problem === old ? { ...fact, problem: id } : undefined;
  if (fact.kind !== "mark")
    return fact.value.part === old ? { ...fact, value: { ...fact.value, part: id } } : undefined;
  const column = headings.get(fact.column);
  return column === undefined ? undefined : { ...fact, column };
}

function headingUnder(old: string, { heading, part = "" }: Column): string {
  return old + heading.slice(part.length);
}

/** A column's heading, and then those that it had before its part was renamed. */
export function headingsOf(column: Column): string[] {
  return [column.heading, ...(column.formerParts ?? []).map((old) => headingUnder(old, column))];
}

export function columnsWithFormerParts({ manifest, renamed = {} }: StoredClass): Column[] {
  const formerIds = Object.keys(renamed);
  return columnsOf(manifest).map((column) => ({
    ...column,
    formerParts: formerIds.filter((old) => renamed[old] === column.part),
  }));
}

export function carryOverRenames(record: StaffRecord, { manifest, renamed = {} }: StoredClass): void {
  for (const [old, id] of Object.entries(renamed)) {
    const columns = columnsOf(manifest).filter(({ part }) => part === id);
    const headings = new Map(columns.map((column) => [headingUnder(old, column), column.heading]));
    const kinds = ["mark", "remark", "kept", "price", "answer", "patch", "forgiven"] as const;
    for (const entry of kinds.flatMap((kind): AboutPart[] => record.current(kind))) {
      const fact = renamedFact(entry, old, id, headings);
      const against = record.against(entry) ?? { points: againstPart(manifest, id)?.points ?? 0, part: old };
      if (fact)
        record.add({ ...fact, ...(RESTS_ON_POINTS.includes(fact.kind) && { against }) }, [entry], authorOf(entry));
    }
  }
}
