// One appeal, above the student's code: their words, their change, and what it would give.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Marking } from "../../../staff/facts.js";
import { count } from "../../../words.js";
import type { AppealView, DifferenceView } from "../../mend-messages.js";
import type { ListedStudent, StudentView } from "../../views.js";
import { post } from "../api.js";
import { byline, valueWords } from "../describe.js";
import { Problem, useAsking } from "../dialogs.js";
import { edit, versionsLike } from "../editing.js";
import { Key, Trouble } from "../fields.js";
import { about } from "../marking.js";
import { masked } from "../names.js";
import { tell } from "../state.js";
import { MistakeCount, Move, Trial } from "./trial.js";

const LOOKS: Record<string, string> = { "+": "added", "-": "removed" };

function Difference({ student, path, lines, moreLines }: DifferenceView & { student: StudentView }): VNode {
  return (
    <figure class="difference">
      <figcaption>{masked(path, student)}</figcaption>
      {lines.map(({ sign, text, number, startsPiece }, place) => (
        <div key={place} class={`${LOOKS[sign] ?? ""} ${startsPiece ? "starts" : ""}`}>
          <span class="soft">{number}</span>
          <code>
            {sign} {masked(text, student)}
          </code>
        </div>
      ))}
      {moreLines > 0 && <p class="soft small">… and {count(moreLines, "more line")}</p>}
    </figure>
  );
}

export function AppealCard({
  student,
  appeal,
}: {
  student: StudentView;
  appeal: ListedStudent["appeals"][number];
}): VNode {
  const { key, state } = appeal;
  const blank: Marking<"decision"> = { kind: "decision", ...about(student), key, value: null };
  const [decided, another] = versionsLike(blank);
  const decision = another ? undefined : decided?.fact.value;
  const [mistakes, setMistakes] = useState<Record<string, number>>(decision?.isAccepted ? decision.mistakes : {});
  const [reason, setReason] = useState("");
  const [{ answer, trouble, isBusy }, ask] = useAsking<AppealView>();
  const card = useRef<HTMLElement>(null);
  useEffect(() => void ask(post("appeal", { student: student.id, key, mistakes })), [mistakes, student.total]);

  const accept = (): void => {
    if (!answer || isBusy) return void tell("Wait until you can see what the appeal would give.");
    const rewrite = answer.problems.find(({ problem, isRewrite }) => isRewrite && mistakes[problem] === undefined);
    if (!rewrite) return void edit([answer.acceptance], "accepting the appeal");
    tell(`This is a rewrite of ${rewrite.problem}. To accept it, say how many mistakes it mends.`);
    card.current?.querySelectorAll<HTMLElement>(".count input")[answer.problems.indexOf(rewrite)]?.focus();
  };
  const decline = (event: Event): void => {
    event.preventDefault();
    edit([{ ...blank, value: { isAccepted: false, reason: reason.trim() } }], "declining the appeal");
  };
  const recount = (problem: string, value: number | undefined): void => {
    const { [problem]: _old, ...others } = mistakes;
    setMistakes(value === undefined ? others : { ...others, [problem]: value });
  };
  const isOpen = !decided && state !== "outdated";

  return (
    <section class={`appeal ${isOpen ? "open" : ""}`} aria-label="Appeal" ref={card}>
      <h3>
        An appeal{" "}
        {decision && decided && (
          <span class="soft">
            was {masked(valueWords(decided.fact), student)} ({byline(decided)})
          </span>
        )}
        {state === "outdated" && <span class="soft">is about work that has been replaced since</span>}
      </h3>
      {answer?.words.map((text) => (
        <blockquote key={text}>{masked(text, student)}</blockquote>
      ))}
      {!answer && !trouble && <p class="soft">Running…</p>}
      {answer?.problems.map((trial) => (
        <div key={trial.problem}>
          <Trial trial={trial} />
          {isOpen && (
            <MistakeCount
              label={`Mistakes that it mends in ${trial.problem}`}
              value={mistakes[trial.problem]}
              found={trial.isRewrite ? undefined : trial.mistakes}
              onChange={(value) => recount(trial.problem, value)}
            />
          )}
        </div>
      ))}
      {answer?.problems.length === 0 && isOpen && <p>It changes no program that lost points.</p>}
      <Problem text={trouble} />
      <Trouble like={blank} />
      {isOpen && (
        <form class="row" onSubmit={decline}>
          <button type="button" class="primary accept" onClick={accept}>
            Accept <Key name="a" />
          </button>
          {answer && (
            <span>
              The total <Move {...answer.total} />
            </span>
          )}
          <input
            required
            pattern=".*\S.*"
            class="reason"
            aria-label="Why it is declined"
            placeholder="Why not? The student sees this."
            value={reason}
            onInput={({ currentTarget }) => setReason(currentTarget.value)}
          />
          <button type="submit">
            Decline <Key name="x" />
          </button>
        </form>
      )}
      {decided && (
        <button type="button" class="link" onClick={() => edit([blank], "reopening the appeal")}>
          Reopen
        </button>
      )}
      {answer?.differences.map((difference) => (
        <Difference key={difference.path} student={student} {...difference} />
      ))}
    </section>
  );
}
