// Reads the CodeRunner questions of a bank in Moodle XML.

import { posix } from "node:path";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { convert } from "html-to-text";
import { parseRegime } from "../../assignment/penalty-regime.js";
import { textIn } from "../../assignment/starter-files.js";
import { UsageError } from "../../errors.js";
import { CONVENTIONS, languageOfFile } from "../../languages/conventions.js";
import { listed } from "../../words.js";
import type { Imported, ImportedCase, ImportedProblem } from "./imported.js";
import { emptyImport, isCode, nameFrom } from "./imported.js";
import type { Source } from "./source.js";

/** For each of CodeRunner's own types that we take, a file name that gives its language. */
const TYPES: Record<string, string | undefined> = {
  cpp_program: CONVENTIONS.cpp.extensions[0],
  cpp_function: CONVENTIONS.cpp.extensions[0],
  nodejs: ".js",
};
/** What CodeRunner gives a run, unless the question says otherwise. */
const USUAL_CPU_SECONDS = 3;

function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? [])
    .filter((child) => child instanceof XmlElement)
    .filter((child) => child.name === name);
}

function fieldOf(element: XmlElement, name: string): string {
  const [field] = childrenOf(element, name);
  return (childrenOf(field, "text")[0] ?? field)?.text ?? "";
}

function questionsIn(text: string, shownAs: string): XmlElement[] {
  try {
    const all = childrenOf(parseXml(text.trimStart()).root ?? undefined, "question");
    return all.filter(({ attributes }) => attributes.type !== "category");
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new UsageError(`${shownAs}:${error.line}: this is not valid XML. Export the questions again, as Moodle XML.`);
  }
}

function extensionOf(question: XmlElement): string | undefined {
  return question.attributes.type === "coderunner" ? TYPES[fieldOf(question, "coderunnertype").trim()] : undefined;
}

function obstacleIn(question: XmlElement, extension: string | undefined): string | undefined {
  const field = (name: string): string => fieldOf(question, name).trim();
  if (question.attributes.type !== "coderunner") return "it is not a CodeRunner question";
  if (Number(field("prototypetype")) > 0) return "it is a prototype";
  if (!extensionOf(question))
    return `its type is ${field("coderunnertype")}, and only ${listed(Object.keys(TYPES))} are read`;
  if (extensionOf(question) !== extension)
    return "an assignment has one language. Import it again, with a --file of this question's";
  if (field("template") !== "") return "it has a template of its own, which only CodeRunner can run";
  if (field("twigall") === "1") return "its tests are made by Twig";
  if (Number(field("attachmentsrequired")) > 0) return "students attach files to it";
  return /^(|(Near)?EqualityGrader)$/.test(field("grader")) ? undefined : `it is marked by ${field("grader")}`;
}

function casesOf(question: XmlElement, isScript: boolean, imported: Imported): ImportedCase[] {
  const name = fieldOf(question, "name").trim();
  const type = fieldOf(question, "coderunnertype").trim();
  const tests = childrenOf(childrenOf(question, "testcases")[0], "testcase");
  let isAfterStop = false;
  return tests.flatMap((test, place): ImportedCase[] => {
    const { testtype, mark = "1", hiderestiffail } = test.attributes;
    const steps = [type === "cpp_function" ? fieldOf(test, "extra") : "", fieldOf(test, "testcode")].filter(
      (code) => code.trim() !== "",
    );
    const reasons = [
      testtype === "1" && "it is only for the precheck",
      !(Number(mark) > 0) && "it has no marks",
      isScript && steps.length === 0 && "it has no code, and the question's other tests have",
    ];
    const why = reasons.find(Boolean);
    if (why) imported.leftOut.push(`Test ${place + 1} of "${name}": ${why}.`);
    // What CodeRunner shows only sometimes is never shown here.
    const hidden = isAfterStop || /^HIDE(_IF_FAIL)?$/.test(fieldOf(test, "display").trim());
    if (hiderestiffail === "1" && !isAfterStop && place < tests.length - 1)
      imported.differences.push(`"${name}" hides the rest when test ${place + 1} fails. Here those are always hidden.`);
    isAfterStop ||= hiderestiffail === "1";
    const own = {
      title: `test-${place + 1}`,
      // CodeRunner ends an input with a line break, if it has none.
      input: fieldOf(test, "stdin").replace(/(?<=[^\n])$/, "\n"),
      expected: fieldOf(test, "expected"),
      worth: Number(mark),
    };
    return why ? [] : [{ ...own, hidden: hidden || undefined, steps: isScript ? [steps.join(";\n")] : undefined }];
  });
}

