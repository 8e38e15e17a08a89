// Gives a body to each function that is declared and never defined, so that the rest of a class can still be tried.

import type { Finding } from "../../finding.js";
import type { Outline } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import { isCompiled, parametersIn } from "../structure/routines.js";
import type { Node } from "../syntax/node.js";
import { CLASS, lastName, placeOf } from "../syntax/node.js";
import { declaredBy } from "../syntax/variables.js";
import type { Changes } from "./changes.js";
import { HEADER_OF } from "./headers.js";

interface Unwritten {
  file: ParsedFile;
  node: Node;
  name: string;
}

/** The same for a prototype and its definition, as far as their text shows. */
function signatureOf(declarator: Node | undefined): string {
  const declared = declaredBy(declarator);
  const parameters = parametersIn(declared?.wrappers.findLast(({ type }) => type === "function_declarator"));
  const types = parameters.map((parameter) => parameter.child("type")?.text.replace(/\bstd::|\s/g, ""));
  return `${declared?.name.replace(/\s/g, "")}(${types.join()})`;
}

function ownerOf(node: Node): string {
  const scope = declaredBy(node.child("declarator"))?.nameNode.child("scope");
  return lastName(scope) ?? node.inside(CLASS)?.child("name")?.text ?? "";
}

function unwrittenIn({ files, routines }: Outline): Unwritten[] {
  const keyOf = (node: Node): string =>
    `${node.parent?.type === "friend_declaration" ? "" : ownerOf(node)} ${signatureOf(node.child("declarator"))}`;
  const known = new Set(routines.map(({ node }) => keyOf(node)));
  const found: Unwritten[] = [];
  for (const file of files) {
    for (const node of file.root.all((inner) => inner.type !== "compound_statement" && isCompiled(inner))) {
      const declared = /^(field_)?declaration$/.test(node.type) ? declaredBy(node.child("declarator")) : undefined;
      const isPrototype = declared?.wrappers.at(-1)?.type === "function_declarator" && /\)[\w\s]*;$/.test(node.text);
      if (!declared || !isPrototype || known.has(keyOf(node)) || (!ownerOf(node) && HEADER_OF.has(declared.name)))
        continue;
      known.add(keyOf(node));
      found.push({ file, node, name: [ownerOf(node), declared.name].filter(Boolean).join("::") });
    }
  }
  return found;
}

/** What a case fails with when it comes to each. These are the first of a program's failures. */
export function failuresOfUnwritten(outline: Outline): Finding[] {
  return unwrittenIn(outline).map(({ file, node, name }) => ({
    message: `${name} is declared, but never defined. Write its body, with the same parameters.`,
    at: placeOf(file, node),
  }));
}

export function fillUnwritten(file: ParsedFile, outline: Outline, changes: Changes): void {
  for (const [number, { file: own, node }] of unwrittenIn(outline).entries()) {
    if (own !== file) continue;
    if (!node.inside(CLASS)) changes.wrap(node, "inline ");
    changes.replace({ start: node.end - 1, end: node.end }, ` { dicegrade::stopAtFailure(${number}); }`);
  }
}
