// One comment on a student's work, as it is read and as it is written.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Wording } from "../../classroom/staff/facts.js";
import { byCodeUnit, count } from "../../words.js";
import type { Held, Lines, Marking, StudentView } from "../views.js";
import { byline } from "./describe.js";
import { allOfKind, edit, factLike, newKey } from "./editing.js";
import { Key, Trouble } from "./fields.js";
import { about, keptFact, offered, openRemark, remarkUsing } from "./marking.js";
import { theClass } from "./state.js";
import { Points, WordingFields } from "./wording-fields.js";

const MOST_SUGGESTED = 4;

export interface Remark {
  fact: Marking<"remark">;
  /** Absent until it has words. */
  held?: Held;
  /** Where it stands in the work that is shown. */
  lines?: Lines;
}

/** The student's comments, with the one that is being begun. */
export function remarksOn(student: StudentView): Remark[] {
  const remarks = allOfKind("remark", student.id).map((held): Remark => {
    const { fact } = held;
    return {
      fact,
      held,
      lines: fact.work === student.work ? fact.value?.lines : (student.moved[fact.key] ?? undefined),
    };
  });
  const { key, lines } = openRemark.value ?? {};
  if (key !== undefined && !remarks.some(({ fact }) => fact.key === key))
    remarks.push({ fact: { kind: "remark", ...about(student), key, value: { text: "", lines } }, lines });
  return remarks.sort((a, b) => byCodeUnit(a.fact.key, b.fact.key));
}

function keptOf({ value }: Marking<"remark">): Marking<"kept"> | undefined {
  return value?.kept === undefined ? undefined : factLike(keptFact(value.kept));
}

function wordingOf(fact: Marking<"remark">): Wording {
  const { text = "", points, part } = keptOf(fact)?.value ?? fact.value ?? {};
  return { text, points, part };
}

/** The part whose problem is in the comment's file, or else the first. */
function usualPartFor({ lines }: Remark, student: StudentView): string {
  const problem = student.problems.find(({ file }) => file !== undefined && file === lines?.file);
  return problem?.id ?? theClass().parts[0]?.id ?? "";
}

function close(): void {
  openRemark.value = undefined;
}

function Suggestions({ remark: { fact, lines }, student }: { remark: Remark; student: StudentView }): VNode {
  const words = (fact.value?.text ?? "").toLowerCase().split(/\s+/);
  const fitting = offered.value.filter(({ value }) => words.every((word) => value?.text.toLowerCase().includes(word)));
  const use = (kept: Marking<"kept">): void => {
    edit([remarkUsing(student, kept, fact.key, lines)], "the kept comment");
    close();
  };
  return (
    <div class="suggestions">
      {fitting.slice(0, MOST_SUGGESTED).map((kept) => (
        <button type="button" key={kept.key} onClick={() => use(kept)}>
          Use “{kept.value?.text}” <Points {...kept.value} />
        </button>
      ))}
    </div>
  );
}

function Editor({ remark, student }: { remark: Remark; student: StudentView }): VNode {
  const { fact } = remark;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("textarea")?.focus(), []);
  const [kept, wording] = [keptOf(fact), wordingOf(fact)];
  const own = (said: Wording, key?: string): Marking<"remark"> => ({
    ...fact,
    value: said.text.trim() === "" && !said.points ? null : { ...said, kept: key, lines: fact.value?.lines },
  });
  const keep = (): void => {
    const key = newKey();
    edit([keptFact(key, wording), own(wording, key)], "keeping the comment");
    close();
  };
  return (
    <div class="editor" ref={box}>
      <WordingFields
        wording={wording}
        usualPart={usualPartFor(remark, student)}
        factFor={(said) => (kept ? { ...kept, value: { ...kept.value, ...said } } : own(said))}
      />
      {kept ? (
        <button type="button" onClick={() => edit([own(wording)], "making the comment this student's own")}>
          Change it for this student only
        </button>
      ) : (
        <button type="button" disabled={wording.text.trim() === ""} onClick={keep}>
          Keep for others
        </button>
      )}
      <button type="button" class="primary" onClick={close}>
        Done <Key name="Esc" />
      </button>
      {kept ? (
        <p class="warn">This is a kept comment. A change reaches {count(theClass().uses[kept.key] ?? 1, "student")}.</p>
      ) : (
        <Suggestions remark={remark} student={student} />
      )}
    </div>
  );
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
        <span class="said">{wording.text}</span> <Points {...wording} />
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
  const { fact } = props.remark;
  const kept = keptOf(fact);
  return (
    <div class="remark">
      {openRemark.value?.key === fact.key ? <Editor {...props} /> : <Reading {...props} />}
      <Trouble like={fact} />
      {kept && <Trouble like={kept} />}
    </div>
  );
}
