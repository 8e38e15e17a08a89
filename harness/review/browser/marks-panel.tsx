// Every part of one student's mark, and all that a marks sheet can hold.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FieldView, Marking, PartView, StudentView } from "../views.js";
import { byline, signed, subjectOf, valueWords } from "./describe.js";
import { edit, factLike, versionsLike } from "./editing.js";
import { Field, Key, Trouble } from "./fields.js";
import { isTicked, markFact, numberOf, offered, startRemark, toggleItem, toggleKept } from "./marking.js";
import { maskedSentence } from "./names.js";
import { type Remark, RemarkCard } from "./remarks.js";
import { theClass } from "./state.js";
import { Points } from "./wording-fields.js";

interface About {
  student: StudentView;
}

interface CellProps extends About {
  heading: string;
  label?: string;
  hint?: string;
  class?: string;
  isLong?: boolean;
}

/** One cell of the marks sheet. While markers disagree on it, it is blank. */
function Cell({ student, heading, label = heading, ...rest }: CellProps): VNode {
  const [version, rival] = versionsLike(markFact(student, heading));
  const factFor = (typed: string): Marking => markFact(student, heading, typed.trim() === "" ? null : typed);
  return <Field {...rest} label={label} text={rival ? "" : (version?.fact.value ?? "")} factFor={factFor} />;
}

function StaffPart({ student, part }: About & { part: PartView }): VNode {
  const { id, points, heading, items, start } = part;
  const [typed] = versionsLike(markFact(student, heading));
  const score = student.mark?.parts.find((own) => own.id === id)?.score;
  const usesItems = items.some((item) => isTicked(student, item.heading));
  return (
    <section class="card" aria-label={id}>
      <div class="row">
        <h3>{id}</h3>
        <Cell student={student} heading={heading} class="short mark" hint={typed ? "" : String(score ?? "")} />
        <span class="soft">/ {points}</span>
      </div>
      <Trouble like={markFact(student, heading)} />
      {items.map((item) => (
        <div key={item.heading}>
          <label class="item">
            <input
              type="checkbox"
              checked={isTicked(student, item.heading)}
              onChange={() => toggleItem(student, item.heading, item.text)}
            />
            <span>{item.text}</span> <Points points={item.points} /> <Key name={numberOf(item.heading)} />
          </label>
          <Trouble like={markFact(student, item.heading)} />
        </div>
      ))}
      {start > 0 && (
        <p class="soft small">
          These come off {start}. If none applies, type {start}.
        </p>
      )}
      {typed && usesItems && <p class="warn small">The mark that is typed in counts, and the items do not.</p>}
      {typed && <p class="soft small">{byline(typed)}</p>}
    </section>
  );
}

function AutomaticPart({ student, part: { id, points, heading } }: About & { part: PartView }): VNode {
  const blank = markFact(student, heading);
  const override = factLike(blank);
  const [isOpened, setOpened] = useState(false);
  // A reason may be typed before there is a number for it to be saved with.
  const [earlyReason, setEarlyReason] = useState("");
  const reason = override ? (override.reason ?? "") : earlyReason;
  const withValue = (typed: string): Marking => ({ ...blank, value: typed.trim() || null, reason });
  const withReason = (typed: string): Marking => ({ ...blank, value: override?.value ?? null, reason: typed });
  const standing = student.standing[id];
  return (
    <div>
      <div class="row">
        <span>{id}</span>
        {!override && !isOpened && (
          <button type="button" class="link" aria-label={`Override ${id}`} onClick={() => setOpened(true)}>
            Override
          </button>
        )}
        <b class={standing === points ? "" : "bad"}>{standing ?? "–"}</b>
        <span class="soft out-of">/ {points}</span>
      </div>
      {(override || isOpened) && (
        <div class="row override" onFocusIn={() => setOpened(true)}>
          <Field label={heading} class="short" hint="points" text={override?.value ?? ""} factFor={withValue} />
          <Field label={`${heading} reason`} hint="why" text={reason} factFor={withReason} onTyped={setEarlyReason} />
        </div>
      )}
      <Trouble like={blank} />
    </div>
  );
}

function OtherField({ student, field: { heading, isYesOrNo, hint } }: About & { field: FieldView }): VNode {
  const fact = (value: string): Marking => markFact(student, heading, value || null);
  return (
    <div>
      <div class="row">
        <span>{heading}</span>
        {isYesOrNo ? (
          <select
            aria-label={heading}
            value={factLike(markFact(student, heading))?.value ?? ""}
            onChange={({ currentTarget }) => edit([fact(currentTarget.value)], `the change to ${heading}`)}
          >
            <option value="">–</option>
            <option>yes</option>
            <option>no</option>
          </select>
        ) : (
          <Cell student={student} heading={heading} hint={hint} class="medium" />
        )}
      </div>
      <Trouble like={fact("")} />
    </div>
  );
}

function Comments({ student, remarks }: About & { remarks: Remark[] }): VNode {
  return (
    <section class="card" aria-label="Comments">
      <div class="row">
        <h3>Comments</h3>
        <button type="button" onClick={startRemark}>
          New <Key name="c" />
        </button>
      </div>
      {remarks.flatMap((remark) =>
        remark.lines ? [] : <RemarkCard key={remark.fact.key} remark={remark} student={student} />,
      )}
      {offered.value.map((kept) => (
        <button
          type="button"
          key={kept.key}
          class="item kept"
          aria-pressed={remarks.some(({ fact }) => fact.value?.kept === kept.key)}
          onClick={() => toggleKept(student, kept)}
        >
          <span>{kept.value?.text}</span> <Points points={kept.value?.points} /> <Key name={numberOf(kept.key)} />
        </button>
      ))}
      <Cell student={student} heading="comment" label="Overall comment" hint="An overall comment" isLong />
      <Trouble like={markFact(student, "comment")} />
    </section>
  );
}

export function MarksPanel({ student, remarks }: About & { remarks: Remark[] }): VNode {
  const { parts, fields } = theClass();
  const { adjustments = [] } = student.mark ?? {};
  const [hasOthers] = useState(() =>
    fields.some(({ heading }) => heading !== "marker" && factLike(markFact(student, heading))),
  );
  return (
    <aside class="panel marks" aria-label="Marks">
      {parts.flatMap((part) => (part.isStaffs ? <StaffPart key={part.id} student={student} part={part} /> : []))}
      <Comments student={student} remarks={remarks} />
      <section class="card" aria-label="Automatic marks">
        {parts.flatMap((part) => (part.isStaffs ? [] : <AutomaticPart key={part.id} student={student} part={part} />))}
        {adjustments.map(({ points, reason }) => (
          <p class="row small adjustment" key={reason}>
            <span>{reason}</span> <b>{signed(points)}</b>
          </p>
        ))}
      </section>
      <details class="card" open={hasOthers}>
        <summary>Extensions, attempts and more</summary>
        {fields.map((field) => (
          <OtherField key={field.heading} student={student} field={field} />
        ))}
      </details>
      <details class="card">
        <summary>History</summary>
        {student.history.toReversed().map((held) => (
          <p class="small" key={held.id}>
            {subjectOf(held.fact)}: {maskedSentence(valueWords(held.fact), student)}{" "}
            <span class="soft">{byline(held)}</span>
          </p>
        ))}
        {student.history.length === 0 && <p class="soft small">Nothing has been entered yet.</p>}
      </details>
    </aside>
  );
}
