// A case's script, as native/runtime/script.h reads it.
import type { ProblemSpec } from "../../../assignment/manifest-schema.js";
import { UsageError } from "../../../errors.js";
import { INPUT, type Limits } from "../../../sandbox/limits.js";
import type { Mode } from "../../../sandbox/run-options.js";
import type { Script } from "../../../transcript/events.js";
import { argumentsOf, type Literal } from "../arguments.js";

type Field = string | number | Buffer;

/** A field is its length, a line break and its bytes. */
export function fields(...values: Field[]): Buffer {
  const parts = values.flatMap((value) => {
    const bytes = Buffer.isBuffer(value) ? value : Buffer.from(String(value));
    return [Buffer.from(`${bytes.length}\n`), bytes];
  });
  return Buffer.concat(parts);
}

export function list(items: readonly Field[]): Buffer {
  const written = items.map((item) =>
    Buffer.isBuffer(item) ? fields(item) : `${Buffer.byteLength(String(item))}\n${item}`,
  );
  return Buffer.concat([fields(items.length), ...written.map((item) => Buffer.from(item))]);
}

function fieldsOf(literal: Literal): Field[] {
  if (literal.kind === "list") return [literal.items.length, ...literal.items.flatMap(fieldsOf)];
  return [literal.kind === "letter" ? literal.text.charCodeAt(0) : literal.text];
}

/** A manifest's calls have been checked. This one may have been typed in at the desk. */
function argumentsIn(call: string): Literal[] {
  const literals = argumentsOf(call);
  if (literals) return literals;
  throw new UsageError(`${call} cannot be called. Write each argument as a plain value, such as 7, 'y' or "text".`);
}

/** A script as the runtime takes it. */
export interface NativeScript extends Script {
  /** Set when its calls are compiled into the program, and so are not sent as data. */
  caseNumber?: number;
  isProbed?: boolean;
}

export interface Conditions {
  mode: Mode;
  limits: Limits;
  sides: ProblemSpec["sides"];
  /** What a value that was never set is taken to be. */
  madeUpValue: number;
}

export function mostRolls({ dice, seed }: Script, { extraRolls = INPUT.extraRolls }: Limits): number {
  return dice.length + (seed === undefined ? extraRolls : INPUT.seededRolls);
}

export function scriptText(script: NativeScript, { mode, limits, sides, madeUpValue }: Conditions): Buffer {
  const { calls, dice, typed, stops, seed = 1, variation = 0, throws = [] } = script;
  const callFields = calls.flatMap((call, place) => [
    call,
    Number(throws.includes(place)),
    ...(script.caseNumber === undefined ? argumentsIn(call).flatMap(fieldsOf) : []),
  ]);
  const settings = fields(
    mode,
    Math.ceil(limits.cpuSeconds * 1000),
    limits.loops ?? Number.MAX_SAFE_INTEGER,
    mostRolls(script, limits),
    INPUT.readsPastEnd,
    Number(stops),
    madeUpValue,
    sides === "raw" ? 0 : sides,
    seed | 0,
    dice.length * 7 + typed.length + variation,
    variation,
    script.caseNumber ?? -1,
    script.variant ?? -1,
    Number(script.isProbed ?? false),
    Number(script.endsMidLine ?? false),
  );
  return fields(Buffer.concat([settings, list(dice), list(typed), list(callFields)]));
}
