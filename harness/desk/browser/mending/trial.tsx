// What a change does to a problem's cases and to its mark.
import type { VNode } from "preact";
import { count, listedBriefly } from "../../../words.js";
import type { Effect, ProblemTrial } from "../../mend-messages.js";

const MOST_NAMED = 12;

export function Move({ before, after }: Effect): VNode {
  if (after === undefined) return <span>not known until the class is graded again</span>;
  if (after === before) return <span>stays at {before}</span>;
  return (
    <span>
      {before} → <b class={after > (before ?? 0) ? "good" : "bad"}>{after}</b>
    </span>
  );
}

function Cases({ look, says, cases }: { look: string; says: string; cases: ProblemTrial["cases"] }): VNode | null {
  const names = cases.map(({ name, verdict }) => (verdict === "pass" ? name : `${name} (${verdict})`));
  return cases.length === 0 ? null : (
    <p class="small">
      <b class={look}>
        {says} {cases.length}:
      </b>{" "}
      {listedBriefly(names, MOST_NAMED)}
    </p>
  );
}

export function Trial({ trial }: { trial: ProblemTrial }): VNode {
  const { problem, cases, allCases, size, written, isRewrite, isOfRecord } = trial;
  const failing = cases.filter(({ verdict }) => verdict !== "pass");
  const isUnrewarded = trial.after === trial.before && !isRewrite && failing.length < cases.length;
  return (
    <div class="trial" role="status">
      <p>
        {problem} <Move {...trial} />. {allCases - failing.length} of {count(allCases, "case")} pass.{" "}
        <span class={isRewrite ? "bad" : "soft"}>
          {isRewrite && <b>This is a rewrite. </b>}It changes {count(size, "token")}, and the student wrote {written}.
        </span>
      </p>
      {isUnrewarded && (
        <p class="soft small">The change is charged as a mend is, and that is no less than it wins back.</p>
      )}
      <Cases look="good" says="Now passes" cases={cases.filter(({ verdict }) => verdict === "pass")} />
      <Cases look="bad" says="Now fails" cases={failing.filter(({ passedBefore }) => passedBefore)} />
      <Cases look="warn" says="Still fails" cases={failing.filter(({ passedBefore }) => !passedBefore)} />
      {!isOfRecord && (
        <p class="warn small">
          This machine lacks the hidden cases or the isolation that graded the class. The mark waits for the next{" "}
          <code>dicegrade grade</code>, unless you start the desk with <code>-a</code> and the whole assignment.
        </p>
      )}
    </div>
  );
}

export function MistakeCount(props: {
  value?: number;
  found?: number;
  label: string;
  onChange(value?: number): void;
}): VNode {
  const read = (text: string): number | undefined => (/^[1-9]\d?$/.test(text.trim()) ? Number(text) : undefined);
  return (
    <label class="count">
      {props.label}{" "}
      <input
        class="short"
        type="number"
        min={1}
        max={99}
        value={props.value ?? ""}
        placeholder={String(props.found ?? "")}
        onInput={({ currentTarget }) => props.onChange(read(currentTarget.value))}
      />
    </label>
  );
}
