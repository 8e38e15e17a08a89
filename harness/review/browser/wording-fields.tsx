// The words of a comment, its points, and the part that they are for.
import type { VNode } from "preact";
import type { Wording } from "../../classroom/staff/facts.js";
import type { Marking } from "../views.js";
import { signed } from "./describe.js";
import { edit } from "./editing.js";
import { Field } from "./fields.js";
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

interface WordingProps {
  wording: Wording;
  /** The part that points go to unless the marker chooses another. */
  usualPart: string;
  factFor(wording: Wording): Marking;
}

export function WordingFields({ wording, usualPart, factFor }: WordingProps): VNode {
  const withPoints = (typed: string): Marking | undefined => {
    const points = numberIn(typed);
    if (points === undefined) return undefined;
    return factFor({ ...wording, points: points || undefined, part: wording.part ?? usualPart });
  };
  return (
    <>
      <Field label="Comment" isLong text={wording.text} factFor={(text) => factFor({ ...wording, text })} />
      <Field
        label="Points"
        class="short"
        hint="points"
        advice="Give a number, such as -1.5."
        text={wording.points ? String(wording.points) : ""}
        factFor={withPoints}
      />
      <select
        aria-label="Part"
        value={wording.part ?? usualPart}
        onChange={({ currentTarget }) =>
          edit([factFor({ ...wording, part: currentTarget.value })], "the choice of part")
        }
      >
        {theClass().parts.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
      </select>
    </>
  );
}
