// A student's program, played by hand. A game lasts until it is started again, even if its drawer is closed.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { visibleLines } from "../../report/safe-text.js";
import type { Played, PlayRequest, StudentView } from "../views.js";
import { post, wordsFor } from "./api.js";
import { Problem } from "./dialogs.js";
import { masked } from "./names.js";

interface Game {
  request: PlayRequest;
  /** The last that the server has said, which may be of an earlier request. */
  played?: Played;
  trouble?: string;
  isBusy: boolean;
}

/** By the student, their work and the problem. */
const games = signal(new Map<string, Game>());

export function newSeed(): number {
  return Math.floor(Math.random() * 1_000_000) + 1;
}

async function play(key: string, request: PlayRequest): Promise<void> {
  const { played } = games.value.get(key) ?? {};
  games.value = new Map(games.value).set(key, { request, played, isBusy: true });
  const outcome = await post<Played>("play", request).then(
    (answer) => ({ played: answer }),
    (error: unknown) => ({ played, trouble: wordsFor(error) }),
  );
  if (games.value.get(key)?.request === request)
    games.value = new Map(games.value).set(key, { request, ...outcome, isBusy: false });
}

export function Terminal(props: { student: StudentView; problem: string; takesCall: boolean }): VNode {
  const { student, problem, takesCall } = props;
  const key = `${student.id} ${student.work} ${problem}`;
  const { played, trouble, isBusy } = games.value.get(key) ?? {};
  const screen = useRef<HTMLPreElement>(null);
  const keyboard = useRef<HTMLInputElement>(null);
  const start = (call?: string): void => {
    play(key, { student: student.id, problem, typed: [], isEnded: false, seed: newSeed(), call });
    keyboard.current?.focus();
  };
  const goOn = (change: (request: PlayRequest) => Partial<PlayRequest>): void => {
    const { request } = games.value.get(key) as Game;
    play(key, { ...request, ...change(request) });
  };
  useLayoutEffect(() => void (games.value.has(key) || start()), [key]);
  useEffect(() => keyboard.current?.focus(), []);
  useEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [played]);
  const hasEnded = played !== undefined && !played.isWaiting && !isBusy;
  const send = (event: Event): void => {
    event.preventDefault();
    const field = keyboard.current as HTMLInputElement;
    const line = field.value;
    field.value = "";
    if (!hasEnded) goOn(({ typed }) => ({ typed: [...typed, line] }));
  };
  const focusUnlessSelecting = (): void => {
    if (getSelection()?.isCollapsed) keyboard.current?.focus();
  };
  const restart = (event: Event): void => {
    event.preventDefault();
    start(new FormData(event.currentTarget as HTMLFormElement).get("call")?.toString().trim() || undefined);
  };
  return (
    <>
      <form class="row" onSubmit={restart}>
        {takesCall && <input name="call" aria-label="Call" placeholder="A call of your own, if you like" />}
        <button type="submit">Start again</button>
      </form>
      {trouble && (
        <div class="row">
          <Problem text={masked(trouble, student)} />
          <button type="button" onClick={() => goOn(() => ({}))}>
            Try again
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Tab reaches the field too */}
      <pre class="terminal" ref={screen} role="log" aria-busy={isBusy} onClick={focusUnlessSelecting}>
        {played?.screen.map(({ kind, text }, place) => (
          <span key={place} class={kind}>
            {masked(visibleLines(text), student)}
          </span>
        ))}
      </pre>
      {/* The field stays when the game ends, so that one key too many is not taken for a shortcut. */}
      <form class="row" onSubmit={send}>
        <input
          ref={keyboard}
          class="keyboard"
          aria-label="Your answer"
          autocomplete="off"
          readOnly={hasEnded}
          placeholder={hasEnded ? "The program has ended" : "Type a line, and press Enter"}
        />
        <button type="button" disabled={hasEnded} onClick={() => goOn(() => ({ isEnded: true }))}>
          End the input
        </button>
      </form>
    </>
  );
}
