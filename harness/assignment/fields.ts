// The kinds of value that a manifest's keys take.
import * as z from "zod";
import { nearest } from "../words.js";

/** An object whose unknown keys are errors that name the nearest known key. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      // Inside { }, a comma ends a value, and the rest of it is taken for a key.
      const fix = /^[\w-]+$/.test(key)
        ? `Did you mean "${nearest(key, Object.keys(shape))}"?`
        : "Put quotes round a value that holds a comma.";
      return `"${key}" is not a known key here. ${fix}`;
    },
  });
}

export const name: z.ZodString = z.string().regex(/^[A-Za-z0-9][\w-]*$/, "use only letters, digits, - and _.");
export const identifier: z.ZodString = z.string().regex(/^[A-Za-z_$][\w$]*$/, "this must be the name of a function.");
export const fileName: z.ZodString = z
  .string()
  .regex(/^[^/\\]+\.\w+$/, "give a file's name with its extension, and no folder.");
/** A file of a submission, or of a case's working folder. */
export const filePath: z.ZodString = z
  .string()
  .regex(
    /^(?!(.*\/)?\.\.?\/)([^/\\:]+\/)*[^/\\:]+\.\w+$/,
    'give a file\'s name with its extension, after any folders, such as "src/name.ext".',
  );
/** One of the instructor's own files. */
export const ownFile: z.ZodString = z.string().min(1, "give the file's path, from the manifest's folder.");
const PERCENT_RANGE = "give a percent from 0 to 100.";
export const percent: z.ZodNumber = z.number().min(0, PERCENT_RANGE).max(100, PERCENT_RANGE);
export const signedPoints: z.ZodNumber = z
  .number()
  .refine((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6, "points can have two decimals at most.");
export const points: z.ZodNumber = signedPoints.min(0);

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
