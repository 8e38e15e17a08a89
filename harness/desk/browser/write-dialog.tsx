// Writes the gradebook, the filled roster and the students' pages.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ChangeList } from "../../result/class-result.js";
import { count } from "../../words.js";
import type { Written } from "../views.js";
import { post } from "./api.js";
import { Decisions } from "./decisions.js";
import { timeWords } from "./describe.js";
import { Dialog, Problem, useAsking } from "./dialogs.js";
import { nameOf } from "./names.js";
import { flush } from "./outbox.js";
import { unsavedCount } from "./saving.js";
import { Sentence } from "./sentence.js";
import { reloadAll, studentsById, theClass } from "./state.js";

async function write(wishes: { exportPending?: boolean; readsSheet?: boolean }): Promise<Written> {
  await flush();
  const written = await post<Written>("write", { exportPending: false, readsSheet: false, ...wishes });
  await reloadAll();
  return written;
}

function Changes({ list: { when, changes }, isOpen }: { list: ChangeList; isOpen: boolean }): VNode {
  return (
    <details open={isOpen}>
      <summary>
        {count(changes.length, "mark")} changed on {timeWords(when)}
      </summary>
      <ul class="scroll">
        {changes.map(({ id, name, before, after }) => (
          <li key={id}>
            {nameOf(studentsById.value.get(id) ?? { id, name, alias: "" })}: from {before} to {after}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Outcome({ written: { files, notes, steps, history } }: { written: Written }): VNode {
  const items = (texts: string[]): VNode[] =>
    texts.map((text) => (
      <li key={text}>
        <Sentence text={text} />
      </li>
    ));
  return (
    <>
      <p role="status">These are now up to date:</p>
      <ul class="paths">{items(files)}</ul>
      {notes.length > 0 && <ul class="warn">{items(notes)}</ul>}
      {steps.length > 0 && <h3>To upload</h3>}
      <ol>{items(steps)}</ol>
      {history.map((list, place) => (
        <Changes key={list.when} list={list} isOpen={place === 0} />
      ))}
    </>
  );
}

export function WriteDialog(): VNode {
  const [{ answer, trouble, isBusy }, ask] = useAsking<Written>();
  useEffect(() => void ask(write({})), []);
  const { students, hasUnreadSheet, isWritten } = theClass();
  const pending = students.filter(({ status }) => status === "pending").length;
  const unsaved = unsavedCount();
  const hasRoster = answer?.files.some((path) => path.endsWith("roster-filled.csv"));
  return (
    <Dialog title="Write the gradebook">
      <Problem text={trouble && `Nothing was lost, but the files are not up to date. ${trouble}`} />
      <Decisions />
      {isBusy && <p class="soft">Writing…</p>}
      {!isBusy && !trouble && answer && <Outcome written={answer} />}
      {!isBusy && answer && !isWritten && <p class="warn">More has been saved since they were written.</p>}
      <Problem text={!isBusy && unsaved > 0 ? `They lack ${count(unsaved, "change")} of yours, not yet saved.` : ""} />
      <p class="actions">
        {!isBusy && (trouble || !isWritten) && (
          <button type="button" class="primary" onClick={() => ask(write({}))}>
            Write them again
          </button>
        )}
        {hasUnreadSheet && (
          <button type="button" disabled={isBusy} onClick={() => ask(write({ readsSheet: true }))}>
            Read the edited marks sheet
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
