// A test's matchers are made of the built-in functions of the program's own realm. This notices when one is replaced.
import type { Context } from "node:vm";

/** Tests themselves replace parts of Math, Date and console, and no matcher rests on those. */
const WATCHED = [
  "Object",
  "Array",
  "Function",
  "Promise",
  "String",
  "Number",
  "Map",
  "Set",
  "RegExp",
  "JSON",
  "Reflect",
];

const { getOwnPropertyDescriptor, getOwnPropertyNames } = Object;

type Slot = [holder: object, key: string, value: unknown, label: string];

const slotsByRealm = new WeakMap<object, Slot[]>();

function slotsOf(realm: Context): Slot[] {
  const functionsIn = (holder: object | undefined, name: string): Slot[] =>
    getOwnPropertyNames(holder ?? {}).flatMap((key): Slot[] => {
      const value: unknown = getOwnPropertyDescriptor(holder, key)?.value;
      return holder && typeof value === "function" ? [[holder, key, value, `${name}.${key}`]] : [];
    });
  const slots =
    slotsByRealm.get(realm) ??
    WATCHED.flatMap((name): Slot[] => [
      [realm, name, getOwnPropertyDescriptor(realm, name)?.value, name],
      ...functionsIn(realm[name], name),
      ...functionsIn(realm[name].prototype, `${name}.prototype`),
    ]);
  slotsByRealm.set(realm, slots);
  return slots;
}

/** Call this before any of the program has run. It gives a function that names a built-in which has been replaced since. */
export function watchBuiltIns(realm: Context): () => string | undefined {
  const slots = slotsOf(realm);
  return () => slots.find(([holder, key, value]) => getOwnPropertyDescriptor(holder, key)?.value !== value)?.[3];
}
