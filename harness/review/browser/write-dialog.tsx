// Writes the gradebook, the filled roster and the students' pages.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { count } from "../../words.js";
import type { Written } from "../views.js";
import { post } from "./api.js";
import { Dialog, Problem, useAsking } from "./dialogs.js";
import { maskedSentence, nameOf } from "./names.js";
import { flush, outbox } from "./outbox.js";
import { reloadAll, studentsById, theClass } from "./state.js";

async function write(wishes: { exportPending?: boolean; readsSheet?: boolean }): Promise<Written> {
  await flush();
  const written = await post<Written>("write", { exportPending: false, readsSheet: false, ...wishes });
  await reloadAll();
  return written;
}

function Outcome({ written: { files, notes, steps, changes } }: { written: Written }): VNode {
  const items = (texts: string[]): VNode[] => texts.map((text) => <li key={text}>{maskedSentence(text)}</li>);
  const changeLines = changes.map(({ id, before, after }) => {
    const student = studentsById.value.get(id);
    return `${student ? nameOf(student) : id}: from ${before} to ${after}`;
  });
  return (
    <>
      <p role="status">These are now up to date:</p>
      <ul class="paths">{items(files)}</ul>
      {notes.length > 0 && <ul class="warn">{items(notes)}</ul>}
      {steps.length > 0 && <h3>To upload</h3>}
      <ol>{items(steps)}</ol>
      {changes.length > 0 && (
        <details>
          <summary>{count(changes.length, "mark")} changed since the last time</summary>
          <ul>{items(changeLines)}</ul>
        </details>
      )}
    </>
  );
}

export function WriteDialog(): VNode {
  const [{ answer, trouble, isBusy }, ask] = useAsking<Written>();
  useEffect(() => void ask(write({})), []);
  const { students, hasUnreadSheet } = theClass();
  const pending = students.filter(({ status }) => status === "pending").length;
  const unsaved = outbox.value.length;
  const hasRoster = answer?.files.some((path) => path.endsWith("roster-filled.csv"));
  return (
    <Dialog title="Write the gradebook">
      <Problem text={trouble && `Nothing was lost, but the files are not up to date. ${trouble}`} />
      {isBusy ? <p class="soft">Writing…</p> : answer && <Outcome written={answer} />}
      <Problem text={!isBusy && unsaved > 0 ? `They lack ${count(unsaved, "change")} that could not be saved.` : ""} />
      <p class="actions">
        {hasUnreadSheet && (
          <button type="button" disabled={isBusy} onClick={() => ask(write({ readsSheet: true }))}>
            Read the edited marks.csv
          </button>
        )}
        {hasRoster && pending > 0 && (
          <button type="button" disabled={isBusy} onClick={() => ask(write({ exportPending: true }))}>
            Put {count(pending, "pending total")} in the roster too
          </button>
        )}
      </p>
    </Dialog>
  );
}
