// Notes what a reference wants and the sandbox lacks. It may catch the error, and its goldens would then be wrong.
import type { Context } from "node:vm";
import type { Recorder } from "./recorder.js";

const LACKING_EVERYWHERE = ["fetch", "WebSocket", "EventSource", "XMLHttpRequest"];

function trap(holder: object, key: string, label: string, recorder: Recorder): void {
  Object.defineProperty(holder, key, {
    configurable: true,
    get: () => recorder.want("refused", label),
    set: (value: unknown) => Object.defineProperty(holder, key, { value, writable: true, configurable: true }),
  });
}

/** `real` gives the module that `standIn` stands in for. It is called only when the script asks for wants. */
export function trapLacking(standIn: unknown, real: () => object, name: string, recorder: Recorder): void {
  if (!recorder.wants || typeof standIn !== "object" || standIn === null) return;
  for (const key of Object.keys(real())) if (!(key in standIn)) trap(standIn, key, `${name}.${key}`, recorder);
}

export function trapGlobals(realm: Context, isPage: boolean, recorder: Recorder): void {
  if (!recorder.wants) return;
  const lacking = isPage ? [] : Object.getOwnPropertyNames(globalThis).filter((key) => !(key in realm));
  for (const key of [...LACKING_EVERYWHERE, ...lacking]) trap(realm, key, key, recorder);
  if (isPage) return;
  trap(realm, "eval", "eval", recorder);
  const refuse = (): object => {
    recorder.want("refused", "new Function");
    return () => {};
  };
  realm.Function = new Proxy(realm.Function, { apply: refuse, construct: refuse });
}
