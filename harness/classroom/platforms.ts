// How each platform names the entries of its download.

/** What an entry's name says. */
export interface Label {
  platform: "moodle" | "canvas" | "blackboard" | "brightspace";
  id: string;
  name: string;
  /** The file's own path. Empty for a platform's cover sheet. */
  path: string;
  /** When it was handed in, as an ISO time with no zone. */
  time?: string;
  late?: boolean;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

function moodle(path: string): Label | undefined {
  const [, name = "", id = "", rest] = /^([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(.*)$/s.exec(path) ?? [];
  return rest === undefined ? undefined : { platform: "moodle", id, name, path: rest };
}

function canvas(path: string): Label | undefined {
  if (path.includes("/")) return undefined;
  const anonymous = /^(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)_(?:\d+_(?<file>.+)|(?<text>text|link)\.html)$/;
  // A name may hold digits and underscores too, so ids of a real length are looked for first.
  const named = ["\\d{3,}", "\\d+"].map(
    (digits) =>
      new RegExp(
        `^(?<name>[^\\p{Lu}\\s]*?)(?<late>_LATE|_late)?_(?<id>${digits})_(?:${digits}_(?<file>.+)|(?<text>text|link)\\.html)$`,
        "u",
      ),
  );
  const found = [anonymous, ...named].map((pattern) => pattern.exec(path)?.groups).find(Boolean);
  if (!found) return undefined;
  // Canvas adds -1 to a file that has been handed in before.
  const file = found.file?.replace(/-([1-7]|[\da-f-]{36})(?=\.|$)/, "") ?? `online ${found.text}.html`;
  return {
    platform: "canvas",
    id: found.id ?? "",
    name: found.name || (found.id ?? ""),
    path: file,
    late: found.late !== undefined,
  };
}

function blackboard(path: string): Label | undefined {
  const [, head, day, clock = "", file = ""] =
    /^([^/]+_[^/]+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/.exec(path) ?? [];
  // The id still has the assignment's title in front. Only the whole class can show where that ends.
  return head === undefined
    ? undefined
    : { platform: "blackboard", id: head, name: head, path: file, time: `${day}T${clock.replaceAll("-", ":")}` };
}

function brightspace(path: string): Label | undefined {
  const pattern =
    /^(\d+)-\d+ ?- ?([^/]+?) ?- ?(\p{L}{3})\p{L}*\.? (\d{1,2}),? (\d{4}) (\d{1,2})[_:]?(\d\d)\s?([AP]M)?(?:\/| ?- ?)(.+)$/iu;
  const [, id, who = "", monthName = "", day = "", year, hour, minute, half, file = ""] =
    pattern.exec(path.replace(/- ?(\d{1,2}) (\p{L}+),? (?=\d{4} )/u, "- $2 $1, ")) ?? [];
  if (id === undefined) return undefined;
  const two = (value: number | string): string => String(value).padStart(2, "0");
  const month = MONTHS.indexOf(monthName.toLowerCase()) + 1;
  const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === "PM" ? 12 : 0) : Number(hour);
  const name = who.replace(/^[a-z]?\d{4,}[ -]+|[ -]+[a-z]?\d{4,}$/gi, "");
  return {
    platform: "brightspace",
    id,
    name,
    path: file,
    time: `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute}:00`,
  };
}

export function labelOf(path: string): Label | undefined {
  return moodle(path) ?? blackboard(path) ?? brightspace(path) ?? canvas(path);
}

/** How much of Blackboard's "Lab 2_mholt" is the assignment's title. */
export function sharedTitleLength(heads: readonly string[]): number {
  const [first = ""] = heads;
  let end = first.lastIndexOf("_");
  while (end > 0 && !heads.every((head) => head.startsWith(first.slice(0, end + 1))))
    end = first.lastIndexOf("_", end - 1);
  return end + 1;
}
