// Fields that save as they are typed in, and what is shown when a value is refused or in conflict.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Marking } from "../views.js";
import { byline, subjectOf, valueWords } from "./describe.js";
import { Problem } from "./dialogs.js";
import { edit, refusalOf, type Spell, versionsLike } from "./editing.js";
import { flush } from "./outbox.js";

interface FieldProps {
  label: string;
  text: string;
  /** What to save for some typing. Undefined when it cannot be understood yet. */
  factFor(typed: string): Marking | undefined;
  /** What to say then. */
  advice?: string;
  hint?: string;
  class?: string;
  isLong?: boolean;
  onTyped?(typed: string): void;
}

export function Field({ label, text, factFor, advice, hint, isLong, onTyped, class: look }: FieldProps): VNode {
  // While it is typed in, it shows the typing, whatever the server makes of that.
  const [typed, setTyped] = useState<string>();
  const spell = useRef<Spell>({});
  const isUnclear = typed !== undefined && !factFor(typed);
  const shared = {
    class: look,
    "aria-label": label,
    "aria-invalid": isUnclear,
    placeholder: hint,
    value: typed ?? text,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
      setTyped(value);
      onTyped?.(value);
      const fact = factFor(value);
      if (fact) edit([fact], `the change to ${subjectOf(fact)}`, spell.current);
    },
    onBlur: (): void => {
      if (!isUnclear) setTyped(undefined);
      if (spell.current.step) flush();
      spell.current = {};
    },
  };
  const leaveOnEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) (event.currentTarget as HTMLElement).blur();
  };
  return (
    <>
      {isLong ? <textarea {...shared} rows={2} /> : <input {...shared} autocomplete="off" onKeyDown={leaveOnEnter} />}
      {isUnclear && <span class="problem">{advice}</span>}
    </>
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
            <b class="said">{valueWords(version.fact)}</b> <span class="soft">{byline(version)}</span>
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
