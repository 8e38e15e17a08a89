// How far a number may be from the right one.

/** A plain number is an absolute margin. With both margins, a number may be within either. */
export type Tolerance = number | { absolute?: number; relative?: number };

/** For the error in the subtraction itself. */
const SLACK = 1 + 1e-9;

export function isWithin(wanted: number, got: number, tolerance: Tolerance): boolean {
  const { absolute = 0, relative = 0 } = typeof tolerance === "number" ? { absolute: tolerance } : tolerance;
  const margin = Math.max(absolute, relative * Math.abs(wanted));
  return margin > 0 && Math.abs(got - wanted) <= margin * SLACK;
}
