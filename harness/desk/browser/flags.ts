// Whether a flag has been resolved, and whether a doubt has been confirmed.
import type { Doubt, FlagView, Marking } from "../views.js";
import { factLike } from "./editing.js";

export function resolution({ key = "", text }: FlagView, student: string | undefined): Marking<"resolved"> {
  return { kind: "resolved", student, key, value: text };
}

export function isOpen(flag: FlagView, student?: string): boolean {
  return flag.key === undefined || !factLike(resolution(flag, student));
}

export function confirmation({ text, keys }: Doubt, student: string): Marking<"resolved">[] {
  return keys.map((key) => resolution({ key, text }, student));
}

export function isDoubtOpen(doubt: Doubt, student: string): boolean {
  return confirmation(doubt, student).some((fact) => !factLike(fact));
}
