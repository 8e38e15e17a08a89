// One student on one screen.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { StudentView } from "../views.js";
import { closeDialog, show } from "./dialogs.js";
import { Key } from "./fields.js";
import { FindingsPanel } from "./findings-panel.js";
import { isCalledDone, toggleDone } from "./marking.js";
import { MarksPanel } from "./marks-panel.js";
import { MendPanel } from "./mending/mend-panel.js";
import { mendedProblem, startMending } from "./mending/open-mend.js";
import { hidesNames, nameOf } from "./names.js";
import { filter, goToNext, goToPrevious, goToUnmarked, queue } from "./queue.js";
import { remarksOn } from "./remarks.js";
import { RunDialog } from "./run-dialog.js";
import { Source } from "./source.js";
import { openStudent, readTrouble, studentView, theClass, wantedStudent } from "./state.js";

function Heading({ student }: { student: StudentView }): VNode {
  const { mark, status } = student;
  const place = queue.value.findIndex(({ id }) => id === student.id) + 1;
  const { mistake } = filter.value;
  const facts = [
    !hidesNames.value && student.id !== student.name && student.id,
    student.section,
    student.marker && `marker: ${student.marker}`,
    place > 0 && `${place} of ${queue.value.length}${mistake ? ` with “${mistake.title}”` : ""}`,
  ];
  return (
    <header class="heading">
      <div class="who">
        <h2>{nameOf(student)}</h2>
        <span class="soft small">{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <div class="actions">
        <button type="button" disabled={!student.work} onClick={() => show(<RunDialog student={student} />)}>
          Run <Key name="r" />
        </button>
        <button type="button" disabled={!student.work} onClick={() => startMending(student)}>
          Mend <Key name="e" />
        </button>
        <button type="button" aria-pressed={isCalledDone(student)} onClick={() => toggleDone(student)}>
          Done reading <Key name="d" />
        </button>
        <button type="button" data-repeats onClick={goToPrevious}>
          Previous <Key name="k" />
        </button>
        <button type="button" data-repeats onClick={goToNext}>
          Next <Key name="j" />
        </button>
        <button type="button" class="primary" onClick={goToUnmarked}>
          Next unmarked <Key name="n" />
        </button>
      </div>
      <div class="standing">
        <output aria-label="Total">
          <b>{mark?.total ?? "–"}</b>
          <span class="soft">/{theClass().outOf}</span>
        </output>
        <span class={`small ${status === "final" ? "good" : "warn"}`}>
          {status === "pending" && mark ? `pending: ${mark.pending.join(", ")}` : status}
        </span>
      </div>
    </header>
  );
}

function Student({ student }: { student: StudentView }): VNode {
  // A dialog that is open is about this student.
  useLayoutEffect(() => closeDialog, []);
  const remarks = remarksOn(student);
  return (
    <main class="student" aria-busy={!openStudent.value}>
      <Heading student={student} />
      <FindingsPanel student={student} />
      {mendedProblem.value === undefined ? (
        <Source student={student} remarks={remarks} />
      ) : (
        <MendPanel key={`${student.work} ${mendedProblem.value}`} student={student} problem={mendedProblem.value} />
      )}
      <MarksPanel student={student} remarks={remarks} />
    </main>
  );
}

export function StudentScreen(): VNode {
  if (!wantedStudent.value) return <p class="empty">There is no such student in this class.</p>;
  // The last student stays for the moment that the next one takes to come, so that the screen does not flash.
  const student = readTrouble.value ? openStudent.value : studentView.value;
  return student ? <Student key={student.id} student={student} /> : <p class="empty">Loading…</p>;
}
