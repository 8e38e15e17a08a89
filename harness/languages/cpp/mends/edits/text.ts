// Changes to what a program prints between its results. A space or a line break that is missing can run two into one.

import { isPrinter } from "../../structure/behaviour.js";
import type { Node } from "../../syntax/node.js";
import { LOOP } from "../../syntax/node.js";
import type { Proposal } from "../proposal.js";
import { BLOCK, inserting, putting } from "../proposal.js";
import type { Survey } from "../survey.js";

function isPrinted(node: Node): boolean {
  return (
    node
      .inside(/^expression_statement$/)
      ?.all()
      .some(isPrinter) ?? false
  );
}

function stringEdits(node: Node): Proposal[] {
  const inner = node.text.slice(1, -1);
  const bare = inner.replace(/(\\[nt]|[ ,]|\/n)+$/, "");
  const endings = ["\\n", " ", ""].map((ending) => bare + ending);
  const betweenValues = ["\\n", " "].map((gap) => inner.replace(/(?<=%[\d.l]*[dfsc])[ ,]*(?=%)/g, gap));
  return putting(
    node,
    0.6,
    [...endings, ...betweenValues, inner.trimStart()].map((text) => `"${text}"`),
  );
}

export function textEdits(survey: Survey): Proposal[] {
  const strings = survey.ofType(/^string_literal$/).filter((node) => node.text.startsWith('"') && isPrinted(node));
  const streams = survey.nodes.filter((node) => node.operator === "<<" && node.parent?.type === "expression_statement");
  const usesStreams = survey.nodes.some(({ text }) => text === "cout");
  const lineBreak = usesStreams ? 'std::cout << "\\n";' : 'printf("\\n");';
  const printingLoops = survey
    .ofType(LOOP)
    .filter((loop) => BLOCK.test(loop.parent?.type ?? "") && loop.all().some(isPrinter));
  return [
    ...strings.flatMap(stringEdits),
    ...streams.flatMap((node) =>
      putting(node, 0.55, [
        `${node.text} << "\\n"`,
        `${node.text} << " "`,
        node.text.replace(/\s*<<\s*(std::)?endl$/, ""),
      ]),
    ),
    ...printingLoops.map((loop) => ({
      mark: loop,
      likelihood: 0.5,
      splices: [inserting({ block: loop.parent as Node, offset: loop.end }, lineBreak)],
    })),
  ];
}
