// When work was due, when it came in, and so how late it is.
import { DateTime } from "luxon";
import { isZone, parseMoment } from "../assignment/deadline.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import type { Circumstances } from "../marks/circumstances.js";
import { daysLate } from "../marks/mark.js";
import type { RosterRow } from "./rosters/roster.js";
import type { StaffEntry } from "./staff/marks-columns.js";
import type { HandIn } from "./store.js";

/** The deadline from --deadline, or else from the manifest, in its own time zone. */
export function deadlineOf({ deadline }: Manifest, option: string | undefined): DateTime | undefined {
  if (option === undefined)
    return deadline.at === undefined ? undefined : parseMoment(deadline.at, deadline.zone, "limit");
  const [, time = option, zone = deadline.zone] = /^(.*\d)\s+([A-Za-z][\w/+-]+)$/.exec(option.trim()) ?? [];
  const moment = zone === undefined || isZone(zone) ? parseMoment(time, zone, "limit") : undefined;
  if (moment) return moment;
  throw new UsageError(
    `--deadline "${option}" is not a time with a zone. Write it as "2027-03-05 23:59 America/Denver".`,
  );
}

export interface Lateness extends Pick<Circumstances, "daysLate" | "hasExtension"> {
  flag?: string;
  /** Nothing that can be trusted says when it was handed in. */
  untimed?: boolean;
}

/** Only staff and the platform are believed. The times of files and commits are the student's to set. */
export function latenessOf(
  handIn: HandIn,
  rosterRow: RosterRow | undefined,
  staff: StaffEntry,
  deadline: DateTime | undefined,
  isMissingFromWorksheet: boolean = false,
): Lateness {
  const markedLate = handIn.late || rosterRow?.late;
  if (!deadline)
    return markedLate
      ? { flag: "The platform marks this as late. No deadline is set, so nothing was taken off: give --deadline." }
      : {};
  const moment = (text: string | undefined, role: "limit" | "event"): DateTime | undefined =>
    text === undefined ? undefined : parseMoment(text, deadline.zoneName ?? undefined, role);
  const { extension } = staff;
  const platformDue = moment(rosterRow?.due, "limit");
  const granted = typeof extension === "number" ? deadline.plus({ days: extension }) : moment(extension, "limit");
  // An extension only ever gives more time.
  const own = DateTime.max(deadline, granted ?? deadline, platformDue ?? deadline);
  const handedIn = moment(staff.submitted ?? handIn.time ?? rosterRow?.submitted, "event");
  if (handedIn && handedIn > own && rosterRow?.extended && !platformDue && !granted) {
    return {
      daysLate: "unknown",
      hasExtension: true,
      flag: 'Moodle shows an extension whose date cannot be read. Put it in the marks sheet\'s "extension" column.',
    };
  }
  if (handedIn) {
    const days = daysLate(handedIn, own);
    return {
      daysLate: days,
      flag:
        days > 0
          ? `Late: handed in ${handedIn.toFormat("yyyy-MM-dd HH:mm")}, and due ${own.toFormat("yyyy-MM-dd HH:mm")}.`
          : undefined,
    };
  }
  if (!markedLate && isMissingFromWorksheet) {
    return {
      daysLate: "unknown",
      hasExtension: true,
      flag: 'The worksheet has no time for this work, so it may be older than the download. Give a new one as --roster, or fill in the marks sheet\'s "submitted" column.',
    };
  }
  if (!markedLate) return { untimed: handIn.late === undefined };
  return {
    daysLate: "unknown",
    hasExtension: own > deadline,
    flag: 'The platform marks this as late, and gives no time. Put the time in the marks sheet\'s "submitted" column if it matters.',
  };
}
