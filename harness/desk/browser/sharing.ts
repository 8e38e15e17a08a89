// Who is to mark whom.
import type { ListedStudent } from "../views.js";

export function isSameMarker(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: "base" }) === 0;
}

/** The names in what was typed, each once. */
export function markersIn(typed: string): string[] {
  const names = typed.split(/[,;]/).flatMap((name) => name.trim() || []);
  return names.filter((name, place) => names.findIndex((other) => isSameMarker(other, name)) === place);
}

/**
 * Divides the students who are left evenly, and moves as few as it can. One whom somebody has begun stays with them, and
 * so does one who is finished.
 */
export function shareOut(students: readonly ListedStudent[], markers: readonly string[]): Map<string, ListedStudent[]> {
  const shares = new Map(markers.map((marker): [string, ListedStudent[]] => [marker, []]));
  const shareOf = ({ marker }: ListedStudent): ListedStudent[] | undefined =>
    shares.get(markers.find((name) => isSameMarker(name, marker)) ?? "");
  const left = students.filter(({ isLeft }) => isLeft);
  for (const student of left.filter(({ isBegun }) => isBegun)) shareOf(student)?.push(student);
  const free = left.filter(({ isBegun }) => !isBegun);
  if (markers.length === 0) return shares;

  const sizes = new Map([...shares.values()].map((share) => [share, share.length]));
  for (const _student of free) {
    const [smallest, size] = [...sizes].reduce((a, b) => (b[1] < a[1] ? b : a));
    sizes.set(smallest, size + 1);
  }
  const hasRoom = (share: ListedStudent[] | undefined): share is ListedStudent[] =>
    share !== undefined && share.length < (sizes.get(share) ?? 0);
  const moving: ListedStudent[] = [];
  for (const student of free) {
    const own = shareOf(student);
    (hasRoom(own) ? own : moving).push(student);
  }
  for (const student of moving) [...shares.values()].find(hasRoom)?.push(student);
  return shares;
}
