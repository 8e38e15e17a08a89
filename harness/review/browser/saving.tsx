// Says whether everything is saved, and what is not.
import type { VNode } from "preact";
import { studentOf } from "../../classroom/staff/topics.js";
import { count } from "../../words.js";
import { subjectOf, valueWords } from "./describe.js";
import { Dialog, Problem, show } from "./dialogs.js";
import { nameOf } from "./names.js";
import { discard, outbox, saveTrouble } from "./outbox.js";
import { addressOfStudent, readTrouble, studentsById } from "./state.js";

function UnsavedDialog(): VNode {
  return (
    <Dialog title="Changes that are not saved">
      {outbox.value.map((change) => {
        const student = studentsById.value.get(studentOf(change.fact) ?? "");
        return (
          <section class="card" key={change.id}>
            <div class="row">
              <span>
                {student && <a href={addressOfStudent(student)}>{nameOf(student)}</a>} {subjectOf(change.fact)}
              </span>
              <button type="button" onClick={() => discard(change)}>
                Discard
              </button>
            </div>
            <p class="said">{valueWords(change.fact)}</p>
            <Problem text={change.refusal} />
          </section>
        );
      })}
      {outbox.value.length === 0 && <p>Everything is saved.</p>}
    </Dialog>
  );
}

function trouble(): string {
  return (outbox.value.length > 0 && saveTrouble.value) || readTrouble.value;
}

export function SaveStatus(): VNode {
  const waiting = outbox.value;
  const isStuck = waiting.length > 0 && (trouble() !== "" || waiting.some(({ refusal }) => refusal));
  return (
    <span class="save-status" role="status" aria-label="Saving">
      {isStuck ? (
        <button type="button" class="danger" onClick={() => show(<UnsavedDialog />)}>
          {count(waiting.length, "change")} not saved
        </button>
      ) : (
        <span class={waiting.length > 0 ? "soft" : "good"}>{waiting.length > 0 ? "Saving…" : "Saved"}</span>
      )}
    </span>
  );
}

export function TroubleBanner(): VNode | null {
  if (trouble() === "") return null;
  return (
    <p class="banner" role="alert">
      {trouble()} {outbox.value.length > 0 && "Your typing is kept in this browser, and is saved as soon as it can be."}
    </p>
  );
}
