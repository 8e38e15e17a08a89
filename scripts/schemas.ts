// Makes the published JSON Schemas from the schemas in the code.
import * as z from "zod";
import { manifestSchema } from "../harness/assignment/manifest-schema.js";
import { resultSchema } from "../harness/result/result-schema.js";

/** The published JSON Schemas, by file name. Results gain fields over time, so theirs forbids none. */
export function schemaFiles(): Record<string, string> {
  const text = (title: string, schema: z.ZodType): string =>
    `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) }, undefined, 2)}\n`;
  return {
    "assignment.schema.json": text("dicegrade assignment", manifestSchema),
    "result.schema.json": text("dicegrade result", resultSchema),
  };
}
