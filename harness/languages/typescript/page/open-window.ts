// Opens a page in a window: a new one for each case that is marked, and one that is kept for trials.
import { type AbortablePromise, type DOMWindow, JSDOM, ResourceLoader, VirtualConsole } from "jsdom";
import { type Page, SCRIPT_PREFIX } from "../runtime/program.js";
import { settle } from "../runtime/stage.js";

const MOST_LOAD_TURNS = 1000;

export interface Opening {
  page: Page;
  virtualConsole: VirtualConsole;
  /** Called before any of the page's scripts has run. */
  setUp(window: DOMWindow): void;
  crash(error: unknown): void;
}

function scriptAt(url: string, { scripts }: Page): string | undefined {
  const code = url.startsWith(SCRIPT_PREFIX) ? scripts[url.slice(SCRIPT_PREFIX.length - 1)] : undefined;
  return typeof code === "string" ? code : undefined;
}

/** Serves the page's own scripts from memory. Anything else is empty. */
class OwnScripts extends ResourceLoader {
  constructor(private readonly page: Page) {
    super();
  }

  override fetch(url: string): AbortablePromise<Buffer> | null {
    const code = scriptAt(url, this.page);
    if (code === undefined) return null;
    return Object.assign(Promise.resolve(Buffer.from(`\uFEFF${code}`)), { abort: () => {} });
  }
}

async function loaded({ document }: DOMWindow): Promise<void> {
  for (let turn = 0; turn < MOST_LOAD_TURNS && document.readyState !== "complete"; turn++) await settle();
}

export async function openNewWindow({ page, virtualConsole, setUp }: Opening): Promise<void> {
  const resources = new OwnScripts(page);
  const options = { url: SCRIPT_PREFIX, runScripts: "dangerously", resources, virtualConsole } as const;
  await loaded(new JSDOM(page.html, { ...options, beforeParse: setUp }).window);
}

type Listening = [target: EventTarget, ...Parameters<EventTarget["addEventListener"]>];

/**
 * A new window costs ten times what a case does, and the search for a wrong line plays hundreds of cases. This one is
 * given a fresh body for each. That is nearly a fresh start, which is enough where no mark depends on it.
 */
class KeptWindow {
  readonly window: DOMWindow;
  readonly #body: HTMLElement;
  readonly #scripts: HTMLScriptElement[];
  readonly #listening: Listening[] = [];
  #virtualConsole: VirtualConsole | undefined;

  constructor(readonly html: string) {
    const relay = new VirtualConsole();
    relay.on("jsdomError", (error) => this.#virtualConsole?.emit("jsdomError", error));
    this.window = new JSDOM("", { url: SCRIPT_PREFIX, runScripts: "dangerously", virtualConsole: relay }).window;
    const { document } = this.window;
    const parsed = new this.window.DOMParser().parseFromString(html, "text/html");
    const scripts = [...parsed.scripts].filter(({ type }) => /^$|javascript/.test(type));
    this.#scripts = scripts.toSorted((a, b) => Number(a.defer) - Number(b.defer));
    for (const script of [...parsed.scripts]) script.remove();
    document.head.replaceWith(document.importNode(parsed.head, true));
    this.#body = document.importNode(parsed.body, true);
    for (const target of [this.window, document] as EventTarget[]) {
      const add = target.addEventListener.bind(target);
      target.addEventListener = (...listener) => {
        this.#listening.push([target, ...listener]);
        add(...listener);
      };
    }
  }

  open({ page, virtualConsole, setUp, crash }: Opening): void {
    const { window } = this;
    this.#virtualConsole = virtualConsole;
    for (const [target, ...listener] of this.#listening.splice(0)) target.removeEventListener(...listener);
    window.onload = null;
    window.document.body.replaceWith(this.#body.cloneNode(true));
    setUp(window);
    try {
      for (const script of this.#scripts) {
        const address = script.getAttribute("src");
        window.eval(address === null ? script.text : (page.scripts[address] ?? ""));
      }
    } catch (error) {
      crash(error);
    }
    window.document.dispatchEvent(new window.Event("DOMContentLoaded", { bubbles: true }));
    window.dispatchEvent(new window.Event("load"));
  }
}

let kept: KeptWindow | undefined;

export async function openKeptWindow(opening: Opening): Promise<void> {
  if (kept?.html !== opening.page.html) {
    kept = new KeptWindow(opening.page.html);
    await loaded(kept.window);
  }
  kept.open(opening);
}
