// The words of a comment, its points, and the part that they are for.
import type { VNode } from "preact";
import type { Wording } from "../../staff/facts.js";
import { count } from "../../words.js";
import type { Marking } from "../views.js";
import { signed } from "./describe.js";
import type { Form } from "./drafts.js";
import { Input } from "./fields.js";
import { theClass } from "./state.js";

/** Undefined when it is no number. A blank is 0. */
export function numberIn(typed: string): number | undefined {
  const digits = typed.trim().replace("−", "-").replace(",", ".");
  return /^([-+]?(\d+\.?\d*|\.\d+))?$/.test(digits) ? Number(digits) : undefined;
}

export function Points({ points, part }: Omit<Wording, "text">): VNode | null {
  return points ? (
    <b class={`points ${points < 0 ? "bad" : "good"}`}>
      {signed(points)} <span class="soft">{part}</span>
    </b>
  ) : null;
}

export type TypedWording = Record<"text" | "points" | "part", string>;

/** `usualPart` is the one that points go to unless the marker chooses another. */
export function asTyped({ text, points, part }: Wording, usualPart: string): TypedWording {
  return { text, points: points ? String(points) : "", part: part ?? usualPart };
}

/** Undefined while the points are no number. */
export function wordingIn({ text, points: typed, part }: TypedWording): Wording | undefined {
  const points = numberIn(typed);
  if (points === undefined) return undefined;
  return points === 0 ? { text, points: undefined, part: undefined } : { text, points, part };
}

export function WordingFields(props: { form: Form<TypedWording>; about: Marking; onEnter?(): void }): VNode {
  const { form } = props;
  const isUnclear = wordingIn(form.texts) === undefined;
  return (
    <>
      <Input {...props} name="text" label="Comment" isLong />
      <Input {...props} name="points" label="Points" class="short" hint="points" isWrong={isUnclear} />
      <select
        aria-label="Part"
        value={form.texts.part}
        onChange={({ currentTarget }) => form.type("part", currentTarget.value)}
      >
        {theClass().parts.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
      </select>
      {isUnclear && !/^[-+−]$/.test(form.texts.points) && <span class="problem">Give a number, such as -1.5.</span>}
    </>
  );
}

/** Saves a change to a kept comment. Nothing else does, since it reaches everyone who has the comment. */
export function ChangeForAll({
  form,
  kept,
  onSaved,
}: {
  form: Form<TypedWording>;
  kept: Marking<"kept">;
  onSaved?(): void;
}): VNode {
  const wording = wordingIn(form.texts);
  const save = (): void => {
    if (wording) form.save([{ ...kept, value: { ...kept.value, ...wording } }], "the change to a kept comment");
    onSaved?.();
  };
  return (
    <button type="button" disabled={!form.isChanged || !wording} onClick={save}>
      Change it for everyone ({count(theClass().uses[kept.key] ?? 0, "student")})
    </button>
  );
}