/** Code is given to every problem, and data to this question's cases. */
function addSupportFiles(question: XmlElement, { title, cases }: ImportedProblem, imported: Imported): void {
  for (const support of childrenOf(childrenOf(question, "testcases")[0], "file")) {
    const name = posix.basename((support.attributes.name ?? "").replaceAll("\\", "/"));
    const content = Buffer.from(support.text, "base64");
    if (isCode(name)) {
      imported.starter.set(name, content);
      if (!imported.given.includes(name)) imported.given.push(name);
      continue;
    }
    const path = `data/${title}/${name}`;
    imported.attached.set(path, content);
    for (const own of cases) own.files = { ...own.files, [name]: { path } };
  }
}

function addQuestion(question: XmlElement, title: string, file: string, imported: Imported): void {
  const field = (name: string): string => fieldOf(question, name).trim();
  const tests = childrenOf(childrenOf(question, "testcases")[0], "testcase");
  const hasCode = tests.some((test) => fieldOf(test, "testcode").trim() !== "");
  const isScript = hasCode && field("coderunnertype") !== "cpp_program";
  const cases = casesOf(question, isScript, imported);
  if (cases.length === 0)
    return void imported.leftOut.push(`The question "${field("name")}": it has no test that can be used.`);
  const regime = field("penaltyregime");
  if (regime !== "" && !parseRegime(regime))
    imported.leftOut.push(`The penalties of "${field("name")}": "${regime}" cannot be read.`);
  if (field("grader") === "NearEqualityGrader")
    imported.differences.push(
      `"${field("name")}" let letter case and runs of spaces pass. Here they count, unless you raise "near".`,
    );
  const isHtml = childrenOf(question, "questiontext")[0]?.attributes.format === "html";
  const problem: ImportedProblem = {
    title,
    kind: isScript ? "script" : "program",
    file,
    points: Math.round(Number(field("defaultgrade") || 1) * 100) / 100,
    allOrNothing: field("allornothing") !== "0" || undefined,
    attempts: parseRegime(regime) ? regime : undefined,
    text: isHtml ? convert(field("questiontext"), { wordwrap: 120 }) : field("questiontext"),
    cases,
  };
  imported.problems.push(problem);
  addSupportFiles(question, problem, imported);
  if (field("answerpreload") !== "") imported.starter.set(file, `${field("answerpreload")}\n`);
  if (field("answer") !== "") imported.reference.set(file, `${field("answer")}\n`);
  imported.cpuSeconds = Math.min(
    60,
    Math.max(imported.cpuSeconds ?? 0, Number(field("cputimelimitsecs")) || USUAL_CPU_SECONDS),
  );
}

export function importQuestionBank(source: Source, path: string, file: string | undefined): Imported {
  const imported = emptyImport();
  const questions = questionsIn(textIn(source.files, path) ?? "", source.shownAs);
  const usable = questions.filter((question) => !obstacleIn(question, extensionOf(question)));
  const isAsked = (question: XmlElement): boolean =>
    !file || languageOfFile(extensionOf(question) ?? "") === languageOfFile(file);
  const extension = usable.filter(isAsked).map(extensionOf)[0];
  const isOnlyOne = usable.filter(isAsked).length === 1;
  const taken = new Set<string>();
  for (const question of questions) {
    const name = fieldOf(question, "name").trim();
    const obstacle = obstacleIn(question, extension);
    const title = nameFrom(name, taken, "question");
    if (obstacle) imported.leftOut.push(`The question "${name}": ${obstacle}.`);
    else addQuestion(question, title, (isOnlyOne && file) || title + extension, imported);
  }
  return imported;
}
