// Options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { ISOLATIONS, type Isolation } from "../sandbox/isolation.js";

export interface CommonOptions {
  assignment?: string;
  isolation?: Isolation;
  disposable?: boolean;
}

export function assignmentOption(): Option {
  return new Option("-a, --assignment <id or path>", "a built-in's id, or the folder of an assignment");
}

export function isolationOption(): Option {
  return new Option("--isolation <level>", "force a level of isolation (default: os wherever it works)").choices(
    ISOLATIONS,
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Collects the values of an option that may be given more than once. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function oneOf(choices: readonly string[]): typeof repeated {
  return (value, earlier) => {
    if (choices.includes(value)) return repeated(value, earlier);
    throw new InvalidArgumentError(`Give one of ${choices.join(", ")}.`);
  };
}

export function disposableOption(): Option {
  return new Option(
    "--disposable",
    "run C++, or a project's own test runner, without bubblewrap: the work is your own, or this machine holds nothing of value",
  );
}
