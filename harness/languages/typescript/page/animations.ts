// CSS animations and transitions in virtual time, for a page that waits for one to end. jsdom has neither.
import type { DOMWindow } from "jsdom";
import type { Clock } from "../runtime/clock.js";
import { type Style, Styles } from "./styles.js";

/** One animation of an element, or the transition of one of its properties. */
interface Motion {
  kind: "animation" | "transition";
  name: string;
  milliseconds: number;
}

interface Running extends Motion {
  element: Element;
  timer?: unknown;
  finished: Promise<void>;
}

/** For a time that is given by a variable. */
const USUAL_MILLISECONDS = 300;
const NEVER_GRADUAL = /^(display|cursor|pointer-events|position|content|animation|transition|--)/;
/** Reading one of these makes a browser bring its styles up to date, which is how an animation is started again. */
const MEASURES = ["offsetWidth", "offsetHeight", "offsetTop", "offsetLeft", "clientWidth", "clientHeight"];

/** The words of each animation or transition that a style has, from its shorthand and its longhands together. */
function entriesOf(style: Style, kind: Motion["kind"]): string[][] {
  const lists = [...style]
    .filter(([property]) => property.startsWith(kind))
    .map(([, value]) => value.replace(/(cubic-bezier|steps|linear)\([^)]*\)/g, "").split(/,(?![^(]*\))/));
  const size = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: size }, (_, index) =>
    lists.flatMap((list) => list[index % list.length]?.trim().split(/\s+/) ?? []),
  );
}

function millisecondsIn(words: string[]): number {
  const times = words
    .filter((word) => /^[\d.]+m?s$/.test(word))
    .map((word) => Number.parseFloat(word) * (word.endsWith("ms") ? 1 : 1000));
  const [duration = words.some((word) => word.startsWith("var(")) ? USUAL_MILLISECONDS : 0, delay = 0] = times;
  const repeats = words.includes("infinite")
    ? Number.POSITIVE_INFINITY
    : Number(words.find((word) => /^[\d.]+$/.test(word)) ?? 1);
  return duration > 0 ? duration * repeats + delay : delay;
}

function animationsOf(style: Style, keyframes: string[]): Motion[] {
  return entriesOf(style, "animation").flatMap((words) => {
    const name = words.find((word) => keyframes.includes(word));
    return name ? { kind: "animation" as const, name, milliseconds: millisecondsIn(words) } : [];
  });
}

function transitionsBetween(before: Style, after: Style): Motion[] {
  const properties = new Set([...before.keys(), ...after.keys()]);
  const changed = [...properties].filter((name) => before.get(name) !== after.get(name) && !NEVER_GRADUAL.test(name));
  return entriesOf(after, "transition").flatMap((words) => {
    const named = words.find((word) => /^[a-z-]+$/.test(word) && !/^(ease|linear|step|all$)/.test(word));
    const moving = changed.filter((name) => !named || name.startsWith(named) || named.startsWith(name));
    const milliseconds = millisecondsIn(words);
    return milliseconds > 0 ? moving.map((name) => ({ kind: "transition" as const, name, milliseconds })) : [];
  });
}

export class Animations {
  readonly #styles: Styles;
  readonly #changes: MutationObserver;
  #hasChanged = true;
  #before = new Map<Element, Style>();
  #known = new Set<Element>();
  /** An animation stays here after its end, since it does not start again until its style has been taken away. */
  #running: Running[] = [];

  constructor(
    private readonly window: DOMWindow,
    private readonly clock: Clock,
    linkedStyles: string,
  ) {
    this.#styles = new Styles(window, linkedStyles);
    this.#changes = new window.MutationObserver(() => {
      this.#hasChanged = true;
    });
    this.#changes.observe(window.document, { attributes: true, childList: true, subtree: true });
    this.#install();
  }

  /** Starts and cancels what the page's latest changes call for, as a browser does before each frame. */
  update(): void {
    if (!this.#hasChanged && this.#changes.takeRecords().length === 0) return;
    const { styles, keyframes } = this.#styles.now();
    this.#changes.takeRecords();
    this.#hasChanged = false;
    const isStillOn = ({ element, kind, name }: Running): boolean =>
      kind === "transition"
        ? element.isConnected && styles.get(element)?.get(name) === this.#before.get(element)?.get(name)
        : animationsOf(styles.get(element) ?? new Map(), keyframes).some((motion) => motion.name === name);
    for (const cancelled of this.#running.filter((running) => !isStillOn(running)))
      this.clock.timers.clearTimeout(cancelled.timer);
    this.#running = this.#running.filter(isStillOn);
    for (const [element, style] of styles) {
      // An element that has only just been added has nothing to change from.
      const transitions = this.#known.has(element)
        ? transitionsBetween(this.#before.get(element) ?? new Map(), style)
        : [];
      for (const motion of [...animationsOf(style, keyframes), ...transitions]) this.#start(element, motion);
    }
    this.#before = styles;
    this.#known = new Set(this.window.document.querySelectorAll("*"));
  }

  stop(): void {
    this.#changes.disconnect();
  }

  #start(element: Element, motion: Motion): void {
    const isSame = (other: Running): boolean =>
      other.element === element && other.kind === motion.kind && other.name === motion.name;
    if (this.#running.some(isSame)) return;
    const { setTimeout } = this.clock.timers;
    setTimeout(() => this.#send(element, motion, "start"));
    let timer: unknown;
    const finished = new Promise<void>((resolve) => {
      const end = (): void => {
        this.#send(element, motion, "end");
        resolve();
      };
      if (Number.isFinite(motion.milliseconds)) timer = setTimeout(end, motion.milliseconds);
    });
    this.#running.push({ ...motion, element, timer, finished });
  }

  #send(element: Element, { kind, name, milliseconds }: Motion, moment: "start" | "end"): void {
    const event = Object.assign(new this.window.Event(kind + moment, { bubbles: true }), {
      [kind === "animation" ? "animationName" : "propertyName"]: name,
      elapsedTime: moment === "end" ? milliseconds / 1000 : 0,
    });
    // jsdom does not know of handlers such as `onanimationend`.
    const handler: unknown = Reflect.get(element, `on${event.type}`);
    if (typeof handler === "function")
      element.addEventListener(event.type, (sent) => handler.call(element, sent), { once: true });
    element.dispatchEvent(event);
  }

  #install(): void {
    const { window } = this;
    const updating = <Value>(value: Value): Value => {
      this.update();
      return value;
    };
    for (const name of MEASURES)
      Object.defineProperty(window.HTMLElement.prototype, name, { configurable: true, get: () => updating(0) });
    const box = { x: 0, y: 0, width: 0, height: 0, top: 0, right: 0, bottom: 0, left: 0 };
    const animationsOn = (element: Element): Running[] =>
      updating(this).#running.filter((running) => running.element === element);
    Object.assign(window.Element.prototype, {
      getBoundingClientRect: () => updating(box),
      getAnimations(this: Element) {
        return animationsOn(this).map(({ finished }) => ({ finished }));
      },
    });
  }
}
