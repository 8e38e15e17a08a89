// Virtual time, so that a program's pauses cost nothing.
import { promisify } from "node:util";
import type { Context } from "node:vm";

const START = Date.UTC(2030, 0, 1);
/** Changes every part of a date, from its year to its milliseconds. */
const CLOCK_SHIFT = Date.UTC(2031, 1, 2, 1, 1, 1, 1) - START;

type Callback = (...args: unknown[]) => void;

class Timer {
  #held = true;

  constructor(
    readonly id: number,
    public due: number,
    readonly period: number | undefined,
    readonly fire: () => void,
  ) {}

  ref(): this {
    this.#held = true;
    return this;
  }

  unref(): this {
    this.#held = false;
    return this;
  }

  hasRef(): boolean {
    return this.#held;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

/**
 * Timers and `Date` in virtual time. Libraries for faking time do not fit: the runner has to see when the next timer
 * is due, and time has to pass for a program that waits by reading the clock in a loop.
 */
export class Clock {
  now = 0;
  /** Under a test's fake timers, looking at the time does not move it on. */
  isFrozen = false;
  /** How long the program has had nothing to do but wait for a timer that is not a test's fake one. */
  waited = 0;
  #start = START;
  readonly #timers = new Map<number, Timer>();
  #lastId = 0;

  constructor(private readonly pause?: (milliseconds: number) => void) {}

  /** The time, which moves on a little whenever a program looks at it. */
  read(): number {
    if (!this.isFrozen) this.pass(1);
    return this.now;
  }

  pass(milliseconds: number): void {
    if (!(milliseconds > 0)) return;
    this.pause?.(milliseconds);
    this.now += milliseconds;
  }

  /** When the next timer is due, or undefined when none would keep a program alive. */
  nextDue(): number | undefined {
    for (const timer of this.#timers.values()) if (timer.hasRef()) return this.#next()?.due;
    return undefined;
  }

  waitForNext(): void {
    if (!this.isFrozen) this.waited += Math.max(0, (this.nextDue() ?? 0) - this.now);
    this.fireNext();
  }

  fireNext(): void {
    const timer = this.#next();
    if (!timer) return;
    this.pass(timer.due - this.now);
    if (timer.period === undefined) this.#timers.delete(timer.id);
    else timer.due = this.now + timer.period;
    timer.fire();
  }

  /** How many timers are set, and when the first and the last of them are due. */
  pending(): { count: number; first: number; last: number } {
    const dues = [...this.#timers.values()].map(({ due }) => due).sort((a, b) => a - b);
    return { count: dues.length, first: dues[0] ?? Number.POSITIVE_INFINITY, last: dues.at(-1) ?? this.now };
  }

  clear(): void {
    this.#timers.clear();
  }

  /** Sets what `Date` says, and fires no timer. */
  setDate(milliseconds: number): void {
    this.#start = milliseconds - this.now;
  }

  readonly wait = <Value>(delay?: number, value?: Value): Promise<Value | undefined> =>
    new Promise((resolve) => this.#add(() => resolve(value), Math.max(1, Number(delay) || 1), false));

  readonly timers = {
    setTimeout: Object.assign(
      (callback: Callback, delay?: unknown, ...args: unknown[]): Timer =>
        this.#add(callback, Math.max(1, Number(delay) || 1), false, args),
      { [promisify.custom]: this.wait },
    ),
    setInterval: (callback: Callback, delay?: unknown, ...args: unknown[]): Timer =>
      this.#add(callback, Math.max(1, Number(delay) || 1), true, args),
    setImmediate: (callback: Callback, ...args: unknown[]): Timer => this.#add(callback, 0, false, args),
    clearTimeout: (timer: unknown): void => void this.#timers.delete(Number(timer)),
    clearInterval: (timer: unknown): void => this.timers.clearTimeout(timer),
    clearImmediate: (timer: unknown): void => this.timers.clearTimeout(timer),
  };

  install(realm: Context, variation: number = 0): void {
    this.#start = START + variation * CLOCK_SHIFT;
    const date = (): number => this.#start + this.read();
    const original: DateConstructor = realm.Date.prototype.constructor;
    original.now = date;
    realm.Date = new Proxy(original, {
      construct: (real, args, subclass) => Reflect.construct(real, args.length > 0 ? args : [date()], subclass),
      apply: (real) => new real(date()).toString(),
    });
    realm.Atomics.wait = (_array: unknown, _index: unknown, _value: unknown, delay: number): string => {
      this.pass(Number.isFinite(delay) ? delay : 0);
      return "timed-out";
    };
    Reflect.deleteProperty(realm.Atomics, "waitAsync");
    Object.defineProperty(realm, "performance", {
      value: { now: () => this.read() },
      writable: true,
      configurable: true,
    });
  }

  #add(callback: Callback, delay: number, repeats: boolean, args: unknown[] = []): Timer {
    if (typeof callback !== "function") {
      throw new TypeError("A timer needs a function. Pass its name, with no brackets after it.");
    }
    const timer = new Timer(++this.#lastId, this.now + delay, repeats ? delay : undefined, () => callback(...args));
    this.#timers.set(timer.id, timer);
    return timer;
  }

  #next(): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers.values()) if (!next || timer.due < next.due) next = timer;
    return next;
  }
}
