// Asks once for each old edition of the kit whether its students are forgiven what it could not show them.
import type { VNode } from "preact";
import type { Marking } from "../../staff/facts.js";
import { count, listedBriefly } from "../../words.js";
import type { OldKitView } from "../views.js";
import { edit, versionsLike } from "./editing.js";
import { StudentLinks } from "./student-links.js";

function factsOf({ edition, cases }: OldKitView, value: boolean | null): Marking<"forgiven">[] {
  return cases.map((named) => ({ kind: "forgiven", edition, ...named, value }));
}

/** Undefined until every case has the same one answer. */
export function answerOn(kit: OldKitView): boolean | undefined {
  const versions = factsOf(kit, null).map(versionsLike);
  const answers = new Set(versions.map(([only, another]) => (another ? undefined : (only?.fact.value ?? undefined))));
  return answers.size === 1 ? [...answers][0] : undefined;
}

export function OldKitCard({ kit }: { kit: OldKitView }): VNode {
  const answer = answerOn(kit);
  const choice = (value: boolean, label: string): VNode => (
    <button
      type="button"
      class={answer === value ? "primary" : ""}
      aria-pressed={answer === value}
      onClick={() => edit(factsOf(kit, answer === value ? null : value), "the answer on an old kit")}
    >
      {label}
    </button>
  );
  return (
    <section class="card" aria-label="An old kit">
      <h3>{count(kit.students.length, "student")} lost points on cases that their kit lacked, or had otherwise</h3>
      <p class="soft small">
        The edition {kit.edition} differs in{" "}
        {listedBriefly(
          kit.cases.map((own) => `${own.problem}/${own.case}`),
          12,
        )}
        .
      </p>
      <StudentLinks ids={kit.students} />
      <p class="actions">
        {choice(true, "Forgive them all")} {choice(false, "Let the marks stand")}
      </p>
    </section>
  );
}
