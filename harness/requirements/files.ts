// The requirement that each file to hand in is there, under its proper name.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import type { Finding } from "../languages/finding.js";
import type { FoundFile } from "../submission/find-file.js";
import type { Submission } from "../submission/submission.js";
import { type Assessment, costing, inShares } from "./assessment.js";
import type { Evidence } from "./evidence.js";

function findingsOn(name: string, file: FoundFile, submission: Submission): Finding[] {
  if (file.path === undefined) return [{ message: file.absence }];
  const unread = submission.unread.get(file.path);
  if (unread) return [{ message: `${file.path} cannot be read: ${unread}.` }];
  const at = { file: file.path, line: 1 };
  if (!submission.files.get(file.path)?.trim())
    return [{ message: `${file.path} is empty. Save your work in it.`, at }];
  return file.properName ? [] : [{ message: `Rename ${file.path} to ${name}.`, at }];
}

export function files(_requirement: RequirementOf<"files">, { found, submission }: Evidence): Assessment {
  return inShares([...found].map(([name, file]) => costing(findingsOn(name, file, submission))));
}
