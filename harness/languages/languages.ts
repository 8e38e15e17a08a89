// The languages that an assignment can be in.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { Isolation } from "../sandbox/isolation.js";
import type { LanguageId } from "./conventions.js";
import { openCpp } from "./cpp/cpp.js";
import type { Language } from "./language.js";
import { TypeScript } from "./typescript/typescript.js";

const LANGUAGES: Record<LanguageId, (isolation: Promise<Isolation>) => Language> = {
  typescript: () => new TypeScript(),
  cpp: openCpp,
};

/**
 * Close it afterwards if it has been warmed up, or asked for type errors. `isolation` is that of the sandboxes, which a
 * compiler that reads the disk needs too.
 */
export function openLanguage({ language }: Manifest, isolation: Isolation | Promise<Isolation> = "os"): Language {
  return LANGUAGES[language](Promise.resolve(isolation));
}
