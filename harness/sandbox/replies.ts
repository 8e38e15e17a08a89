import * as z from "zod";
import type { Reply } from "../runtime/protocol.js";
import { PLAIN_ENDINGS } from "../transcript/events.js";

const text = z.string();
const at = z
  .array(z.object({ file: text, line: z.int(), column: z.int().optional() }))
  .max(3)
  .optional();

const event = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["called", "printed", "typed", "returned", "clicked"]), text, at }),
  z.object({ kind: z.literal("rolled"), value: z.number(), at }),
  z.object({ kind: z.literal("showed"), name: text, text, at }),
  z.object({ kind: z.enum(["waited", "input-ended", "looped"]), at }),
]);

const ending = z.discriminatedUnion("reason", [
  z.object({ reason: z.enum(PLAIN_ENDINGS), at }),
  z.object({ reason: z.literal("exited"), code: z.int(), at }),
  z.object({ reason: z.enum(["threw", "threw-value", "rejected", "overflowed"]), message: text, at }),
]);

const reply: z.ZodType<Reply> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["ready", "started", "ask"]) }),
  z.object({ type: z.literal("event"), event }),
  z.object({ type: z.literal("stderr"), text }),
  z.object({ type: z.literal("run"), run: z.object({ events: z.array(event), ending, stderr: text, loadText: text }) }),
  z.object({ type: z.literal("killed"), reason: z.enum(["timeout", "memory"]), serial: z.int() }),
]);

/** Nothing that comes from a process that has run a submission is trusted to be well formed. */
export function parseReply(line: string): Reply | undefined {
  try {
    return reply.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
