// Waives one mistake, or changes what it costs, for the whole class. The effect is shown first.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count } from "../../words.js";
import type { Marking, MistakeGroupView, PriceEffect } from "../views.js";
import { post } from "./api.js";
import { byline, valueWords } from "./describe.js";
import { closeDialog, Dialog, Problem, useAsking } from "./dialogs.js";
import { edit, versionsLike } from "./editing.js";
import { Trouble } from "./fields.js";
import { MistakeExample } from "./mistake-example.js";
import { nameOf } from "./names.js";
import { studentsById, tell, theClass } from "./state.js";
import { numberIn } from "./wording-fields.js";

type Named = Pick<MistakeGroupView, "problem" | "mistake" | "title">;

export function priceFact({ problem, mistake, title }: Named): Marking<"price"> {
  return { kind: "price", problem, mistake, title, value: null };
}

function Effects({ effects }: { effects: PriceEffect[] }): VNode {
  const moved = effects.filter(({ before, after }) => before !== after);
  const fallen = moved.filter(({ before = 0, after = 0 }) => after < before).length;
  return (
    <>
      <p role="status">
        {count(moved.length, "mark")} of {effects.length} would change.{" "}
        {fallen > 0 && <b class="bad">{fallen} would go down.</b>}
      </p>
      <div class="scroll">
        <table>
          <tbody>
            {moved.map(({ id, before, after }) => {
              const student = studentsById.value.get(id);
              return (
                <tr key={id}>
                  <th scope="row">{student && nameOf(student)}</th>
                  <td class="number">
                    {before} → <b>{after}</b>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function PriceDialog({ named }: { named: Named }): VNode {
  const blank = priceFact(named);
  const [standing] = versionsLike(blank);
  const [typed, setTyped] = useState(String(standing?.fact.value?.cost ?? 0));
  const [reason, setReason] = useState(standing?.fact.value?.reason ?? "");
  const group = theClass().mistakes.find((own) => own.problem === named.problem && own.mistake === named.mistake);
  const most = theClass().parts.find(({ id }) => id === named.problem)?.points ?? 0;
  const cost = typed.trim() === "" ? null : numberIn(typed);
  const isSound =
    cost === null || (cost !== undefined && cost >= 0 && cost <= most && Number(cost.toFixed(2)) === cost);
  const [{ answer, trouble }, ask] = useAsking<{ cost: typeof cost; effects: PriceEffect[] }>();
  useEffect(() => {
    if (isSound) ask(post<PriceEffect[]>("effects", { ...named, cost }).then((effects) => ({ cost, effects })));
  }, [cost, theClass().version]);
  const effects = isSound && answer?.cost === cost ? answer?.effects : undefined;
  const apply = (event: Event): void => {
    event.preventDefault();
    edit([{ ...blank, value: typeof cost === "number" ? { cost, reason } : null }], `the price of "${named.title}"`);
    tell("The price is changed for the whole class.");
    closeDialog();
  };
  return (
    <Dialog title={`What “${named.title}” in ${named.problem} costs`}>
      <form onSubmit={apply}>
        {group && <MistakeExample group={group} />}
        {standing && (
          <p class="soft">
            It is now {valueWords(standing.fact)} ({byline(standing)}).
          </p>
        )}
        <Trouble like={blank} />
        <label class="row">
          <span>Cost. 0 waives it, and a blank gives it back to the grader.</span>
          <input class="short" value={typed} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
        </label>
        <label class="row">
          Reason
          <input
            required={cost !== null}
            pattern=".*\S.*"
            placeholder="The students see this."
            value={reason}
            onInput={({ currentTarget }) => setReason(currentTarget.value)}
          />
        </label>
        <Problem text={isSound ? trouble : `Give a number from 0 to ${most}, with two decimals at most.`} />
        {effects && <Effects effects={effects} />}
        <button type="submit" class="primary" disabled={!effects}>
          Change it for the whole class
        </button>
      </form>
    </Dialog>
  );
}
