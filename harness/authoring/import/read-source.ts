// Tells what kind of tests a source holds, and has them read.

import { textIn } from "../../assignment/starter-files.js";
import { UsageError } from "../../errors.js";
import { languageOfFile } from "../../languages/conventions.js";
import { importClassroom } from "./classroom.js";
import { classroomTests } from "./classroom-tests.js";
import type { Imported } from "./imported.js";
import { hasInputFiles, importInputFiles } from "./input-files.js";
import { importQuestionBank } from "./question-bank.js";
import type { Source } from "./source.js";
import { importTestSuite, testFilesIn } from "./test-suite.js";

export function readSource(source: Source, file: string | undefined): Imported {
  const { files, named, shownAs } = source;
  const isBank = (path: string): boolean => /\.xml$/i.test(path) && /<quiz\b/.test(textIn(files, path) ?? "");
  const [bank, otherBank] = (named ? [named] : [...files.keys()]).filter(isBank);
  if (otherBank) throw new UsageError(`${shownAs} has several question banks. Give one of them, such as ${bank}.`);
  if (bank) return importQuestionBank(source, bank, file);
  const tests = classroomTests(source);
  if (tests) return importClassroom(tests, source, file);
  if (testFilesIn(source).length > 0 && languageOfFile(file ?? "") !== "cpp") return importTestSuite(source, file);
  if (!hasInputFiles(source))
    throw new UsageError(
      `${shownAs} has no tests that can be imported. Give a folder of input and output files such as 1.in and 1.out, GitHub Classroom's autograding.json or workflow, CodeRunner questions in Moodle XML, or an npm project with tests.`,
    );
  if (file === undefined) throw new UsageError("Say what students hand in, with --file and that file's name.");
  return importInputFiles(source, file);
}
