// Whether a flag has been resolved.
import type { FlagView, Marking } from "../views.js";
import { factLike } from "./editing.js";

export function resolution({ key = "", text }: FlagView, student: string | undefined): Marking<"resolved"> {
  return { kind: "resolved", student, key, value: text };
}

export function isOpen(flag: FlagView, student?: string): boolean {
  return flag.key === undefined || !factLike(resolution(flag, student));
}
