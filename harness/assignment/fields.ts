import * as z from "zod";
import { nearest } from "../words.js";

/** An object whose unknown keys are errors that name the nearest known key. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `"${issue.keys[0]}" is not a known key here. Did you mean "${nearest(issue.keys[0] ?? "", Object.keys(shape))}"?`
        : undefined,
  });
}

export const name: z.ZodString = z.string().regex(/^[A-Za-z0-9][\w-]*$/, "use only letters, digits, - and _.");
export const identifier: z.ZodString = z.string().regex(/^[A-Za-z_$][\w$]*$/, "this must be a TypeScript name.");
export const fileName: z.ZodString = z
  .string()
  .regex(/^[^/\\]+\.\w+$/, "give a file's name with its extension, and no folder.");
export const percent: z.ZodNumber = z.number().min(0).max(100);
export const points: z.ZodNumber = z
  .number()
  .min(0)
  .refine((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6, "points can have two decimals at most.");

function compiles(source: string): boolean {
  try {
    return new RegExp(`${source}|`).exec("")?.length !== 1;
  } catch {
    return false;
  }
}

export const pattern: z.ZodString = z
  .string()
  .refine(compiles, "this must be a regular expression with a (group) in it.");
