// A golden as a reader wants it: what the case begins with, the calls and clicks, the text, and the typing.

import { isBinary } from "../../assignment/data-files.js";
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { asTyped, type Line, linesOf } from "../../judge/events-to-lines.js";
import { bytesOfData } from "../../transcript/bytes.js";
import { type Event, gaveNoValue } from "../../transcript/events.js";
import { clipped, count } from "../../words.js";
import { block, code } from "./markdown.js";

const FILE_LINES = 12;
const MARKS: Partial<Record<Line["kind"], string>> = {
  printed: "",
  typed: "< ",
  returned: "returns ",
  threw: "throws ",
  left: "leaves its arguments as ",
  exited: "ends with ",
  clicked: "click ",
  showed: "    ",
};
const STEP_MARKS: typeof MARKS = { ...MARKS, called: "> ", returned: "" };

function fileText(caption: string, text: string): string {
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = [
    ...lines.slice(0, FILE_LINES).map((line) => clipped(line, 200)),
    ...(lines.length > FILE_LINES ? ["…"] : []),
  ];
  if (isBinary(text)) return `${caption} ${count(bytesOfData(text).length, "byte")} that are not text.\n`;
  return text === "" ? `${caption} nothing.\n` : `${caption}:\n\n${block(shown)}`;
}

export function exampleText(golden: readonly Event[], { kind: problemKind }: ProblemSpec): string {
  const isScript = problemKind === "script";
  const marks = isScript ? STEP_MARKS : MARKS;
  const lines = linesOf(golden).filter(({ file, kind, text }) => !file && !(isScript && gaveNoValue({ kind, text })));
  const dice = lines.flatMap(({ kind, text }) => (kind === "rolled" ? text : []));
  const calls = lines.flatMap(({ kind, text }) => (kind === "called" && !isScript ? code(text) : []));
  const args = golden.find((event) => event.kind === "started")?.args;
  const body = lines.flatMap(({ kind, text }) => (marks[kind] === undefined ? [] : marks[kind] + text));
  const caption = [
    calls.join(", then "),
    args && `with the arguments ${code(args.map(asTyped).join(" "))}`,
    dice.length > 0 && `with the dice ${dice.join(" ")}`,
  ]
    .filter(Boolean)
    .join(", ");
  const run = `${caption ? `${caption.replace(/^w/, "W")}:\n\n` : ""}${block(body.length > 0 ? body : ["(nothing is printed)"])}`;
  return [
    ...golden.flatMap((event) =>
      event.kind === "had" ? fileText(`At the start, ${code(event.name)} holds`, event.text) : [],
    ),
    run,
    ...golden.flatMap((event) =>
      event.kind === "wrote" ? fileText(`Afterwards, ${code(event.name)} holds`, event.text) : [],
    ),
    ...golden.flatMap((event) => (event.kind === "removed" ? `Afterwards, ${code(event.name)} is gone.\n` : [])),
  ].join("\n");
}

export function lastLineText(golden: readonly Event[]): string {
  const printed = linesOf(golden).filter(({ kind, file }) => kind === "printed" && !file);
  return block(printed.slice(-1).map(({ text }) => text));
}
