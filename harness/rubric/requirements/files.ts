import type { RequirementOf } from "../../assignment/requirement-schema.js";
import type { Finding } from "../../compile/syntax.js";
import type { Evidence } from "./evidence.js";

export function files(_requirement: RequirementOf<"files">, { found, submission }: Evidence): Finding[] {
  return [...found].flatMap(([name, file]) => {
    if (file.path === undefined) return { message: file.note };
    const unread = submission.unread.get(file.path);
    if (unread) return { message: `${file.path} cannot be read: ${unread}.` };
    const at = { file: file.path, line: 1 };
    if (!submission.files.get(file.path)?.trim())
      return { message: `${file.path} is empty. Save your work in it.`, at };
    return file.properName ? [] : { message: `Rename ${file.path} to ${name}.`, at };
  });
}
