// What needs a person's attention, and the way to resolve it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../words.js";
import type { FlagView, ListedStudent } from "../views.js";
import { Decisions, decisionCount } from "./decisions.js";
import { byline } from "./describe.js";
import { allOfKind, edit, versionsLike } from "./editing.js";
import { Key, Trouble } from "./fields.js";
import { isOpen, resolution } from "./flags.js";
import { nameOf } from "./names.js";
import { answerOn, OldKitCard } from "./old-kits.js";
import { isUnanswered, Questions } from "./questions.js";
import { goToLow, isLow } from "./queue.js";
import { Sentence } from "./sentence.js";
import { addressOfStudent, theClass } from "./state.js";

export function Flag({ flag, student }: { flag: FlagView; student?: ListedStudent }): VNode {
  const fact = resolution(flag, student?.id);
  const [resolved] = flag.key === undefined ? [] : versionsLike(fact);
  const toggle = (): void =>
    edit([resolved ? { ...fact, value: null } : fact], resolved ? "reopening the flag" : "resolving the flag");
  return (
    <div class={`flag ${resolved ? "resolved" : ""}`}>
      <span>
        <Sentence text={flag.text} about={student} />{" "}
        {resolved && <span class="small">Resolved by {byline(resolved)}.</span>}
      </span>
      {flag.key !== undefined && (
        <button type="button" onClick={toggle}>
          {resolved ? "Reopen" : "Resolve"}
        </button>
      )}
    </div>
  );
}

export function openFlagCount(): number {
  const { flags, students, questions, oldKits } = theClass();
  const kits = oldKits.filter((kit) => answerOn(kit) === undefined);
  const ofStudents = students.flatMap(({ id, flags: own }) => own.filter((flag) => isOpen(flag, id)));
  const ofClass = flags.filter((flag) => isOpen(flag));
  return ofClass.length + ofStudents.length + questions.filter(isUnanswered).length + kits.length + decisionCount();
}

export function AttentionScreen(): VNode {
  const { flags, students, oldKits } = theClass();
  const low = students.filter(isLow).length;
  const [showsAll, setShowsAll] = useState(false);
  const flagsOf = (own: FlagView[], student?: ListedStudent): VNode[] =>
    own.flatMap((flag) =>
      showsAll || isOpen(flag, student?.id) ? <Flag key={flag.text} flag={flag} student={student} /> : [],
    );
  return (
    <main class="page">
      <div class="row">
        <h2>Needs attention</h2>
        <label>
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> Show resolved ones
        </label>
      </div>
      {openFlagCount() === 0 && <p class="empty">Nothing does.</p>}
      <Decisions listsDoubts />
      {low > 0 && (
        <p class="flag">
          <span>Real work, low mark: {count(low, "student")} to read.</span>
          <button type="button" onClick={goToLow}>
            Read the next <Key name="l" />
          </button>
        </p>
      )}
      {oldKits.map((kit) => (showsAll || answerOn(kit) === undefined) && <OldKitCard key={kit.edition} kit={kit} />)}
      <Questions showsAll={showsAll} />
      {flagsOf(flags)}
      {[...allOfKind("kept"), ...allOfKind("price")].map(({ id, fact }) => (
        <Trouble key={id} like={fact} />
      ))}
      {students.flatMap((student) => {
        const own = flagsOf(student.flags, student);
        return own.length === 0 ? (
          []
        ) : (
          <section class="card" key={student.id}>
            <h3>
              <a href={addressOfStudent(student)}>{nameOf(student)}</a>
            </h3>
            {own}
          </section>
        );
      })}
    </main>
  );
}
