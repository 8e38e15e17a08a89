// Joins what some sheets say in one cell with what the record says. A sheet replaces only a value that it has shown.
import type { StaffRecord } from "../record.js";
import { originOf } from "../staff-marks.js";
import { cellText, isSame, knowsOf, type Mark, type Offer } from "./touched-cells.js";

export type Verdict =
  /** The sheet says nothing new. */
  | { kind: "agrees" }
  /** The sheet has an older value. */
  | { kind: "passed over" }
  | { kind: "new" | "changed" | "cleared"; replaces: Mark[] }
  /** `replaces` are the entries that the sheet had seen. */
  | { kind: "conflict"; replaces: Mark[]; conflicting: string };

/** Whether a value came from a sheet before, and has been replaced since. This is then that sheet under another name. */
function wasReadBefore(offer: Offer, record: StaffRecord): boolean {
  return offer.history.some(
    (mark) =>
      mark.from !== undefined &&
      isSame(mark.value ?? "", offer.value) &&
      !record.isCurrent(mark) &&
      !knowsOf(offer, mark, record),
  );
}

/** `current` are the cell's entries that nothing has replaced. */
export function verdictOn(offer: Offer, current: Mark[], record: StaffRecord): Verdict {
  const { value, shown, isTouched, state } = offer;
  const standing = current.filter((mark) => mark.value !== null);
  const differing = standing.filter((mark) => !isSame(mark.value ?? "", value));
  const isStanding = differing.length < standing.length;
  if (!isTouched) return { kind: value === "" || isStanding ? "agrees" : "passed over" };
  if (differing.length === 0 && (isStanding || value === "")) return { kind: "agrees" };

  const isSeen = (mark: Mark): boolean => mark.value === null || mark.value === cellText(shown);
  const unseen = differing.find((mark) => !isSeen(mark));
  if (value === "") return unseen ? { kind: "passed over" } : { kind: "cleared", replaces: current };
  const isForgotten = current.every(({ forgets }) => forgets);
  if (standing.length === 0 && !isForgotten && wasReadBefore(offer, record)) return { kind: "passed over" };
  if (!unseen) return { kind: standing.length > 0 ? "changed" : "new", replaces: current };
  // Markers disagree, and this is one of their values. It is the choice, unless the sheet is known to be older than that.
  const isOlder = state !== undefined && !standing.every((mark) => state.disputes(mark));
  if (isStanding) return isOlder ? { kind: "agrees" } : { kind: "changed", replaces: current };
  if (wasReadBefore(offer, record)) return { kind: "passed over" };
  return { kind: "conflict", replaces: current.filter(isSeen), conflicting: originOf(unseen) };
}
