// The languages that an assignment can be in.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { LanguageId } from "./conventions.js";
import type { Language } from "./language.js";
import { TypeScript } from "./typescript/typescript.js";

const LANGUAGES: Record<LanguageId, new () => Language> = { typescript: TypeScript };

/** Close it afterwards if it has been warmed up, or asked for type errors. */
export function openLanguage({ language }: Manifest): Language {
  return new LANGUAGES[language]();
}
