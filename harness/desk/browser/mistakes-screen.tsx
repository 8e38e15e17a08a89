// Every mistake in the class, the commonest first.
import type { VNode } from "preact";
import { count } from "../../words.js";
import type { MistakeGroupView } from "../views.js";
import { byline, valueWords } from "./describe.js";
import { show } from "./dialogs.js";
import { versionsLike } from "./editing.js";
import { Trouble } from "./fields.js";
import { MistakeExample } from "./mistake-example.js";
import { PriceDialog, priceFact } from "./price-dialog.js";
import { Questions } from "./questions.js";
import { workThrough } from "./queue.js";
import { theClass } from "./state.js";

function Group({ group }: { group: MistakeGroupView }): VNode {
  const { problem, mistake, title } = group;
  const named = { problem, mistake, title };
  const [price] = versionsLike(priceFact(named));
  return (
    <section class="card" aria-label={`${title} in ${problem}`}>
      <div class="row">
        <h3>
          {title}{" "}
          <span class="soft">
            in {problem}, costing {group.cost}
          </span>
        </h3>
        {mistake && (
          <button type="button" onClick={() => show(<PriceDialog named={named} />)}>
            Waive or reprice
          </button>
        )}
        <button type="button" onClick={() => workThrough(named)}>
          Mark {count(group.students.length, "student")}
        </button>
      </div>
      <MistakeExample group={group} />
      {price && (
        <p class="warn small">
          Staff made it cost {valueWords(price.fact)} ({byline(price)}).
        </p>
      )}
      <Trouble like={priceFact(named)} />
    </section>
  );
}

export function MistakesScreen(): VNode {
  const { mistakes } = theClass();
  return (
    <main class="page">
      <h2>Mistakes, the commonest first</h2>
      <Questions showsAll />
      {mistakes.map((group) => (
        <Group key={`${group.problem} ${group.mistake}`} group={group} />
      ))}
      {mistakes.length === 0 && <p class="empty">No program fails a case.</p>}
    </main>
  );
}
