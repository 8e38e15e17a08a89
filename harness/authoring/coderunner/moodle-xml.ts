// Questions as Moodle XML.
import { visibleLines } from "../../report/safe-text.js";
import type { Question, TestCase } from "./questions.js";

/** CodeRunner takes an absent field for an empty one, and not for its default. So every field is written. */
const SAME_FOR_ALL = {
  penalty: 0,
  hidden: 0,
  coderunnertype: "python3",
  prototypetype: 0,
  allornothing: 0,
  precheck: 0,
  hidecheck: 0,
  showsource: 0,
  answerboxlines: 30,
  answerboxcolumns: 100,
  globalextra: "",
  useace: 1,
  resultcolumns: "",
  iscombinatortemplate: 1,
  allowmultiplestdins: 1,
  testsplitterre: "",
  language: "python3",
  sandbox: "",
  grader: "TemplateGrader",
  cputimelimitsecs: 50,
  templateparams: "",
  hoisttemplateparams: 0,
  extractcodefromjson: 0,
  templateparamslang: "None",
  templateparamsevalpertry: 0,
  templateparamsevald: "{}",
  twigall: 0,
  uiplugin: "ace",
  uiparameters: "",
  attachments: 0,
  attachmentsrequired: 0,
  maxfilesize: 10240,
  filenamesregex: "",
  filenamesexplain: "",
  displayfeedback: 1,
  giveupallowed: 0,
  prototypeextra: "",
};
/** Node reserves gigabytes of addresses that it never uses, and has many threads. dicegrade limits the answer itself. */
const FOR_DICEGRADE = { memlimitmb: 0, sandboxparams: '{"numprocs": 200}' };
const FOR_COMPILER = { memlimitmb: 1000, sandboxparams: "" };
/** XML has no way to write these. */
const UNWRITABLE = /(?![\t\n\r\x7f-\x9f])\p{Cc}|[\ufffe\uffff]/gu;

function content(value: string | number): string {
  const text = String(value).replace(UNWRITABLE, visibleLines);
  return /^[\w .,-]*$/.test(text) ? text : `<![CDATA[${text.replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;
}

function withText(name: string, value: string, attributes: string = ""): string {
  return `<${name}${attributes}><text>${content(value)}</text></${name}>`;
}

function testCaseXml({ code, stdin, expected, extra, isHidden, mark }: TestCase): string {
  const parts = { testcode: code, stdin, expected, extra, display: isHidden ? "HIDE" : "SHOW" };
  return [
    `<testcase testtype="0" useasexample="0" hiderestiffail="0" mark="${mark}">`,
    ...Object.entries(parts).map(([name, value]) => `  ${withText(name, value)}`),
    "</testcase>",
  ].join("\n      ");
}

function questionXml(question: Question): string {
  const fields = {
    defaultgrade: question.points,
    idnumber: question.idNumber,
    penaltyregime: question.penaltyRegime,
    acelang: question.editorLanguage,
    ...SAME_FOR_ALL,
    ...(question.needsDicegrade ? FOR_DICEGRADE : FOR_COMPILER),
    answerpreload: question.starter,
    answer: question.answer,
    validateonsave: Number(question.answer !== ""),
    template: question.template,
  };
  const parts = [
    withText("name", question.name),
    withText("questiontext", question.text, ' format="markdown"'),
    withText("generalfeedback", "", ' format="markdown"'),
    ...Object.entries(fields).map(([name, value]) => `<${name}>${content(value)}</${name}>`),
    ["<testcases>", ...question.cases.map(testCaseXml)].join("\n      "),
    "</testcases>",
  ];
  return `  <question type="coderunner">\n    ${parts.join("\n    ")}\n  </question>\n`;
}

export function moodleXml(questions: readonly Question[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.map(questionXml).join("")}</quiz>\n`;
}
