// Says whether everything is saved, and what is not.
import type { VNode } from "preact";
import { studentOf } from "../../staff/topics.js";
import { count } from "../../words.js";
import type { Marking } from "../views.js";
import { subjectOf, valueWords } from "./describe.js";
import { Dialog, Problem, show } from "./dialogs.js";
import { drafts, dropDraft, focusedAddress } from "./drafts.js";
import { maskedFor, nameOf } from "./names.js";
import { discard, outbox, saveTrouble } from "./outbox.js";
import { Sentence } from "./sentence.js";
import { addressOfStudent, readTrouble, studentsById } from "./state.js";

interface UnsavedProps {
  fact: Marking;
  words: string;
  reason: string | undefined;
  onDiscard(): void;
}

function Unsaved({ fact, words, reason, onDiscard }: UnsavedProps): VNode {
  const student = studentsById.value.get(studentOf(fact) ?? "");
  return (
    <section class="card">
      <div class="row">
        <span>
          {student && <a href={addressOfStudent(student)}>{nameOf(student)}</a>} {subjectOf(fact)}
        </span>
        <button type="button" onClick={onDiscard}>
          Discard
        </button>
      </div>
      <p class="said">{maskedFor(fact, words)}</p>
      <Problem text={reason} />
    </section>
  );
}

export function unsavedCount(): number {
  return outbox.value.length + drafts.value.size;
}

function UnsavedDialog(): VNode {
  return (
    <Dialog title="Changes that are not saved">
      {outbox.value.map((change) => (
        <Unsaved
          key={change.id}
          fact={change.fact}
          words={valueWords(change.fact)}
          reason={change.refusal}
          onDiscard={() => discard([change])}
        />
      ))}
      {[...drafts.value].map(([address, { like, typed }]) => (
        <Unsaved
          key={address}
          fact={like}
          words={Object.values(typed).filter(Boolean).join(", ")}
          reason="It was left unfinished. Go back to its field to finish it."
          onDiscard={() => dropDraft(like)}
        />
      ))}
      {unsavedCount() === 0 && <p>Everything is saved.</p>}
    </Dialog>
  );
}

function trouble(): string {
  return (outbox.value.length > 0 && saveTrouble.value) || readTrouble.value;
}

function progress(): string {
  if (drafts.value.size > 0) return "Typing…";
  return outbox.value.length > 0 ? "Saving…" : "Saved";
}

export function SaveStatus(): VNode {
  const isStuck = outbox.value.some(({ refusal }) => refusal !== undefined || trouble() !== "");
  const isUnfinished = [...drafts.value.keys()].some((address) => address !== focusedAddress.value);
  return (
    <span class="save-status" role="status" aria-label="Saving">
      {isStuck || isUnfinished ? (
        <button type="button" class="danger" onClick={() => show(<UnsavedDialog />)}>
          {count(unsavedCount(), "change")} not saved
        </button>
      ) : (
        <span class={unsavedCount() > 0 ? "soft" : "good"}>{progress()}</span>
      )}
    </span>
  );
}

export function TroubleBanner(): VNode | null {
  if (trouble() === "") return null;
  return (
    <p class="banner" role="alert">
      <Sentence text={trouble()} />{" "}
      {unsavedCount() > 0 && "Your typing is kept in this browser, and is saved as soon as it can be."}
    </p>
  );
}
