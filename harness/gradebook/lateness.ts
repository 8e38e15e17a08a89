// When work was due, when it came in, and so how late it is.
import { DateTime } from "luxon";
import type { Manifest } from "../assignment/manifest-schema.js";
import { isZone, parseMoment } from "../assignment/parse-moment.js";
import { UsageError } from "../errors.js";
import type { Circumstances } from "../marks/circumstances.js";
import type { RosterRow } from "../platforms/rosters/roster.js";
import type { HandIn } from "../results-folder/store.js";
import type { StaffEntry } from "../staff/sheets/columns.js";
import type { Untimed } from "./untimed.js";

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

/** Each day begun counts. A day is one of the deadline's calendar, so it has 23 or 25 hours when the clocks change. */
export function daysLate(handedIn: DateTime, deadline: DateTime): number {
  if (handedIn <= deadline) return 0;
  return Math.ceil(handedIn.setZone(deadline.zone).diff(deadline, "days").days);
}

export interface Lateness extends Pick<Circumstances, "daysLate" | "hasExtension"> {
  flag?: string;
  untimed?: Untimed;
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
    const mayBeDraft = days === 0 && staff.submitted === undefined && rosterRow?.draft === "unknown";
    return {
      daysLate: days,
      untimed: mayBeDraft ? "may-be-draft" : undefined,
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
  if (!markedLate) return handIn.late === undefined ? { untimed: "no-time" } : {};
  return {
    daysLate: "unknown",
    hasExtension: own > deadline,
    flag: 'The platform marks this as late, and gives no time. Put the time in the marks sheet\'s "submitted" column if it matters.',
  };
}
