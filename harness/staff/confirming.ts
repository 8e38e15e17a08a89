// `--confirm`: one answer for the whole class.

import type { MarkedStudent } from "../gradebook/marked-student.js";
import { count } from "../words.js";
import type { StaffOptions } from "./options.js";
import type { StaffRecord } from "./record.js";
import { currentAbout } from "./staff-marks.js";

function confirmMarks({ student, doubts }: MarkedStudent, record: StaffRecord): boolean {
  const keys = new Map(doubts.flatMap(({ text, keys: own }) => own.map((key) => [key, text])));
  for (const [key, value] of keys) record.add({ kind: "resolved", student: student.id, key, value }, []);
  return keys.size > 0;
}

function confirmOnTime({ student, state, untimed, isTimely }: MarkedStudent, record: StaffRecord): boolean {
  if (!untimed || isTimely) return false;
  const about = { student: student.id, name: student.name, work: state.work };
  record.add({ kind: "timely", ...about, value: true }, currentAbout(student, "timely", record));
  return true;
}

/** Gives a sentence on each thing that it confirmed. */
export function confirmAll(
  everyone: Iterable<MarkedStudent>,
  what: StaffOptions["confirm"],
  record: StaffRecord,
): string[] {
  if (!what) return [];
  let [marks, times] = [0, 0];
  for (const marked of everyone) {
    if (what.includes("marks") && confirmMarks(marked, record)) marks++;
    if (what.includes("on-time") && confirmOnTime(marked, record)) times++;
  }
  return [
    ...(what.includes("marks") ? [`Confirmed the marks of ${count(marks, "student")}, as they stand.`] : []),
    ...(what.includes("on-time") ? [`Confirmed that ${count(times, "submission")} came in on time.`] : []),
  ];
}
