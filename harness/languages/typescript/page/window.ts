// What browsers have, beginners use, and jsdom lacks.
import type { DOMWindow } from "jsdom";
import type { Place } from "../../../transcript/events.js";
import type { Clock } from "../runtime/clock.js";
import type { Recorder } from "../runtime/recorder.js";

const FRAME = 16;
const nothing = (): void => {};

function installTimers(window: DOMWindow, clock: Clock): void {
  const { setTimeout, setInterval, clearTimeout } = clock.timers;
  // A browser takes anything for a callback, and gives a plain number back.
  const inBrowser =
    (start: typeof setInterval) =>
    (callback: unknown, ...rest: unknown[]): number =>
      Number(
        start(typeof callback === "function" ? (callback as () => void) : () => window.eval(String(callback)), ...rest),
      );
  Object.assign(window, {
    setTimeout: inBrowser(setTimeout),
    setInterval: inBrowser(setInterval),
    clearTimeout,
    clearInterval: clearTimeout,
    requestAnimationFrame: (callback: (time: number) => void) => Number(setTimeout(() => callback(clock.now), FRAME)),
    cancelAnimationFrame: clearTimeout,
  });
  const animate = (_frames: unknown, timing?: number | { duration?: number }): EventTarget => {
    const animation = Object.assign(new window.EventTarget(), {
      onfinish: nothing,
      cancel: nothing,
      finished: clock.wait(typeof timing === "number" ? timing : timing?.duration).then(() => {
        animation.onfinish?.();
        animation.dispatchEvent(new window.Event("finish"));
      }),
    });
    return animation;
  };
  Object.assign(window.Element.prototype, { animate });
}

export function completeWindow(window: DOMWindow, clock: Clock): void {
  installTimers(window, clock);
  for (const name of ["XMLHttpRequest", "WebSocket"]) Reflect.deleteProperty(window, name);
  Object.assign(window, {
    alert: nothing,
    confirm: () => true,
    scrollTo: nothing,
    structuredClone: (value: unknown) => structuredClone(value),
    matchMedia: () => ({ matches: false, addEventListener: nothing, addListener: nothing }),
    fetch: () => Promise.reject(new window.TypeError("A page cannot load anything from outside its own files.")),
  });
  Object.assign(window.Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });
  Object.assign(window.HTMLMediaElement.prototype, { play: () => Promise.resolve(), pause: nothing });
  Object.assign(window.HTMLDialogElement.prototype, { show: nothing, showModal: nothing, close: nothing });
  Object.defineProperty(window.HTMLElement.prototype, "innerText", {
    configurable: true,
    get(this: HTMLElement) {
      return this.textContent;
    },
    set(this: HTMLElement, text: string) {
      this.textContent = text;
    },
  });
}

const WRITERS = [
  "textContent",
  "innerHTML",
  "value",
  "disabled",
  "className",
  "appendChild",
  "append",
  "prepend",
  "replaceChildren",
  "add",
  "setAttribute",
  "removeAttribute",
  "insertAdjacentHTML",
];

/** Follows which of the student's lines last changed each element, and gives a way to ask. */
export function followWrites(window: DOMWindow, recorder: Recorder): (element: Element | null) => Place[] | undefined {
  const writes = new Map<Node, Place[] | undefined>();
  const noted = (write: (...args: unknown[]) => unknown) =>
    function (this: Node, ...args: unknown[]): unknown {
      writes.delete(this);
      writes.set(this, recorder.here());
      return write.apply(this, args);
    };
  for (const { prototype } of [
    window.Node,
    window.Element,
    window.HTMLInputElement,
    window.HTMLButtonElement,
    window.HTMLSelectElement,
  ]) {
    for (const name of WRITERS) {
      const { set, value } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
      if (set || value) Object.defineProperty(prototype, name, set ? { set: noted(set) } : { value: noted(value) });
    }
  }
  return (element) => [...writes].findLast(([node]) => element?.contains(node))?.[1];
}

/** Gives a way to tell that no handler would hear a click on a button. */
export function followListeners(window: DOMWindow): (button: Element) => boolean {
  const events = ["click", "mousedown", "mouseup", "pointerdown", "pointerup", "submit", "reset"];
  const listening = new Set<unknown>();
  const { prototype } = window.EventTarget;
  const add = prototype.addEventListener;
  prototype.addEventListener = function (this: EventTarget | undefined, type: string, ...rest: [EventListener]): void {
    if (events.includes(type)) listening.add(this?.constructor === window.constructor ? window : (this ?? window));
    add.call(this, type, ...rest);
  };
  const listens = (target: object): boolean =>
    listening.has(target) || events.some((type) => Reflect.get(target, `on${type}`));
  return (button) => {
    for (let node: Node | null = button; node; node = node.parentNode) if (listens(node)) return false;
    return !listens(window) && !button.closest("form, a");
  };
}
