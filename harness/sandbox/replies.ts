// Checks what a sandbox process sends.
import { PLAIN_ENDINGS } from "../transcript/events.js";
import type { Reply } from "./protocol.js";

// Checked by hand: a schema library would take longer to load than all of a submission's replies take to read.

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string";
const isOneOf = (value: unknown, choices: readonly string[]): boolean => isText(value) && choices.includes(value);

function isPlace(place: unknown): boolean {
  return isObject(place) && isText(place.file) && Number.isInteger(place.line) && Number.isInteger(place.column);
}

function hasPlaces(value: unknown): value is Fields {
  return (
    isObject(value) &&
    (value.at === undefined || (Array.isArray(value.at) && value.at.length <= 3 && value.at.every(isPlace)))
  );
}

function isEvent(event: unknown): boolean {
  if (!hasPlaces(event)) return false;
  if (event.kind === "rolled") return typeof event.value === "number";
  if (event.kind === "showed") return isText(event.name) && isText(event.text);
  if (event.text === undefined) return isOneOf(event.kind, ["waited", "input-ended", "looped"]);
  return isText(event.text) && isOneOf(event.kind, ["printed", "typed", "called", "returned", "clicked"]);
}

function isEnding(ending: unknown): boolean {
  if (!hasPlaces(ending)) return false;
  if (ending.reason === "exited") return Number.isInteger(ending.code) && ending.message === undefined;
  if (ending.message === undefined) return isOneOf(ending.reason, PLAIN_ENDINGS);
  return isText(ending.message) && isOneOf(ending.reason, ["threw", "threw-value", "rejected", "overflowed"]);
}

function isTrail(trail: unknown): boolean {
  return Array.isArray(trail) && trail.every((probes) => Array.isArray(probes) && probes.every(Number.isInteger));
}

function isRun(run: unknown): boolean {
  return (
    isObject(run) &&
    Array.isArray(run.events) &&
    run.events.every(isEvent) &&
    isEnding(run.ending) &&
    isText(run.stderr) &&
    isText(run.loadText) &&
    (run.trail === undefined || isTrail(run.trail))
  );
}

function isReply(reply: unknown): reply is Reply {
  if (!isObject(reply)) return false;
  if (reply.type === "run") return isRun(reply.run);
  if (reply.type === "event") return isEvent(reply.event);
  if (reply.type === "stderr") return isText(reply.text);
  if (reply.type === "killed") return isOneOf(reply.reason, ["timeout", "memory"]) && Number.isInteger(reply.serial);
  return isOneOf(reply.type, ["ready", "started", "began", "ask"]);
}

/** Nothing that comes from a process that has run a submission is trusted to be well formed. */
export function parseReply(line: string): Reply | undefined {
  try {
    const reply: unknown = JSON.parse(line);
    return isReply(reply) ? reply : undefined;
  } catch {
    return undefined;
  }
}
