// Checks what a sandbox process sends.
import { PLAIN_ENDINGS } from "../../transcript/events.js";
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

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isTextOrAbsent = (value: unknown): boolean => value === undefined || isText(value);

function isEvent(event: unknown): boolean {
  if (!hasPlaces(event)) return false;
  switch (event.kind) {
    case "rolled":
      return typeof event.value === "number";
    case "showed":
    case "had":
    case "wrote":
      return isText(event.name) && isText(event.text);
    case "removed":
      return isText(event.name);
    case "started":
      return isTexts(event.args);
    case "left":
      return isText(event.text) && typeof event.changed === "boolean";
    case "exited":
      return Number.isInteger(event.code);
    case "failed":
      return isText(event.text) && isTextOrAbsent(event.expected) && isTextOrAbsent(event.actual);
    default:
      return event.text === undefined
        ? isOneOf(event.kind, ["waited", "input-ended", "looped", "continued"])
        : isText(event.text) &&
            isOneOf(event.kind, ["printed", "typed", "called", "returned", "clicked", "threw", "with"]);
  }
}

function isWants(wants: unknown): boolean {
  return isObject(wants) && [wants.refused, wants.found, wants.missed, wants.opaque].every(isTexts);
}

function isEnding(ending: unknown): boolean {
  if (!hasPlaces(ending)) return false;
  if (ending.reason === "exited") return Number.isInteger(ending.code) && ending.message === undefined;
  if (ending.message === undefined) return isOneOf(ending.reason, PLAIN_ENDINGS);
  return (
    isText(ending.message) && isOneOf(ending.reason, ["threw", "threw-value", "rejected", "overflowed", "no-button"])
  );
}

function isTrail(trail: unknown): boolean {
  return Array.isArray(trail) && trail.every((probes) => Array.isArray(probes) && probes.every(Number.isInteger));
}

function isRun(run: unknown): boolean {
  return (
    isObject(run) &&
    Array.isArray(run.events) &&
    run.events.every((event) => isText(event) || typeof event === "number" || isEvent(event)) &&
    isEnding(run.ending) &&
    isText(run.stderr) &&
    isText(run.loadText) &&
    (run.trail === undefined || isTrail(run.trail)) &&
    (run.wants === undefined || isWants(run.wants)) &&
    (run.skipped === undefined || isTexts(run.skipped))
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
