// Canvas names a file name[_LATE]_userId_attachmentId_filename. The name and the file name may hold numbers too,
// and a name that no platform made, such as ann_2027_03_05.zip, can look the same.
import { groupBy } from "../../collections.js";
import { listed } from "../../words.js";
import type { Label } from "./label.js";

const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<text>text|link)\.html)$/;
const NUMBER = /^[1-9]\d*$/;
const DATE = /^(20\d\d \d\d? \d\d?|\d\d? \d\d? (20)?\d\d)$/;
const PACKED_DATE = /^20[23]\d(0[1-9]|1[0-2])[0-3]\d$/;
/** Real sites have thousands of users, and few groups have a number so long. */
const USUAL_ID_LENGTH = 4;

/** Canvas adds -1 to a file that has been handed in before. */
function ownName(file: string): string {
  return file.replace(/-([1-7]|[\da-f-]{36})(?=\.|$)/, "");
}

function looksLikeDate(before: string, id: string, attachment: string, file: string): boolean {
  const after = /^\d+/.exec(file)?.[0] ?? "";
  const isYearAndMonth = /^20[23]\d$/.test(id) && Number(attachment) <= 12;
  const endsDate = /\b20[23]\d\b/.test(`${before} ${attachment}`) && DATE.test(`${before} ${id} ${attachment}`);
  const isDateAndTime = PACKED_DATE.test(id) && attachment.length <= 6;
  return isYearAndMonth || endsDate || isDateAndTime || DATE.test(`${id} ${attachment} ${after}`);
}

/** Every way in which Canvas could have made this name. */
function readingsOf(path: string): Label[] {
  if (path.includes("/")) return [];
  const anonymous = ANONYMOUS.exec(path)?.groups;
  if (anonymous) {
    const { late, id = "", attachment, file, text } = anonymous;
    const own = file === undefined ? `online ${text}.html` : ownName(file);
    return [{ platform: "canvas", id, name: "anon", path: own, late: late !== undefined, attachment }];
  }
  const pieces = path.split("_");
  const readings = pieces.flatMap((id, place): Label[] => {
    const late = /^(LATE|late)$/.test(pieces[place - 1] ?? "") && place > 1;
    const name = pieces.slice(0, late ? place - 1 : place).join("_");
    if (place === 0 || !NUMBER.test(id) || /[\p{Lu}\s]/u.test(name)) return [];
    const label = { platform: "canvas" as const, id, name: name || id, late };
    const [attachment = "", ...rest] = pieces.slice(place + 1);
    const file = rest.join("_");
    if (file === "") return /^(text|link)\.html$/.test(attachment) ? [{ ...label, path: `online ${attachment}` }] : [];
    if (!NUMBER.test(attachment) || looksLikeDate(pieces[place - 1] ?? "", id, attachment, file)) return [];
    return [{ ...label, attachment, path: ownName(file) }];
  });
  return readings.some(({ late }) => late) ? readings.filter(({ late }) => late) : readings;
}

function shapeOf({ id, attachment = "" }: Label): string {
  return `${id.length} ${attachment.length}`;
}

function choose(readings: [Label, ...Label[]], rosterIds: ReadonlySet<string>, usualShapes: Set<string>): Label {
  const tests = [({ id }: Label) => rosterIds.has(id), (label: Label) => usualShapes.has(shapeOf(label))];
  const sure = [readings, ...tests.map((test) => readings.filter(test))].find(({ length }) => length === 1)?.[0];
  if (sure) return sure;
  const likely = [USUAL_ID_LENGTH, 3].flatMap((length) => readings.filter(({ id }) => id.length >= length));
  const [guess = readings[0]] = likely;
  const ids = listed([...new Set(readings.map(({ id }) => id))].slice(0, 5), "or");
  return { ...guess, doubt: `The Canvas user id could be ${ids}. ${guess.id} was taken: give --roster to be sure.` };
}

/** The labels of those paths that Canvas has named. `rosterIds` are the user ids in its gradebook, if that was given. */
export function canvasLabels(paths: readonly string[], rosterIds: ReadonlySet<string>): Map<string, Label> {
  const all = paths
    .map((path) => [path, readingsOf(path)] as const)
    .filter((pair): pair is [string, [Label, ...Label[]]] => pair[1].length > 0);
  const usualShapes = new Set(all.flatMap(([, [only, other]]) => (other ? [] : shapeOf(only))));
  const labelled = all.map(([path, readings]): [string, Label] => [path, choose(readings, rosterIds, usualShapes)]);
  // One user has one name. A number that several names share is a year or a course, and no id.
  const byId = [...groupBy(labelled, ([, { id }]) => id).values()];
  return new Map(byId.filter((files) => new Set(files.map(([, { name }]) => name)).size === 1).flat());
}
