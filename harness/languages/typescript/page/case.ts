// Runs one case of a page: loads it, clicks, and records what it shows.
import { type DOMWindow, VirtualConsole } from "jsdom";
import type { Place } from "../../../transcript/events.js";
import { Clock } from "../runtime/clock.js";
import { consoleOver } from "../runtime/console.js";
import { type Page, refusedImport, type Watch } from "../runtime/program.js";
import { type Stage, settle, setUpRealm } from "../runtime/stage.js";
import { Animations } from "./animations.js";
import { openKeptWindow, openNewWindow } from "./open-window.js";
import { readWatch } from "./watch.js";
import { completeWindow, followListeners, followWrites } from "./window.js";

/** A page has settled when this much virtual time changes nothing that is watched. Decoration may go on for ever. */
const QUIET_MILLISECONDS = 10_000;
const MOST_WAITS = 30;

/** One case of a page, in a window of its own. */
class PageCase {
  #window!: DOMWindow;
  #clock!: Clock;
  #animations: Animations | undefined;
  #mustReload = false;
  #isUnheard: ((button: Element) => boolean) | undefined;
  #lastWrite: ((element: Element | null) => Place[] | undefined) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly page: Page,
  ) {}

  async run(): Promise<void> {
    const { script, recorder } = this.stage;
    await this.#load();
    await this.#settleAndShow();
    for (const name of script.clicks) {
      const selector = this.page.buttons[name] ?? "";
      const button = this.#window.document.querySelector<HTMLElement>(selector);
      recorder.note({ kind: "clicked", text: name, isUnheard: button ? this.#isUnheard?.(button) : undefined });
      if (!button)
        recorder.stop({ reason: "no-button", message: `The page has no ${name} button: nothing matches ${selector}.` });
      else if (!button.matches(":disabled")) this.#click(button);
      await this.#settleAndShow();
    }
    this.#animations?.stop();
    if (!this.stage.program.trial) this.#window.close();
  }

  #click(button: HTMLElement): void {
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
      button.dispatchEvent(new this.#window.MouseEvent(type, { bubbles: true, cancelable: true }));
    }
    button.click();
  }

  async #load(): Promise<void> {
    const { recorder } = this.stage;
    const log = { write: (text: string) => recorder.write("stderr", text) };
    const virtualConsole = new VirtualConsole().sendTo(consoleOver(log, log), { omitJSDOMErrors: true });
    virtualConsole.on("jsdomError", (error: Error & { type?: string; detail?: unknown }) => {
      if (error.type === "unhandled exception") recorder.crash(error.detail);
      else if (/^Not implemented: (navigation|HTMLFormElement)/.test(error.message)) {
        this.#mustReload = true;
        if (error.message.includes("Form"))
          log.write('The page reloaded, because a button submitted its form. Give the button type="button".\n');
      }
    });
    this.#mustReload = false;
    this.#clock = new Clock();
    const setUp = (window: DOMWindow): void => {
      this.#window = window;
      completeWindow(window, this.#clock);
      this.#animations?.stop();
      this.#animations =
        this.page.styles === undefined ? undefined : new Animations(window, this.#clock, this.page.styles);
      this.#lastWrite = recorder.tracing ? followWrites(window, recorder) : undefined;
      this.#isUnheard = recorder.tracing ? followListeners(window) : undefined;
      setUpRealm(window, this.stage, this.#clock, (specifier) => {
        throw new Error(refusedImport(specifier));
      });
    };
    const open = this.stage.program.trial ? openKeptWindow : openNewWindow;
    await open({ page: this.page, virtualConsole, setUp, crash: (error) => recorder.crash(error) });
  }

  #read(): string[] {
    return this.stage.script.watch.map((name) => readWatch(this.#window.document, this.page.watch[name] as Watch));
  }

  async #settleAndShow(): Promise<void> {
    const { recorder, script } = this.stage;
    const state = (): string => JSON.stringify([recorder.activity, this.#read()]);
    await settle();
    for (let waits = 0; waits < MOST_WAITS && !recorder.ended; waits++) {
      if (this.#mustReload) await this.#load();
      this.#animations?.update();
      if (this.#clock.nextDue() === undefined) break;
      const [before, end] = [state(), this.#clock.now + QUIET_MILLISECONDS];
      while (!recorder.ended && !this.#mustReload && (this.#clock.nextDue() ?? end + 1) <= end) {
        this.#clock.fireNext();
        await settle();
        // A browser draws no frame between two timers that are due together.
        if (this.#clock.nextDue() !== this.#clock.now) this.#animations?.update();
      }
      this.#clock.pass(end - this.#clock.now);
      if (!this.#mustReload && state() === before) break;
    }
    for (const [index, text] of this.#read().entries()) {
      const name = script.watch[index] ?? "";
      const at = this.#lastWrite?.(this.#window.document.querySelector(this.page.watch[name]?.selector ?? ""));
      recorder.note({ kind: "showed", name, text, at });
    }
  }
}

export async function runPage(stage: Stage): Promise<void> {
  await new PageCase(stage, stage.program.page as Page).run();
}
