// What staff are asked once for many students: whether untimed work was on time, and whether marks in doubt stand.
import type { VNode } from "preact";
import { groupBy } from "../../collections.js";
import { timingQuestion } from "../../gradebook/untimed.js";
import { count } from "../../words.js";
import type { Doubt, ListedStudent, Marking, Untimed } from "../views.js";
import { edit, versionsLike } from "./editing.js";
import { confirmation, isDoubtOpen } from "./flags.js";
import { about } from "./marking.js";
import { Sentence } from "./sentence.js";
import { tell, theClass } from "./state.js";
import { StudentLinks } from "./student-links.js";

interface Doubted {
  student: ListedStudent;
  doubt: Doubt;
}

function timelyFact(student: ListedStudent, value: boolean): Marking<"timely"> {
  return { kind: "timely", ...about(student), value };
}

/** The students whom nobody has answered for, by why their time is not known. */
function unanswered(): [Untimed, ListedStudent[]][] {
  const isAnswered = (student: ListedStudent): boolean =>
    versionsLike(timelyFact(student, true)).some(({ fact }) => fact.work === student.work);
  const asked = theClass().students.filter((student) => student.untimed && !isAnswered(student));
  return [...groupBy(asked, ({ untimed }) => untimed as Untimed)];
}

export function openDoubts(students: readonly ListedStudent[]): Doubted[] {
  return students.flatMap((student) =>
    student.doubts.flatMap((doubt) => (isDoubtOpen(doubt, student.id) ? { student, doubt } : [])),
  );
}

function byText(doubted: readonly Doubted[]): [string, Doubted[]][] {
  return [...groupBy(doubted, ({ doubt }) => doubt.text)];
}

export function decisionCount(): number {
  return unanswered().length + byText(openDoubts(theClass().students)).length;
}

function studentCount(doubted: readonly Doubted[]): number {
  return new Set(doubted.map(({ student }) => student)).size;
}

function confirm(doubted: readonly Doubted[]): void {
  edit(
    doubted.flatMap(({ student, doubt }) => confirmation(doubt, student.id)),
    "the confirmation",
  );
  tell(`Confirmed for ${count(studentCount(doubted), "student")}.`);
}

function Timing({ untimed, students }: { untimed: Untimed; students: ListedStudent[] }): VNode {
  const answer = (value: boolean): void =>
    edit(
      students.map((student) => timelyFact(student, value)),
      "the answer on when the work came in",
    );
  return (
    <div class="flag">
      <span>
        <b>{timingQuestion(untimed, students.length)}</b> It counts as on time until you answer. If you are not sure,
        the marks wait for a time under “submitted”.
      </span>
      <button type="button" onClick={() => answer(true)}>
        Yes, all on time
      </button>
      <button type="button" onClick={() => answer(false)}>
        Not sure
      </button>
    </div>
  );
}

/** One student's doubt, on their own screen. */
export function OwnDoubt({ student, doubt }: Doubted): VNode {
  return (
    <div class="flag">
      <span>
        <Sentence text={doubt.text} about={student} />
      </span>
      <button type="button" onClick={() => confirm([{ student, doubt }])}>
        Confirm
      </button>
    </div>
  );
}

function Doubts({ doubted }: { doubted: Doubted[] }): VNode {
  return (
    <section class="card" aria-label="Marks to confirm">
      <div class="row">
        <h3>{count(studentCount(doubted), "mark waits", "marks wait")} to be corrected or confirmed</h3>
        <button type="button" onClick={() => confirm(doubted)}>
          Confirm them all
        </button>
      </div>
      {byText(doubted).map(([text, same]) => (
        <div class="flag" key={text}>
          <div>
            <Sentence text={text} about={same[0]?.student} />
            <StudentLinks ids={same.map(({ student }) => student.id)} />
          </div>
          <button type="button" onClick={() => confirm(same)}>
            Confirm for {count(same.length, "student")}
          </button>
        </div>
      ))}
    </section>
  );
}

/** The doubts are listed under Attention, and only pointed to elsewhere. */
export function Decisions({ listsDoubts = false }: { listsDoubts?: boolean }): VNode {
  const doubted = openDoubts(theClass().students);
  const pointer = (
    <p class="flag">
      <span>
        {count(studentCount(doubted), "mark waits", "marks wait")} to be corrected or confirmed, under{" "}
        <a href="#/attention">Attention</a>.
      </span>
    </p>
  );
  return (
    <>
      {unanswered().map(([untimed, students]) => (
        <Timing key={untimed} untimed={untimed} students={students} />
      ))}
      {doubted.length > 0 && (listsDoubts ? <Doubts doubted={doubted} /> : pointer)}
    </>
  );
}
