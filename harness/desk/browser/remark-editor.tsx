// One comment on a student's work, as it is written.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Wording } from "../../staff/facts.js";
import type { Lines, Marking, StudentView } from "../views.js";
import { type Form, useForm } from "./drafts.js";
import { newKey } from "./editing.js";
import { FormNotes, Key } from "./fields.js";
import { keptFact, keptOf, offered, openRemark, remarkUsing, wordingOf } from "./marking.js";
import { maskedFor } from "./names.js";
import { theClass } from "./state.js";
import { asTyped, ChangeForAll, Points, type TypedWording, WordingFields, wordingIn } from "./wording-fields.js";

const MOST_SUGGESTED = 4;

interface EditorProps {
  fact: Marking<"remark">;
  /** Where it stands in the work that is shown. */
  lines?: Lines;
  student: StudentView;
}

type WithForm = EditorProps & { form: Form<TypedWording> };

/** The part whose problem is in the comment's file, or else the first. */
function usualPartFor({ lines, student }: EditorProps): string {
  const problem = student.problems.find(({ file }) => file !== undefined && file === lines?.file);
  return problem?.id ?? theClass().parts[0]?.id ?? "";
}

function close(): void {
  openRemark.value = undefined;
}

/** The comment with other words. `kept` is the key of the kept comment that it is to use. */
function reworded(fact: Marking<"remark">, wording: Wording, kept?: string): Marking<"remark"> {
  const isEmpty = wording.text.trim() === "" && !wording.points;
  return { ...fact, value: isEmpty ? null : { ...wording, kept, lines: fact.value?.lines } };
}

function Suggestions({ fact, lines, student, form }: WithForm): VNode {
  const words = form.texts.text.toLowerCase().split(/\s+/);
  const fitting = offered.value.filter(({ value }) => words.every((word) => value?.text.toLowerCase().includes(word)));
  const use = (kept: Marking<"kept">): void => {
    form.save([remarkUsing(student, kept, fact.key, lines)], "the kept comment");
    close();
  };
  return (
    <div class="suggestions">
      {fitting.slice(0, MOST_SUGGESTED).map((kept) => (
        <button type="button" key={kept.key} onClick={() => use(kept)}>
          Use “{maskedFor(kept, kept.value?.text ?? "")}” <Points {...kept.value} />
        </button>
      ))}
    </div>
  );
}

function OwnButtons(props: WithForm & { onDone(): void }): VNode {
  const { fact, form } = props;
  const wording = wordingIn(form.texts);
  const keep = (): void => {
    const key = newKey();
    const label = form.isChanged ? "writing the comment and keeping it" : "keeping the comment";
    if (wording) form.save([keptFact(key, wording), reworded(fact, wording, key)], label);
    close();
  };
  return (
    <>
      <button type="button" disabled={!wording?.text.trim()} onClick={keep}>
        Keep for others
      </button>
      <button type="button" class="primary" onClick={props.onDone}>
        Done <Key name="Esc" />
      </button>
      <Suggestions {...props} />
    </>
  );
}

function KeptButtons({ fact, form, kept }: WithForm & { kept: Marking<"kept"> }): VNode {
  const wording = wordingIn(form.texts);
  const makeOwn = (): void => {
    if (wording) form.save([reworded(fact, wording)], "making the comment this student's own");
    close();
  };
  const cancel = (): void => {
    form.cancel();
    close();
  };
  return (
    <>
      <p class="warn">This is a kept comment. Whom is the change for? Nothing is saved until you choose.</p>
      <button type="button" disabled={!wording} onClick={makeOwn}>
        Change it for this student only
      </button>
      <ChangeForAll form={form} kept={kept} onSaved={close} />
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </>
  );
}

export function RemarkEditor(props: EditorProps): VNode {
  const { fact } = props;
  const kept = keptOf(fact);
  const finish = (typed: TypedWording, { save }: Form<TypedWording>): void => {
    const wording = wordingIn(typed);
    if (wording && !kept) save([reworded(fact, wording)], "the comment");
  };
  const form = useForm(kept ? [fact, kept] : [fact], asTyped(wordingOf(fact), usualPartFor(props)), finish);
  const done = (): void => {
    if (form.isChanged) finish(form.texts, form);
    close();
  };
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (openRemark.value?.key === fact.key) box.current?.querySelector("textarea")?.focus();
  }, []);
  // It can take the focus, because Safari gives none to a button that is clicked.
  return (
    <div class="editor" ref={box} tabIndex={-1} {...form.events}>
      <WordingFields form={form} about={fact} onEnter={kept ? undefined : done} />
      {kept ? <KeptButtons {...props} form={form} kept={kept} /> : <OwnButtons {...props} form={form} onDone={done} />}
      <FormNotes form={form} />
    </div>
  );
}
