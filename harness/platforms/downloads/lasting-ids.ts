// Keeps each student's id from one download to the next. An id that is only a name may be two people's.
import { groupBy } from "../../collections.js";
import { type HandIn, isFromPlatform } from "../../results-folder/store.js";
import { plain } from "../../spreadsheets/table.js";
import { byCodeUnit } from "../../words.js";
import type { Download } from "./download.js";
import type { HandInFiles } from "./hand-ins.js";

/** The id without the section that is put before it when two sections have it. */
function bareId({ id, section }: HandIn): string {
  return section !== undefined && id.startsWith(`${section}/`) ? id.slice(section.length + 1) : id;
}

function isSameSection(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && plain(a) === plain(b);
}

/** `namesakes` are the earlier hand-ins of the same name. One from another section is another student's. */
function placedAmong(handIn: HandInFiles, namesakes: readonly HandIn[]): HandInFiles {
  const { section } = handIn;
  const same = namesakes.find((earlier) => isSameSection(earlier.section, section));
  if (same) return { ...handIn, id: same.id };
  const other = namesakes.find((earlier) => earlier.section !== undefined);
  if (section === undefined || !other) return { ...handIn, section: section ?? other?.section };
  const flag = `${other.section} has a student of the same name. Each is graded; if they are one, check which should count.`;
  return { ...handIn, id: `${section}/${bareId(handIn)}`, flags: [...handIn.flags, flag] };
}

export function withLastingIds({ handIns, wrappers }: Download, earlier: readonly HandIn[]): HandInFiles[] {
  const namesakes = groupBy(
    earlier.filter((handIn) => !isFromPlatform(handIn)),
    bareId,
  );
  // A download of one section looks like a whole class in a folder.
  const onlySection = wrappers.findLast((name) => earlier.some(({ section }) => isSameSection(section, name)));
  const sectioned = handIns.map((handIn) => ({ ...handIn, section: handIn.section ?? onlySection }));
  const placed = sectioned.map((handIn) =>
    isFromPlatform(handIn) ? handIn : placedAmong(handIn, namesakes.get(bareId(handIn)) ?? []),
  );
  const claims = groupBy(placed, ({ id }) => id);
  const before = new Map(earlier.map((handIn) => [handIn.id, handIn]));
  const isPartial = earlier.some(({ id }) => !claims.has(id));
  const lasting = placed.map((handIn, place): HandInFiles => {
    if (claims.get(handIn.id)?.length !== 1) return sectioned[place] as HandInFiles;
    const old = before.get(handIn.id);
    if (!old) return handIn;
    const isRenamed = plain(old.name) !== plain(handIn.name);
    const isByNameAlone =
      isPartial && !isFromPlatform(handIn) && !isSameSection(old.section, sectioned[place]?.section);
    return isRenamed || isByNameAlone ? { ...handIn, mayBeNamesake: true } : handIn;
  });
  return lasting.sort((a, b) => byCodeUnit(a.id, b.id));
}
