// How each platform names the entries of its download.

import { readPlatformTimes } from "../../spreadsheets/dates.js";
import { canvasLabels } from "./canvas-names.js";
import type { Label } from "./label.js";

function moodle(path: string): Label | undefined {
  const [, name = "", id = "", rest] = /^([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(.*)$/s.exec(path) ?? [];
  return rest === undefined ? undefined : { platform: "moodle", id, name, path: rest };
}

function blackboard(path: string): Label | undefined {
  const [, head, day, clock = "", file = ""] =
    /^([^/]+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/.exec(path) ?? [];
  if (!head?.slice(1, -1).includes("_")) return undefined;
  const time = `${day}T${clock.replaceAll("-", ":")}`;
  // The id still has the assignment's title in front. Only the whole class can show where that ends.
  return { platform: "blackboard", id: head, name: head, path: file, attempt: time, time };
}

/** Such as "Mar 3, 2025", "3 de marzo de 2025" or "2025-03-03", and then a time such as "905 AM", with no colon. */
const BRIGHTSPACE = new RegExp(
  [
    String.raw`^(?<id>\d+)-\d+ ?- ?(?<who>[^/]{1,120}?) ?- ?`,
    String.raw`(?<day>[^/-]{1,30}? \d{4}|\d{4}[^/-]{3,20}?|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}),? `,
    String.raw`(?<hour>\d{1,2})(?:[_:.]| ?h ?)?(?<minute>\d\d)(?<half>\s?[\p{L}. ]{2,6}?)?(?:/| ?- ?)(?<file>.+)$`,
  ].join(""),
  "u",
);
const STUDENT_NUMBER = /^([a-z]?\d{4,})[ -]+|[ -]+([a-z]?\d{4,})$/i;

function brightspace(path: string): Label | undefined {
  const { id, who = "", day, hour, minute, half = "", file = "" } = BRIGHTSPACE.exec(path)?.groups ?? {};
  if (id === undefined) return undefined;
  return {
    platform: "brightspace",
    id,
    name: who.replace(STUDENT_NUMBER, ""),
    handle: STUDENT_NUMBER.exec(who)?.slice(1).find(Boolean),
    path: file,
    attempt: `${day} ${hour}:${minute}${half}`,
  };
}

/** The label of each path that a platform has named. Some names can be read only with the whole class in view. */
export function labelsOf(paths: readonly string[], canvasIds: ReadonlySet<string> = new Set()): Map<string, Label> {
  const labels = new Map<string, Label>();
  for (const path of paths) {
    const label = moodle(path) ?? blackboard(path) ?? brightspace(path);
    if (label) labels.set(path, label);
  }
  const from = (platform: Label["platform"]): Label[] =>
    [...labels.values()].filter((label) => label.platform === platform);
  const titleLength = sharedTitleLength(from("blackboard").map(({ id }) => id));
  for (const label of from("blackboard")) label.id = label.name = label.id.slice(titleLength);
  const times = readPlatformTimes(from("brightspace").map(({ attempt = "" }) => attempt));
  for (const [place, label] of from("brightspace").entries()) label.time = times[place];
  const others = paths.filter((path) => !labels.has(path));
  return new Map([...labels, ...canvasLabels(others, canvasIds)]);
}

/** How much of Blackboard's "Lab 2_mholt" is the assignment's title. */
function sharedTitleLength(heads: readonly string[]): number {
  const [first = ""] = heads;
  let end = first.lastIndexOf("_");
  while (end > 0 && !heads.every((head) => head.startsWith(first.slice(0, end + 1))))
    end = first.lastIndexOf("_", end - 1);
  return end + 1;
}
