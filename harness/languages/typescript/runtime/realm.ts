// Makes the realm of a console program, and has what comes from Node's own realm pass for its own.
import { types } from "node:util";
import { type Context, constants, createContext } from "node:vm";

const CLONED_CLASSES = ["Object", "Array", "Map", "Set", "Date", "RegExp", "Error", "TypeError", "RangeError"];
const isInstance = Function.prototype[Symbol.hasInstance];

let sharedRealm: Context | undefined;

/** Gives each object in a value the realm's own class. */
function adopted(value: unknown, realm: Context): unknown {
  const pending = [value];
  for (const item of pending) {
    // An object that has been adopted is no longer one of ours, so a cycle ends.
    if (!(item instanceof Object)) continue;
    const name = CLONED_CLASSES.find(
      (known) => Object.getPrototypeOf(item) === Reflect.get(globalThis, known).prototype,
    );
    if (name === undefined) continue;
    const inner = item instanceof Map ? [...item].flat() : item instanceof Set ? item : Object.values(item);
    for (const child of inner) pending.push(child);
    Object.setPrototypeOf(item, realm[name].prototype);
  }
  return value;
}

function newRealm(): Context {
  // Without the flag, every use of a global would go through an interceptor.
  const plain = (constants as Record<string, unknown>).DONT_CONTEXTIFY as Context;
  const realm = createContext(plain, { codeGeneration: { wasm: false } });
  const ownError: unknown = realm.Error;
  // An error from `fs` must be an Error to the program that catches it.
  Object.defineProperty(ownError, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      return (this === ownError && types.isNativeError(value)) || isInstance.call(this, value);
    },
  });
  return realm;
}

/** Cases that leave nothing behind can share one, which saves making it. */
export function realmFor(canShare: boolean): Context {
  const realm = (canShare && sharedRealm) || newRealm();
  if (canShare) sharedRealm = realm;
  Object.assign(realm, { global: realm, Buffer, TextDecoder, TextEncoder, URL });
  realm.queueMicrotask = (callback: () => void): void => queueMicrotask(callback);
  realm.structuredClone = (value: unknown): unknown => adopted(structuredClone(value), realm);
  return realm;
}
