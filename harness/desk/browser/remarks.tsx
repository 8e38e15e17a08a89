// One comment on a student's work, as it is read.
import type { VNode } from "preact";
import { byCodeUnit } from "../../words.js";
import type { Held, Lines, Marking, StudentView } from "../views.js";
import { byline } from "./describe.js";
import { drafts } from "./drafts.js";
import { allOfKind, edit } from "./editing.js";
import { Trouble } from "./fields.js";
import { about, keptOf, openRemark, wordingOf } from "./marking.js";
import { maskedFor } from "./names.js";
import { addressOf } from "./outbox.js";
import { RemarkEditor } from "./remark-editor.js";
import { Points } from "./wording-fields.js";

export interface Remark {
  fact: Marking<"remark">;
  /** Absent until it has words. */
  held?: Held;
  /** Where it stands in the work that is shown. */
  lines?: Lines;
}

/** The student's comments, with those that are begun and not saved. */
export function remarksOn(student: StudentView): Remark[] {
  const remarks = allOfKind("remark", student.id).map((held): Remark => {
    const { fact } = held;
    return {
      fact,
      held,
      lines: fact.work === student.work ? fact.value?.lines : (student.moved[fact.key] ?? undefined),
    };
  });
  const unfinished = [...drafts.value.values()].flatMap(({ like }) =>
    like.kind === "remark" && like.student === student.id ? { key: like.key, lines: like.value?.lines } : [],
  );
  for (const { key, lines } of [...unfinished, ...(openRemark.value ? [openRemark.value] : [])]) {
    if (remarks.some(({ fact }) => fact.key === key)) continue;
    remarks.push({ fact: { kind: "remark", ...about(student), key, value: { text: "", lines } }, lines });
  }
  return remarks.sort((a, b) => byCodeUnit(a.fact.key, b.fact.key));
}

function Reading({ remark: { fact, held, lines }, student }: { remark: Remark; student: StudentView }): VNode {
  const wording = wordingOf(fact);
  const then = fact.value?.lines;
  const facts = [
    lines && lines.to > lines.from && `lines ${lines.from}–${lines.to}`,
    fact.work !== student.work && `on earlier work${then && !lines ? `, at line ${then.from}` : ""}`,
    keptOf(fact) && "kept",
    held && byline(held),
  ];
  const open = (): void => {
    openRemark.value = { key: fact.key, lines };
  };
  return (
    <>
      <p>
        <span class="said">{maskedFor(fact, wording.text)}</span> <Points {...wording} />
      </p>
      <p class="soft small">
        {facts.filter(Boolean).join(" · ")}
        <button type="button" class="link" onClick={open}>
          Edit
        </button>
        <button type="button" class="link" onClick={() => edit([{ ...fact, value: null }], "deleting the comment")}>
          Delete
        </button>
      </p>
    </>
  );
}

export function RemarkCard(props: { remark: Remark; student: StudentView }): VNode {
  const { fact, lines } = props.remark;
  const kept = keptOf(fact);
  const isOpen = openRemark.value?.key === fact.key || drafts.value.has(addressOf(fact));
  return (
    <div class="remark">
      {isOpen ? <RemarkEditor fact={fact} lines={lines} student={props.student} /> : <Reading {...props} />}
      <Trouble like={fact} />
      {kept && <Trouble like={kept} />}
    </div>
  );
}
