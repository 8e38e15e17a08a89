// The comments that are kept to be used again.
import type { VNode } from "preact";
import { byCodeUnit, count } from "../../words.js";
import type { Held, Marking } from "../views.js";
import { byline } from "./describe.js";
import { useForm } from "./drafts.js";
import { allOfKind, edit } from "./editing.js";
import { FormNotes, Trouble } from "./fields.js";
import { theClass } from "./state.js";
import { asTyped, ChangeForAll, WordingFields } from "./wording-fields.js";

function Kept({ held }: { held: Held<Marking<"kept">> }): VNode {
  const { fact } = held;
  const { parts, uses } = theClass();
  const value = fact.value ?? { text: "" };
  const form = useForm([fact], asTyped(value, parts[0]?.id ?? ""));
  const retire = (): void =>
    edit([{ ...fact, value: { ...value, retired: !value.retired || undefined } }], "the change to a kept comment");
  return (
    <section class="card editor" aria-label={value.text} tabIndex={-1} {...form.events}>
      <WordingFields form={form} about={fact} />
      <ChangeForAll form={form} kept={fact} />
      {form.isChanged && (
        <button type="button" onClick={form.cancel}>
          Cancel
        </button>
      )}
      <button type="button" disabled={form.isChanged} onClick={retire}>
        {value.retired ? "Offer it again" : "Stop offering it"}
      </button>
      <span class="soft small">
        On the work of {count(uses[fact.key] ?? 0, "student")} · {byline(held)}
      </span>
      <FormNotes form={form} />
      <Trouble like={fact} />
    </section>
  );
}

export function KeptScreen(): VNode {
  const all = allOfKind("kept").sort((a, b) => byCodeUnit(a.fact.key, b.fact.key));
  return (
    <main class="page">
      <h2>Kept comments</h2>
      <p class="soft">
        A change here reaches everyone who has the comment. Its points are charged once for each student. To add one,
        write a comment on someone's work and choose “Keep for others”.
      </p>
      {all.map((held) => (
        <Kept key={held.fact.key} held={held} />
      ))}
    </main>
  );
}
