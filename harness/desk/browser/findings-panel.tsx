// What the grader found in one student's work: flags, mistakes and requirements.
import type { VNode } from "preact";
import type { MistakeView, StudentView } from "../views.js";
import { Flag } from "./attention.js";
import { OwnDoubt, openDoubts } from "./decisions.js";
import { byline, signed, valueWords } from "./describe.js";
import { show } from "./dialogs.js";
import { edit, versionsLike } from "./editing.js";
import { Trouble } from "./fields.js";
import { selection } from "./marking.js";
import { patchFact } from "./mending/mend-panel.js";
import { mendedProblem } from "./mending/open-mend.js";
import { masked } from "./names.js";
import { PriceDialog } from "./price-dialog.js";
import { QuestionCard } from "./questions.js";
import { workThrough } from "./queue.js";
import { RunDialog } from "./run-dialog.js";
import { theClass } from "./state.js";

interface About {
  student: StudentView;
}

function Place({ student, file, line, label }: About & { file: string; line: number; label?: string }): VNode {
  const choose = (): void => {
    selection.value = { file, anchor: line, head: line };
  };
  return (
    <button type="button" class="link place" onClick={choose}>
      {label && <span class="soft">{label} </span>}
      {masked(file.replace(/.*\//, ""), student)}:{line}
    </button>
  );
}

function Mistake({ student, problem, mistake }: About & { problem: string; mistake: MistakeView }): VNode {
  const { id, title, cost, price, message, comparison, reach } = mistake;
  const named = { problem, mistake: id, title };
  const makers = theClass().mistakes.find((group) => group.problem === problem && group.mistake === id)?.students ?? [];
  const question = theClass().questions.find((asked) => asked.problem === problem && asked.mistake === id);
  const replay = (): void => show(<RunDialog key={id} student={student} problem={problem} case={mistake.case} />);
  return (
    <article class="mistake">
      <h4 class="row">
        <span>{title}</span>
        {price !== undefined && <s class="soft">{signed(-cost)}</s>}
        <b class={price === 0 ? "good" : "bad"}>{price === 0 ? "waived" : signed(-(price ?? cost))}</b>
      </h4>
      <p>{masked(message, student)}</p>
      {comparison && !message.startsWith("Expected") && <p>{masked(comparison, student)}</p>}
      {mistake.places.map((place) => (
        <Place key={`${place.label} ${place.line}`} student={student} {...place} />
      ))}
      {mistake.changes.map(({ file, line, before, after }) => (
        <figure class="change" key={`${file} ${line} ${after}`}>
          <figcaption class="soft small">The mend, on line {line}. The student does not see it.</figcaption>
          {before && <del>{masked(before, student)}</del>}
          {after && <ins>{masked(after, student)}</ins>}
        </figure>
      ))}
      {question && <QuestionCard question={question} />}
      <p class="soft small">
        {reach && `Fails ${reach}. `}
        {mistake.costReason}
      </p>
      <p class="small actions">
        {mistake.case && (
          <button type="button" class="link" onClick={replay}>
            Replay
          </button>
        )}
        {id && (
          <button type="button" class="link" onClick={() => show(<PriceDialog named={named} />)}>
            Waive or reprice
          </button>
        )}
        {makers.length > 1 && (
          <button type="button" class="link" onClick={() => workThrough(named)}>
            All {makers.length} with it
          </button>
        )}
      </p>
    </article>
  );
}

function Patch({ student, problem }: About & { problem: string }): VNode {
  const blank = patchFact(student, problem);
  const [patch, another] = versionsLike(blank);
  const open = (): void => {
    mendedProblem.value = problem;
  };
  return (
    <>
      <Trouble like={blank} />
      <p class="small actions">
        {patch && !another && (
          <span class="soft">
            Staff's patch {masked(valueWords(patch.fact), student)} ({byline(patch)}).
          </span>
        )}
        <button type="button" class="link" onClick={open}>
          {patch ? "Edit the patch" : "Mend it, or reject a mend"}
        </button>
        {patch && (
          <button type="button" class="link" onClick={() => edit([blank], `taking back the patch of ${problem}`)}>
            Take it back
          </button>
        )}
      </p>
    </>
  );
}

function Requirements({ student }: About): VNode {
  const met = student.requirements.filter((requirement) => requirement.met);
  const unmet = student.requirements.filter((requirement) => !requirement.met);
  return (
    <section class="card" aria-label="Requirements">
      <h3>Requirements</h3>
      {unmet.map(({ id, score, maxScore, findings }) => (
        <article class="mistake" key={id}>
          <h4 class="row">
            <span>{id}</span>{" "}
            <b class={maxScore > 0 ? "bad" : "soft"}>{maxScore > 0 ? `${score}/${maxScore}` : "no points"}</b>
          </h4>
          {findings.map(({ message, place }) => (
            <p key={`${place?.file} ${place?.line} ${message}`}>
              {masked(message, student)} {place && <Place student={student} {...place} />}
            </p>
          ))}
        </article>
      ))}
      {met.length > 0 && (
        <p class="soft small">
          <span class="good">✓</span> {met.map(({ id }) => id).join(", ")}
        </p>
      )}
    </section>
  );
}

export function FindingsPanel({ student }: About): VNode {
  return (
    <aside class="panel findings" aria-label="What the grader found">
      {openDoubts([student]).map(({ doubt }) => (
        <OwnDoubt key={doubt.text} student={student} doubt={doubt} />
      ))}
      {student.flags.map((flag) => (
        <Flag key={flag.text} flag={flag} student={student} />
      ))}
      {student.problems.map(({ id, file, summary, mistakes }) => (
        <section class="card" key={id} aria-label={`Mistakes in ${id}`}>
          <h3>
            <span class={mistakes.length > 0 ? "bad" : "good"}>{mistakes.length > 0 ? "✗" : "✓"}</span> {id}{" "}
            <span class="soft small">{summary}</span>
          </h3>
          {mistakes.map((mistake, place) => (
            <Mistake key={place} student={student} problem={id} mistake={mistake} />
          ))}
          {file && mistakes.length > 0 && <Patch student={student} problem={id} />}
        </section>
      ))}
      {student.requirements.length > 0 && <Requirements student={student} />}
      {student.notes.map((note) => (
        <p class="soft small" key={note}>
          {masked(note, student)}
        </p>
      ))}
    </aside>
  );
}
