// Reads a moment in a time zone.
import { DateTime, IANAZone } from "luxon";

export function isZone(zone: string): boolean {
  return IANAZone.isValidZone(zone);
}

/**
 * Reads a moment such as "2027-03-05 23:59", in `zone` unless it has an offset of its own. A day alone means its last
 * second, and a limit given to the minute includes that minute.
 */
export function parseMoment(text: string, zone: string | undefined, role: "limit" | "event"): DateTime | undefined {
  const iso = text
    .trim()
    .replace(/^(\d{4})\/(\d\d)\/(\d\d)/, "$1-$2-$3")
    .replace(/[ T]+(\d):/, "T0$1:")
    .replace(/ +(?=\d\d:)/, "T");
  const hasOffset = /T.*(Z|[+-]\d\d(:?\d\d)?)$/.test(iso);
  if (!/^\d{4}-\d\d-\d\d/.test(iso) || (!zone && !hasOffset)) return undefined;
  const moment = DateTime.fromISO(iso, { zone, setZone: zone === undefined, locale: "en" });
  if (!moment.isValid) return undefined;
  if (!iso.includes("T")) return role === "limit" ? moment.endOf("day") : moment;
  return role === "limit" && /T\d\d:59(?!:)/.test(iso) ? moment.endOf("minute") : moment;
}
