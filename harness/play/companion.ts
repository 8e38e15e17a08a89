// Runs in the browser beside a student's page. It shows the page's errors, and reloads it when a file is saved.
import { ADDRESSES, type PageError } from "./addresses.js";

const STYLE = `
  div { position: fixed; inset: auto 0 0; z-index: 2147483647; max-height: 45vh; overflow: auto; padding: 0.75rem 1rem;
    border-top: 4px solid #b3261e; background: #fff4f2; color: #410e0b; font: 15px/1.4 system-ui, sans-serif; text-align: left; }
  p { margin: 0.25rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
  button { float: right; margin-left: 1rem; font: inherit; }`;

// The page may replace these later.
const send = fetch.bind(globalThis);
const shown = new Set<string>();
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

async function report(thrown: unknown, isRejection: boolean): Promise<void> {
  const error: PageError = {
    message: String(thrown),
    stack: thrown instanceof Error ? (thrown.stack ?? "") : "",
    isRejection,
  };
  // Only the server knows the true line. If it has been stopped, the bare message has to do.
  const answer = await send(ADDRESSES.errors, { method: "POST", body: JSON.stringify(error) }).catch(() => undefined);
  show(answer?.ok ? await answer.text() : error.message);
}

addEventListener("error", (event) => report(event.error ?? event.message, false));
addEventListener("unhandledrejection", (event) => report(event.reason, true));
new EventSource(ADDRESSES.saves).addEventListener("message", () => location.reload());
