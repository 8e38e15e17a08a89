// Makes a case's calls, or takes its steps, and records what comes of each.
import { Script as Code } from "node:vm";
import { cutValueText, showsNoData, valueText } from "../../../transcript/value-to-text.js";
import type { Program } from "./program.js";
import type { Scene } from "./scene.js";
import { noteThrown } from "./thrown.js";

/** What the compiled code of some steps calls. */
export interface Steps {
  begin(index: number): void;
  gave(value: unknown): void;
  threw(error: unknown): void;
}

/** Few values are long enough to need this, and loading the module would slow every start. */
function digest(text: string): string {
  return (require("node:crypto") as typeof import("node:crypto")).createHash("sha256").update(text).digest("hex");
}

function stepsIn({ recorder, script }: Scene): Steps {
  let call = "";
  return {
    begin: (index) => {
      call = script.calls[index] ?? "";
      recorder.note({ kind: "called", text: call });
    },
    gave: (value) => {
      if (script.notesWants && showsNoData(value)) recorder.want("opaque", call);
      recorder.note({ kind: "returned", text: script.cutsValues ? cutValueText(value) : valueText(value, digest) });
    },
    threw: (error) => {
      if (!noteThrown(error, recorder)) throw error;
    },
  };
}

/** Resolves when the function's work is done. */
export function makeCall(scene: Scene, target: NonNullable<Program["target"]>, index: number): Promise<void> {
  const { recorder, script, loader, realm } = scene;
  const steps = stepsIn(scene);
  const call = script.calls[index] ?? "";
  recorder.guard();
  const callee = loader.target(target.name);
  if (typeof callee !== "function") return recorder.stop({ reason: "no-function" });
  const written = call.slice(call.indexOf("(") + 1, -1);
  const args: unknown[] = written === "" ? [] : new Code(`[${written}]`).runInContext(realm);
  const argumentsText = (): string => Array.from(args, (argument) => valueText(argument, digest)).join(", ");
  const before = target.showsArguments ? argumentsText() : undefined;
  const noteArguments = (): void => {
    const text = before === undefined ? undefined : argumentsText();
    if (text !== undefined) recorder.note({ kind: "left", text, changed: text !== before });
  };
  const onValue = (value: unknown): void => {
    if (target.returns) steps.gave(value);
    noteArguments();
  };
  steps.begin(index);
  for (const roll of recorder.earlyRolls.splice(0)) recorder.note(roll);
  if (!script.throws?.includes(index)) return Promise.resolve(callee(...args)).then(onValue);
  const onError = (error: unknown): void => {
    steps.threw(error);
    noteArguments();
  };
  return new Promise((resolve) => resolve(callee(...args))).then(onValue, onError);
}

export function takeSteps(scene: Scene, code: string): Promise<void> {
  scene.recorder.guard();
  return new Code(code).runInContext(scene.realm)(scene.loader.scope(), stepsIn(scene));
}
