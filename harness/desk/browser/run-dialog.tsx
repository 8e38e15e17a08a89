// Runs the student's program beside their code: played by hand, or on one of its failing cases.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { visibleLines } from "../../report/safe-text.js";
import type { Replay, ReplayStep, StudentView } from "../views.js";
import { post } from "./api.js";
import { Dialog, Problem, useAsking } from "./dialogs.js";
import { masked } from "./names.js";
import { theClass } from "./state.js";
import { newSeed, Terminal } from "./terminal.js";

interface RunProps {
  student: StudentView;
  problem: string;
}

function Page({ student, problem }: RunProps): VNode {
  const [{ answer: address, trouble }, ask] = useAsking<string>();
  const start = (): void => void ask(post("page", { student: student.id, problem, seed: newSeed() }));
  useEffect(start, []);
  return (
    <>
      <p class="row">
        <span class="soft small">The student's own pictures and fonts are not kept in a results folder.</span>
        <button type="button" onClick={start}>
          Start again
        </button>
      </p>
      <Problem text={trouble} />
      {address && (
        <iframe
          key={address}
          title="The student's page"
          src={address}
          sandbox="allow-scripts allow-same-origin allow-forms allow-modals"
        />
      )}
    </>
  );
}

function Replayed({ student, problem, name }: RunProps & { name: string }): VNode {
  const [{ answer, trouble }, ask] = useAsking<Replay>();
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => void ask(post("replay", { student: student.id, problem, name })), []);
  useEffect(() => table.current?.querySelector(".differs")?.scrollIntoView({ block: "center" }), [answer]);
  const cell = (step: ReplayStep | undefined): VNode => (
    <td>
      {step?.label && <i>{step.label} </i>}
      {step && masked(visibleLines(step.text), student)}
    </td>
  );
  if (!answer) return trouble ? <Problem text={trouble} /> : <p class="soft">Running…</p>;
  return (
    <>
      <p>
        The verdict is <b>{answer.verdict}</b>. {masked(answer.ending, student)}
      </p>
      <div class="scroll">
        <table class="replay" ref={table}>
          <thead>
            <tr>
              <th>Expected</th>
              <th>The student's program</th>
            </tr>
          </thead>
          <tbody>
            {answer.rows.map(({ expected, actual, isSame }, place) => (
              <tr key={place} class={isSame ? "" : "differs"}>
                {cell(expected)}
                {cell(actual)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** The drawer opens on the problem that it last showed, where a game may be under way. */
let lastProblem: string | undefined;

export function RunDialog(props: { student: StudentView; problem?: string; case?: string }): VNode {
  const { student } = props;
  const { problems } = theClass();
  const [{ problem, name }, choose] = useState({
    problem: props.problem ?? lastProblem ?? problems[0]?.id ?? "",
    name: props.case ?? "",
  });
  lastProblem = problem;
  const kind = problems.find(({ id }) => id === problem)?.kind ?? "";
  const shared = { key: `${problem} ${name}`, student, problem };
  const takesCall = ["prints", "returns", "script"].includes(kind);
  const played = kind === "page" ? <Page {...shared} /> : <Terminal {...shared} takesCall={takesCall} />;
  return (
    <Dialog title="Run the program" isDrawer>
      <div class="row">
        <select
          aria-label="Problem"
          value={problem}
          onChange={({ currentTarget }) => choose({ problem: currentTarget.value, name: "" })}
        >
          {problems.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <select
          aria-label="What to run"
          value={name}
          onChange={({ currentTarget }) => choose({ problem, name: currentTarget.value })}
        >
          <option value="">Play it yourself</option>
          {student.problems
            .find(({ id }) => id === problem)
            ?.failedCases.map((failed) => (
              <option key={failed} value={failed}>
                Replay {failed}
              </option>
            ))}
        </select>
      </div>
      {name === "" ? played : <Replayed {...shared} name={name} />}
    </Dialog>
  );
}
