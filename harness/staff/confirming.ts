// `--confirm`: one answer for the whole class.

import type { MarkedStudent } from "../gradebook/marked-student.js";
import { count } from "../words.js";
import type { Marking } from "./facts.js";
import type { StaffOptions } from "./options.js";
import type { StaffRecord } from "./record.js";
import { currentAbout } from "./staff-marks.js";
import { topicOf, versionsOf } from "./topics.js";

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

function forgiveOldKit({ graded, ruled }: MarkedStudent, record: StaffRecord): boolean {
  const edition = graded?.oldKit?.edition ?? "";
  const facts = ruled.unforgiven.flatMap(({ problem, cases }) =>
    cases.map((name): Marking<"forgiven"> => ({ kind: "forgiven", edition, problem, case: name, value: true })),
  );
  for (const fact of facts) {
    const earlier = record.current("forgiven").filter((entry) => topicOf(entry) === topicOf(fact));
    if (versionsOf(earlier).length !== 1) record.add(fact, earlier);
  }
  return facts.length > 0;
}

/** Gives a sentence on each thing that it confirmed. */
export function confirmAll(
  everyone: Iterable<MarkedStudent>,
  what: StaffOptions["confirm"],
  record: StaffRecord,
): string[] {
  if (!what) return [];
  let [marks, times, kits] = [0, 0, 0];
  for (const marked of everyone) {
    if (what.includes("marks") && confirmMarks(marked, record)) marks++;
    if (what.includes("on-time") && confirmOnTime(marked, record)) times++;
    if (what.includes("old-kits") && forgiveOldKit(marked, record)) kits++;
  }
  return [
    ...(what.includes("marks") ? [`Confirmed the marks of ${count(marks, "student")}, as they stand.`] : []),
    ...(what.includes("on-time") ? [`Confirmed that ${count(times, "submission")} came in on time.`] : []),
    ...(what.includes("old-kits") ? [`Forgave ${count(kits, "student")} what their kit could not show them.`] : []),
  ];
}
