// The requirement that each file to hand in is there, under its proper name.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { conventionsOf } from "../languages/conventions.js";
import type { Finding, Outcome } from "../languages/finding.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { isText } from "../submission/file-kinds.js";
import type { FoundFile } from "../submission/find-file.js";
import { type Assessment, costing, inShares } from "./assessment.js";
import type { Evidence } from "./evidence.js";

function findingsOn(name: string, file: FoundFile, { submission, manifest }: Evidence): Finding[] {
  if (file.path === undefined) return [{ message: file.absence }];
  if (manifest.given.includes(name)) return [];
  const unread = submission.unread.get(file.path);
  // A picture or a README is there for people to look at.
  if (unread && isText(name, conventionsOf(manifest))) return [{ message: `${file.path} cannot be read: ${unread}.` }];
  const at = { file: file.path, line: 1 };
  if (!unread && !submission.files.get(file.path)?.trim())
    return [{ message: `${file.path} is empty. Save your work in it.`, at }];
  return file.properName ? [] : [{ message: `Rename ${file.path} to ${name}.`, at }];
}

/** A module that is only there, with all the work done elsewhere, is not what was asked for. */
function unusedFinding(path: string | undefined, { programs, manifest }: Evidence): Finding[] {
  const isIn = (program: Outcome<SourceFacts>): boolean => !program.ok || program.value.paths.includes(path ?? "");
  if (path === undefined || !conventionsOf(manifest).isProgram(path) || [...programs.values()].some(isIn)) return [];
  return [
    {
      message: `No program imports ${path}. Put its part of the work in it, and import that.`,
      at: { file: path, line: 1 },
    },
  ];
}

export function files({ also = [] }: RequirementOf<"files">, evidence: Evidence): Assessment {
  const assess = ([name, file]: [string, FoundFile]): Assessment => {
    const findings = findingsOn(name, file, evidence);
    return costing(findings.length === 0 && also.includes(name) ? unusedFinding(file.path, evidence) : findings);
  };
  return inShares([...evidence.found].map(assess));
}
