// A marker edits the student's code, runs it again, and saves the change as a patch. The student's file stays as it is.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Marking } from "../../../staff/facts.js";
import type { MendRequest, MendStart, MendTrial } from "../../mend-messages.js";
import type { StudentView } from "../../views.js";
import { addressOfScript, get, post, SHELF, withStorage } from "../api.js";
import { Problem, useAsking } from "../dialogs.js";
import { edit, heldLike } from "../editing.js";
import { Key } from "../fields.js";
import { about } from "../marking.js";
import { hidesNames, masked, patternFor } from "../names.js";
import { tell } from "../state.js";
import type { EditorSetup } from "./editor.js";
import { closeMending } from "./open-mend.js";
import { MistakeCount, Trial } from "./trial.js";

type Draft = Pick<MendRequest, "texts" | "mistakes" | "rejected">;

interface About {
  student: StudentView;
  problem: string;
}

export function patchFact(student: StudentView, problem: string): Marking<"patch"> {
  return { kind: "patch", ...about(student), problem, value: null };
}

function Editor(setup: EditorSetup): VNode {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(setup);
  latest.current = setup;
  useEffect(() => {
    const loading = import(addressOfScript("editor.js")) as Promise<typeof import("./editor.js")>;
    const onChange = (text: string): void => latest.current.onChange(text);
    const opening = loading.then(({ openEditor }) => host.current && openEditor(host.current, { ...setup, onChange }));
    return () => void opening.then((close) => close?.());
  }, []);
  return <div class="code-editor" ref={host} />;
}

function Mending({ student, problem, start }: About & { start: MendStart }): VNode {
  // Typing that is not saved stays in the browser, for when this problem is opened again.
  const shelf = `${SHELF} mend ${student.id} ${student.work} ${problem}`;
  const [seen] = useState(() => heldLike([patchFact(student, problem)]).map(({ id }) => id));
  const [draft, setDraft] = useState<Draft>(
    () =>
      withStorage((storage) => JSON.parse(storage.getItem(shelf) ?? "null")) ?? {
        texts: Object.fromEntries(start.files.map(({ path, text }) => [path, text])),
        mistakes: start.mistakes,
        rejected: start.automatic.filter(({ isRejected }) => isRejected).map(({ key }) => key),
      },
  );
  const [path, setPath] = useState(start.files[0]?.path ?? "");
  const [resets, setResets] = useState(0);
  const [{ answer, trouble, isBusy }, ask] = useAsking<{ of: Draft; trial: MendTrial }>();
  const present = useRef(draft);
  const change = (part: Partial<Draft>): void => {
    present.current = { ...present.current, ...part };
    withStorage((storage) => storage.setItem(shelf, JSON.stringify(present.current)));
    setDraft(present.current);
  };

  const run = (): Promise<unknown> => {
    const of = present.current;
    return ask(post<MendTrial>("mend", { student: student.id, problem, ...of }).then((trial) => ({ of, trial })));
  };
  const trial = answer?.of === draft ? answer.trial : undefined;
  const save = (): void => {
    if (!trial) return;
    edit([trial.fact], `the patch of ${problem}`, seen);
    withStorage((storage) => storage.removeItem(shelf));
    tell(trial.fact.value ? "The patch is saved." : "There is no patch now.");
    closeMending();
  };
  const reset = (): void => {
    change({ texts: Object.fromEntries(start.files.map((file) => [file.path, file.original])), mistakes: undefined });
    setResets(resets + 1);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    // Nothing is saved whose effect the marker has not seen.
    if (event.key === "s" && trial) save();
    else run();
  };
  const toggle = (key: string): void =>
    change({
      rejected: draft.rejected.includes(key) ? draft.rejected.filter((own) => own !== key) : [...draft.rejected, key],
    });

  return (
    <section class="source mending" aria-label={`Mend ${problem}`} onKeyDown={onKeyDown}>
      <header class="row">
        <h3>Mend {problem}</h3>
        <select aria-label="File" value={path} onChange={({ currentTarget }) => setPath(currentTarget.value)}>
          {start.files.map((file) => (
            <option key={file.path} value={file.path}>
              {masked(file.path, student)}
            </option>
          ))}
        </select>
        <button type="button" onClick={reset}>
          As handed in
        </button>
        <button type="button" onClick={closeMending}>
          Close <Key name="Esc" />
        </button>
      </header>
      <Editor
        key={`${path} ${resets} ${hidesNames.value}`}
        path={path}
        text={draft.texts[path] ?? ""}
        line={path === start.files[0]?.path ? start.line : 1}
        names={hidesNames.value ? patternFor(student) : undefined}
        onChange={(text) => change({ texts: { ...present.current.texts, [path]: text } })}
      />
      <footer>
        {start.automatic.map(({ key, line, after }) => (
          <label class="small" key={key}>
            <input type="checkbox" checked={!draft.rejected.includes(key)} onChange={() => toggle(key)} /> Keep the
            automatic mend of line {line}: <code>{masked(after, student) || "(taken out)"}</code>
          </label>
        ))}
        <div class={trial ? "" : "stale"}>{answer && <Trial trial={answer.trial} />}</div>
        <Problem text={trouble} />
        <div class="row">
          <MistakeCount
            label="Mistakes that your change mends"
            value={draft.mistakes}
            found={trial?.mistakes}
            onChange={(mistakes) => change({ mistakes })}
          />
          <button type="button" class={trial ? "" : "primary"} disabled={isBusy} onClick={run}>
            {isBusy ? "Running…" : "Run again"} <Key name="Ctrl+Enter" />
          </button>
          <button type="button" class={trial ? "primary" : ""} disabled={!trial} onClick={save}>
            Save the patch <Key name="Ctrl+S" />
          </button>
        </div>
      </footer>
    </section>
  );
}

export function MendPanel({ student, problem }: About): VNode {
  const [{ answer, trouble }, ask] = useAsking<MendStart>();
  useEffect(() => void ask(get("mend", { id: student.id, problem })), []);
  if (answer) return <Mending student={student} problem={problem} start={answer} />;
  return <div class="source">{trouble ? <Problem text={trouble} /> : <p class="empty">Loading…</p>}</div>;
}
