// What the class's marks wait for staff to say. Each thing is asked once, however many students it is about.
import { groupBy } from "../collections.js";
import type { Question } from "../staff/student-rulings.js";
import { count, listed, listedBriefly } from "../words.js";
import type { MarkedStudent } from "./marked-student.js";
import { timingQuestion, type Untimed } from "./untimed.js";

/** What is kept of each student to ask about. */
export type Waiting = Pick<MarkedStudent, "student" | "state" | "ruled" | "doubts" | "untimed" | "isTimely"> & {
  /** A sentence on each of their appeals that is not decided. */
  appeals: string[];
};

/** The same question from several students as one, the commonest first. */
export function byQuestion<Asked extends Question>(questions: readonly Asked[]): [Asked, ...Asked[]][] {
  const groups = [...groupBy(questions, ({ problem, mistake }) => `${problem} ${mistake}`).values()];
  return groups.sort((a, b) => b.length - a.length) as [Asked, ...Asked[]][];
}

const TIMING_FIXES: Record<Untimed, string> = {
  "no-time": "give Moodle's worksheet as --roster, or times in the marks sheet's \"submitted\" column",
  "may-be-draft": "give a worksheet that was downloaded in English as --roster",
};

function timingLines(students: readonly Waiting[]): string[] {
  const unanswered = students.flatMap(({ untimed, isTimely }) => (untimed && isTimely === undefined ? untimed : []));
  return [...groupBy(unanswered, (untimed) => untimed)].map(
    ([untimed, own]) =>
      `${timingQuestion(untimed, own.length)} It counts as on time for now. If it was, add \`--confirm on-time\`. If not, ${TIMING_FIXES[untimed]}.`,
  );
}

function doubtLines(students: readonly Waiting[]): string[] {
  const doubts = students.flatMap(({ student, doubts: own }) => own.map(({ text }) => ({ text, name: student.name })));
  const lines = [...groupBy(doubts, ({ text }) => text)].map(
    ([text, own]) => `${listedBriefly(own.map(({ name }) => name))}: ${text}`,
  );
  const waiting = count(students.filter((own) => own.doubts.length > 0).length, "mark is", "marks are");
  const advice = `${waiting} pending for the reasons below. Correct or confirm each under Attention in \`dicegrade review\`, or add \`--confirm marks\` to let them all stand.`;
  return lines.length > 0 ? [advice, ...lines] : [];
}

function wordsLines(students: readonly Waiting[]): string[] {
  return byQuestion(students.flatMap(({ ruled }) => ruled.questions)).map((same) => {
    const [{ problem, own, expected }] = same;
    return `In ${problem}, does "${own}" mean the same as "${expected}"? It counts as wrong for ${count(same.length, "student")} until you answer, under Mistakes in \`dicegrade review\`.`;
  });
}

function oldKitLines(students: readonly Waiting[]): string[] {
  const affected = students.filter(({ ruled }) => ruled.unforgiven.length > 0);
  if (affected.length === 0) return [];
  const lines = affected.map(({ student, ruled }) => {
    const cases = ruled.unforgiven.flatMap(({ problem, cases: names }) => names.map((name) => `${problem}/${name}`));
    return { name: student.name, cases: listedBriefly([...new Set(cases)]) };
  });
  return [
    `${count(affected.length, "student")} lost points on visible cases that their edition of the kit lacked, or had otherwise. To forgive that, add \`--confirm old-kits\`, or see Attention in \`dicegrade review\`.`,
    ...[...groupBy(lines, ({ cases }) => cases)].map(
      ([cases, own]) => `${listed(own.map(({ name }) => name))}: ${cases}.`,
    ),
  ];
}

function appealLines(students: readonly Waiting[]): string[] {
  const lines = students.flatMap(({ student, appeals }) => appeals.map((text) => `${student.name} appeals. ${text}`));
  const advice = `${count(lines.length, "appeal waits", "appeals wait")} under Appeals in \`dicegrade review\`. None changes a mark until you accept it.`;
  return lines.length > 0 ? [advice, ...lines] : [];
}

export function questionLines(students: readonly Waiting[]): string[] {
  return [
    ...timingLines(students),
    ...wordsLines(students),
    ...doubtLines(students),
    ...oldKitLines(students),
    ...appealLines(students),
  ];
}
