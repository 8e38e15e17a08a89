import type { RequirementOf } from "../../assignment/requirement-schema.js";
import type { CallGraph } from "../../compile/call-graph.js";
import { type Finding, walk } from "../../compile/syntax.js";
import { listed } from "../../words.js";
import { printsItself, returnsValue } from "./behaviour.js";
import { about, atTop, type Evidence, inPrograms, type NamedRoutine, ownFiles, ownFunctions } from "./evidence.js";
import { isHeaderLine } from "./header.js";
import { type Block, blocksOf, proseOf, templateOf, wordsIn } from "./prose.js";

const TAKES = /\b(in|inputs?|param\w*|arg\w*|takes?|taking|given?|receiv\w+|accepts?|pass\w*|gets?|needs?|from)\b/;
const PRINTS =
  /\b(print\w*|out|outputs?|displa\w+|show\w*|says?|tells?|announc\w+|logs?|writes?|report\w*|asks?|prompts?|console|screen|messages?|greets?|congratulat\w+)\b/;
const RETURNS =
  /\b(ret|return\w*|gives?|back|results?|out|outputs?|yields?|resolves?|true|produces?|answers?|whether)\b/;
const LABEL_WORD = /^(algorithm|inputs?|outputs?|prints?|returns?|parameters?|params?|description|purpose)$/;
const EMPTY_LABEL = /^@?[\w ()]{0,30}:\s*$|^@\w+$/;
const FIELD_LINE = /^@?(inputs?|outputs?|prints?|returns?|param\w*)\b[^:]{0,24}:|^@(param|returns?)/i;
const LEAST_WORDS = 4;
/** From this length a comment may leave one thing unsaid; from the next, it is taken as complete in any language. */
const HONEST_WORDS = 8;
const THOROUGH_WORDS = 18;

/** A label with nothing after it, on its line or the next, says nothing. */
function withoutEmptyLabels(lines: string[]): string[] {
  return lines.filter(
    (line, index) => !EMPTY_LABEL.test(line) || /^(?!@?[\w ()]{0,30}:)./.test(lines[index + 1] ?? ""),
  );
}

function unsaid(routine: NamedRoutine, lines: string[], graph: CallGraph, hasBlanks: boolean): string[] {
  const words = wordsIn(lines.join(" "));
  const text = words.join(" ");
  const parameters: string[] = [];
  for (const parameter of routine.node.params) {
    walk(
      parameter,
      (node) =>
        node.type === "Identifier" && parameters.push(...wordsIn(`${node.name} ${node.name.replace(/[A-Z]/g, " $&")}`)),
    );
  }
  const namesInput = parameters.some((name) => name !== "a" && (words.includes(name) || words.includes(`${name}s`)));
  const absent = [
    parameters.length > 0 && !namesInput && !TAKES.test(text) && "its inputs",
    printsItself(routine, graph) && !PRINTS.test(text) && "what it prints",
    returnsValue(routine, graph) && !RETURNS.test(text) && "what it returns",
  ].filter((part) => part !== false);
  const own = words.filter((word) => word !== routine.name.toLowerCase());
  if (own.length < LEAST_WORDS || own.filter((word) => !LABEL_WORD.test(word)).length < LEAST_WORDS - 1)
    return ["how it works", ...absent];
  // A heading that is left blank shows that the thing was not said in other words either.
  if (hasBlanks) return absent;
  return words.length >= THOROUGH_WORDS || (words.length >= HONEST_WORDS && absent.length === 1) ? [] : absent;
}

function blockAbove({ file, holder }: NamedRoutine, blocks: Block[]): Block | undefined {
  const block = blocks.findLast(({ end }) => end <= (holder.start ?? 0));
  const lineStart = block && file.text.slice(file.text.lastIndexOf("\n", block.start) + 1, block.start);
  return block && !lineStart?.trim() && file.text.slice(block.end, holder.start ?? 0).trim() === "" ? block : undefined;
}

export function functionDocs(_requirement: RequirementOf<"function-docs">, evidence: Evidence): Finding[] {
  return inPrograms(evidence, "all", (outline) => {
    const blocks = new Map(ownFiles(outline).map((file) => [file, blocksOf(file)]));
    const functions = ownFunctions(outline).filter(({ name }) => name !== "main" && name !== "constructor");
    if (functions.length === 0)
      return [atTop(outline.entry, "There is no function here yet. Write one, with a comment above it.")];
    return functions.flatMap((routine) => {
      const comments = blockAbove(routine, blocks.get(routine.file) ?? [])?.comments ?? [];
      const lines = withoutEmptyLabels(proseOf(comments, evidence.template)).filter((line) => !isHeaderLine(line));
      if (lines.length === 0) {
        return about(
          routine,
          `Write a comment above ${routine.name} that gives its algorithm, its inputs, what it prints and what it returns.`,
        );
      }
      const headings = proseOf(comments, templateOf([])).filter((line) => FIELD_LINE.test(line));
      const absent = unsaid(
        routine,
        lines,
        outline.graph,
        headings.some((line) => !lines.includes(line)),
      );
      return absent.length === 0
        ? []
        : about(routine, `The comment above ${routine.name} should also give ${listed(absent)}.`);
    });
  });
}

export function comments(_requirement: RequirementOf<"comments">, evidence: Evidence): Finding[] {
  return inPrograms(evidence, "all", (outline) => {
    const explained = ownFiles(outline).some((file) => {
      const bodies = outline.graph.routines.filter((one) => one.file === file).map(({ node }) => node.body);
      const inside = (file.ast.comments ?? []).filter(({ start = 0 }) =>
        bodies.some((body) => start > (body.start ?? 0) && start < (body.end ?? 0)),
      );
      return proseOf(inside, evidence.template).some(
        (line) => wordsIn(line).length >= 2 && !/^end (of )?\w+( loop)?$/i.test(line),
      );
    });
    const first = ownFunctions(outline)[0];
    const message = "Add comments inside your functions that explain what the steps are for.";
    return explained ? [] : [first ? about(first, message) : atTop(outline.entry, message)];
  });
}

function stepsIn(lines: string[]): string[] {
  return lines
    .flatMap((line) => line.split(/[.;。]\s+|,? (?:and )?then\b|->|→/))
    .filter((step) => wordsIn(step).filter((word) => /\p{L}/u.test(word)).length >= 2);
}

export function pseudocode({ problem, steps, mentions }: RequirementOf<"pseudocode">, evidence: Evidence): Finding[] {
  return inPrograms(evidence, [problem], ({ entry }) => {
    const plans = blocksOf(entry)
      .map((block) =>
        proseOf(block.comments, evidence.template).filter((line) => !isHeaderLine(line) && !FIELD_LINE.test(line)),
      )
      .filter((lines) => stepsIn(lines).length >= steps)
      .map((lines) => {
        const words = wordsIn(lines.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2"));
        const gaps = mentions.filter(
          (group) => !group.some((stem) => words.some((word) => word.startsWith(stem.toLowerCase()))),
        );
        // No list holds every synonym, so a long plan may miss one group.
        return gaps.length === 1 && mentions.length > 2 && stepsIn(lines).length >= steps * 1.5 ? [] : gaps;
      });
    const [closest] = plans.sort((a, b) => a.length - b.length);
    if (closest?.length === 0) return [];
    const gaps = closest ? ` The fullest comment never mentions: ${closest.map(([word]) => word).join(", ")}.` : "";
    return [
      atTop(entry, `Write one comment that lays out the whole program step by step, in ${steps} steps or more.${gaps}`),
    ];
  });
}
