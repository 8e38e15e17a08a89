// Every part of one student's mark, and all that a marks sheet can hold.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FieldView, Marking, PartView, StudentView } from "../views.js";
import { byline, signed, subjectOf, valueWords } from "./describe.js";
import { drafts, focusedAddress, useForm } from "./drafts.js";
import { edit, factLike, refusalOf, versionsLike } from "./editing.js";
import { Field, FormNotes, Input, Key, Trouble } from "./fields.js";
import { isTicked, markFact, numberOf, offered, startRemark, toggleItem, toggleKept } from "./marking.js";
import { maskedFor, maskedSentence } from "./names.js";
import { addressOf } from "./outbox.js";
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

/** One cell of the marks sheet. */
function Cell({ student, heading, label = heading, ...look }: CellProps): VNode {
  return <Field {...look} label={label} factFor={(text) => markFact(student, heading, text)} />;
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
      {typed && !refusalOf(typed.fact) && <p class="soft small">{byline(typed)}</p>}
    </section>
  );
}

/** The points and the reason are one change. */
function Override({ blank, takesFocus }: { blank: Marking<"mark">; takesFocus: boolean }): VNode {
  const [version, conflicting] = versionsLike(blank);
  const standing = conflicting ? undefined : version?.fact;
  const shown = { points: standing?.value ?? "", reason: standing?.reason ?? "" };
  const form = useForm([blank], shown, ({ points, reason }, { save }) =>
    save([{ ...blank, value: points.trim() || null, reason }], `the change to ${blank.column}`),
  );
  const box = useRef<HTMLDivElement>(null);
  const field = (place: number): HTMLInputElement | undefined => box.current?.querySelectorAll("input")[place];
  useLayoutEffect(() => {
    if (takesFocus) field(0)?.focus();
  }, []);
  const lacksReason = form.texts.points.trim() !== "" && form.texts.reason.trim() === "";
  const goOn = lacksReason ? () => field(1)?.focus() : undefined;
  return (
    <div class="row override" ref={box} {...form.events}>
      <Input form={form} about={blank} name="points" label={blank.column} class="short" hint="points" onEnter={goOn} />
      <Input form={form} about={blank} name="reason" label={`${blank.column} reason`} hint="why" />
      <FormNotes form={form} />
    </div>
  );
}

function AutomaticPart({ student, part: { id, points, heading } }: About & { part: PartView }): VNode {
  const blank = markFact(student, heading);
  const [isOpened, setOpened] = useState(false);
  const isInUse = drafts.value.has(addressOf(blank)) || focusedAddress.value === addressOf(blank);
  const isShown = isOpened || isInUse || factLike(blank) !== undefined;
  const standing = student.standing[id];
  return (
    <div>
      <div class="row">
        <span>{id}</span>
        {!isShown && (
          <button type="button" class="link" aria-label={`Override ${id}`} onClick={() => setOpened(true)}>
            Override
          </button>
        )}
        <b class={standing === points ? "" : "bad"}>{standing ?? "–"}</b>
        <span class="soft out-of">/ {points}</span>
      </div>
      {isShown && <Override blank={blank} takesFocus={isOpened} />}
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
          <span>{maskedFor(kept, kept.value?.text ?? "")}</span> <Points points={kept.value?.points} />{" "}
          <Key name={numberOf(kept.key)} />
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
            <span>{maskedSentence(reason, student)}</span> <b>{signed(points)}</b>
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
            <span class="soft">
              {byline(held)}
              {held.again && `; entered again by ${byline(held.again)}`}
            </span>
          </p>
        ))}
        {student.history.length === 0 && <p class="soft small">Nothing has been entered yet.</p>}
      </details>
    </aside>
  );
}
