// Every appeal in the class, with those that wait first.
import type { VNode } from "preact";
import type { ListedStudent } from "../../views.js";
import { Key } from "../fields.js";
import { nameOf } from "../names.js";
import { goToAppeal, hasOpenAppeal } from "../queue.js";
import { addressOfStudent, theClass } from "../state.js";

export function openAppealCount(): number {
  return theClass().students.filter(hasOpenAppeal).length;
}

export function AppealsScreen(): VNode {
  const rank = (student: ListedStudent): number => Number(!hasOpenAppeal(student));
  const students = theClass()
    .students.filter(({ appeals }) => appeals.length > 0)
    .sort((a, b) => rank(a) - rank(b));
  return (
    <main class="page">
      <div class="row">
        <h2>Appeals</h2>
        <button type="button" class="primary" onClick={goToAppeal}>
          Next appeal <Key name="p" />
        </button>
      </div>
      {students.length === 0 && (
        <p class="empty">
          There are none. Give students' corrected work to <code>dicegrade grade</code>, with <code>--appeals</code>.
        </p>
      )}
      {students.map((student) => (
        <p class="card row" key={student.id}>
          <span>
            <a href={addressOfStudent(student)}>{nameOf(student)}</a>
          </span>
          <b class={hasOpenAppeal(student) ? "warn" : "soft"}>{student.appeals.map(({ state }) => state).join(", ")}</b>
        </p>
      ))}
    </main>
  );
}
