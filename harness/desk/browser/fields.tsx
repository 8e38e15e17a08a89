// Fields that save when they are left, and what is shown when a value is unfinished, refused or in conflict.
import type { VNode } from "preact";
import type { Marking } from "../views.js";
import { byline, subjectOf, valueWords } from "./describe.js";
import { Problem } from "./dialogs.js";
import { type Form, useForm } from "./drafts.js";
import { edit, refusalOf, versionsLike } from "./editing.js";
import { maskedFor } from "./names.js";

interface Look {
  label: string;
  hint?: string;
  class?: string;
  isLong?: boolean;
}

interface InputProps<Typed extends Record<string, string>> extends Look {
  form: Form<Typed>;
  name: keyof Typed & string;
  /** The fact that it is for. A name in it is hidden until the marker comes to change it. */
  about: Marking;
  isWrong?: boolean;
  /** What Enter does, in place of leaving the field. */
  onEnter?(): void;
}

/** One field of a form. */
export function Input<Typed extends Record<string, string>>(props: InputProps<Typed>): VNode {
  const { form, name, about, label, hint, isLong, isWrong, onEnter } = props;
  const text = form.texts[name] ?? "";
  const shared = {
    class: props.class,
    "aria-label": label,
    "aria-invalid": isWrong,
    placeholder: hint,
    value: form.isFocused ? text : maskedFor(about, text),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => form.type(name, currentTarget.value),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (onEnter) onEnter();
    else (event.currentTarget as HTMLElement).blur();
  };
  return isLong ? <textarea {...shared} rows={2} /> : <input {...shared} autocomplete="off" onKeyDown={onKeyDown} />;
}

/** Says that a colleague has been quicker, or that some typing was left unfinished. */
export function FormNotes({ form }: { form: Pick<Form<never>, "arrivals" | "isChanged" | "isFocused"> }): VNode {
  return (
    <>
      {form.arrivals.map(({ id, who, fact }) => (
        <span class="warn small note" key={id} role="status">
          {who} has just entered “{maskedFor(fact, valueWords(fact))}”. If you save another value, both are shown.
        </span>
      ))}
      {form.isChanged && !form.isFocused && <span class="problem small note">This is not saved yet.</span>}
    </>
  );
}

interface FieldProps extends Look {
  /** What to save for some text. A blank takes the value back. */
  factFor(text: string | null): Marking<"mark" | "pair">;
}

/** A value that is one piece of text. While markers disagree on it, it is blank. */
export function Field({ factFor, ...look }: FieldProps): VNode {
  const like = factFor(null);
  const [version, conflicting] = versionsLike(like);
  const form = useForm([like], { text: conflicting ? "" : (version?.fact.value ?? "") }, ({ text }, { save }) =>
    save([factFor(text.trim() === "" ? null : text)], `the change to ${subjectOf(like)}`),
  );
  return (
    <span class="field" {...form.events}>
      <Input {...look} form={form} name="text" about={like} />
      <FormNotes form={form} />
    </span>
  );
}

/** Whatever keeps the value on the topic of `like` from counting. */
export function Trouble({ like }: { like: Marking }): VNode | null {
  const versions = versionsLike(like);
  const refusal = refusalOf(like);
  if (versions.length < 2) return <Problem text={refusal && `Not saved. ${refusal}`} />;
  return (
    <fieldset class="conflict">
      <legend>Markers disagree on {subjectOf(like)}</legend>
      {versions.map((version) => (
        <p key={version.id}>
          <span>
            <b class="said">{maskedFor(like, valueWords(version.fact))}</b> <span class="soft">{byline(version)}</span>
          </span>
          <button type="button" onClick={() => edit([version.fact], `the choice for ${subjectOf(like)}`)}>
            Keep this
          </button>
        </p>
      ))}
    </fieldset>
  );
}

export function Key({ name }: { name: string | number | undefined }): VNode | null {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd takes no focus
  return name === undefined ? null : <kbd aria-hidden="true">{name}</kbd>;
}
