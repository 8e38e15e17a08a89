// Runs in the browser beside a student's page. It shows the page's errors, and reloads it when a file is saved.
import { ADDRESSES, type PageError } from "./addresses.js";

const STYLE = `
  div { position: fixed; inset: auto 0 0; z-index: 2147483647; max-height: 45vh; overflow: auto; padding: 0.75rem 1rem;
    border-top: 4px solid #b3261e; color-scheme: light dark; background: light-dark(#fff4f2, #40211f); color: light-dark(#410e0b, #ffdad6); font: 15px/1.4 system-ui, sans-serif; text-align: left; }
  p { margin: 0.25rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
  button { float: right; margin-left: 1rem; font: inherit; }`;

const POLL_MILLISECONDS = 200;
const MOST_MISSES = 10;
const STOPPED =
  "The server of this page has stopped, so it no longer follows your saves. Start it again, and open its address.";
const VERSION = new URL((document.currentScript as HTMLScriptElement).src).search.slice(1);

// The page may replace these later.
const send = fetch.bind(globalThis);
const later = setTimeout.bind(globalThis);
const shown = new Set<string>();
const misses: PageError["misses"] = [];
let panel: HTMLElement | undefined;

/** It is in a shadow tree, so the page's own styles and selectors do not reach it. */
function openPanel(): HTMLElement {
  const host = document.documentElement.appendChild(document.createElement("dicegrade-errors"));
  const style = Object.assign(document.createElement("style"), { textContent: STYLE });
  const box = Object.assign(document.createElement("div"), { role: "alert" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.addEventListener("click", () => {
    host.remove();
    shown.clear();
    panel = undefined;
  });
  box.append(close);
  host.attachShadow({ mode: "open" }).append(style, box);
  return box;
}

function show(text: string): void {
  if (shown.has(text)) return;
  shown.add(text);
  panel ??= openPanel();
  panel.append(Object.assign(document.createElement("p"), { textContent: text }));
}

/** `place` is where the browser says that it was thrown. Only an Error has a stack of its own. */
async function report(thrown: unknown, place: string, isRejection: boolean): Promise<void> {
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const error: PageError = { message: String(thrown), stack: `${stack}\n${place}`, isRejection, misses };
  // Only the server knows the true line. If it has been stopped, the bare message has to do.
  const answer = await send(ADDRESSES.errors, { method: "POST", body: JSON.stringify(error) }).catch(() => undefined);
  show(answer?.ok ? await answer.text() : error.message);
}

function noteMissesOf(method: "getElementById" | "querySelector", prefix: string): void {
  const search = Document.prototype[method] as (this: Document, name: string) => Element | null;
  function noting(this: Document, name: string): Element | null {
    const found = search.call(this, name);
    if (found) return found;
    misses.push({ selector: prefix + name, stack: new Error().stack ?? "" });
    if (misses.length > MOST_MISSES) misses.shift();
    return null;
  }
  Object.assign(Document.prototype, { [method]: noting });
}

/** It asks again and again, and holds no connection open: a browser has only six for all of a site's tabs. */
async function followSaves(failures: number): Promise<void> {
  const version = await send(ADDRESSES.version).then(
    (answer) => (answer.ok ? answer.text() : VERSION),
    () => undefined,
  );
  if (version !== undefined && (version !== VERSION || failures > 1)) return location.reload();
  if (version === undefined && failures === 1) show(STOPPED);
  later(() => followSaves(version === undefined ? failures + 1 : 0), POLL_MILLISECONDS);
}

addEventListener("error", ({ error, message, filename, lineno, colno }) =>
  report(error ?? message, `${filename}:${lineno}:${colno}`, false),
);
addEventListener("unhandledrejection", (event) => report(event.reason, "", true));
noteMissesOf("getElementById", "#");
noteMissesOf("querySelector", "");
later(() => followSaves(0), POLL_MILLISECONDS);
