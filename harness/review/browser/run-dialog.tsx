// Runs the student's program beside their code: played by hand, or on one of its failing cases.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { visibleLines } from "../../report/visible.js";
import type { Played, PlayRequest, Replay, ReplayStep, StudentView } from "../views.js";
import { post } from "./api.js";
import { Dialog, Problem, useAsking } from "./dialogs.js";
import { masked } from "./names.js";
import { theClass } from "./state.js";

interface RunProps {
  student: StudentView;
  problem: string;
}

function newSeed(): number {
  return Math.floor(Math.random() * 1_000_000) + 1;
}

function Terminal({ student, problem, takesCall }: RunProps & { takesCall: boolean }): VNode {
  const start = { student: student.id, problem, typed: [], isEnded: false };
  const [request, setRequest] = useState<PlayRequest>(() => ({ ...start, seed: newSeed() }));
  const [{ answer, trouble, isBusy }, ask] = useAsking<Played>();
  const screen = useRef<HTMLPreElement>(null);
  const keyboard = useRef<HTMLInputElement>(null);
  useEffect(() => void ask(post("play", request)), [request]);
  useEffect(() => {
    screen.current?.scrollTo(0, screen.current.scrollHeight);
    keyboard.current?.focus();
  }, [answer]);
  const send = (event: Event): void => {
    event.preventDefault();
    const field = keyboard.current as HTMLInputElement;
    const line = field.value;
    field.value = "";
    setRequest((earlier) => ({ ...earlier, typed: [...earlier.typed, line] }));
  };
  const restart = (event: Event): void => {
    event.preventDefault();
    const call = new FormData(event.currentTarget as HTMLFormElement).get("call")?.toString().trim();
    setRequest({ ...start, seed: newSeed(), call: call || undefined });
  };
  return (
    <>
      <form class="row" onSubmit={restart}>
        {takesCall && <input name="call" aria-label="Call" placeholder="A call of your own, if you like" />}
        <button type="submit">Start again</button>
      </form>
      <Problem text={trouble && masked(trouble, student)} />
      <pre class="terminal" ref={screen} role="log" aria-busy={isBusy}>
        {answer?.screen.map(({ kind, text }, place) => (
          <span key={place} class={kind}>
            {masked(visibleLines(text), student)}
          </span>
        ))}
      </pre>
      {answer?.isWaiting && (
        <form class="row" onSubmit={send}>
          <input
            ref={keyboard}
            aria-label="Your answer"
            autocomplete="off"
            placeholder="Type a line, and press Enter"
          />
          <button type="button" onClick={() => setRequest({ ...request, isEnded: true })}>
            End the input
          </button>
        </form>
      )}
    </>
  );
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

export function RunDialog(props: { student: StudentView; problem?: string; case?: string }): VNode {
  const { student } = props;
  const { problems } = theClass();
  const [{ problem, name }, choose] = useState({
    problem: props.problem ?? problems[0]?.id ?? "",
    name: props.case ?? "",
  });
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
