// Keeps a student's names apart from the C library's. The linker would take a global called `read` for the function
// that our runtime calls.
import { functionOf } from "../../../assignment/names.js";
import type { Outline } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import { isMarked, type Variable, variablesOf } from "../syntax/variables.js";
import type { Changes } from "./changes.js";

export const OWN_PREFIX = "dicegradeOwn_";

/** What our runtime and the C++ library call, and a student may write again as an exercise. */
const WRITTEN_AGAIN = /^(str(len|cpy|cmp|chr|tod)|mem(cpy|move|set|cmp|chr)|read|write|exit)$/;

/** Whether the linker knows it by its bare name. */
function isLinkedByName({ scope, declaration, nameNode }: Variable): boolean {
  if (nameNode.type !== "identifier" || declaration.inside(/^(namespace_definition|template_declaration)$/))
    return false;
  return scope === "global" ? !isMarked(declaration, /^static$/) : isMarked(declaration, /^extern$/);
}

function globalsIn({ root }: ParsedFile): Variable[] {
  return root.all().flatMap(variablesOf).filter(isLinkedByName);
}

export function keepNamesApart(file: ParsedFile, outline: Outline, changes: Changes): void {
  const isDefinition = ({ declaration, value }: Variable): boolean =>
    value !== undefined || !isMarked(declaration, /^extern$/);
  const defined = new Set(
    outline.files
      .flatMap(globalsIn)
      .filter(isDefinition)
      .map(({ name }) => name),
  );
  for (const { name, declarator } of globalsIn(file).filter((own) => defined.has(own.name))) {
    const named = declarator.type === "init_declarator" ? declarator.child("declarator") : declarator;
    if (named) changes.wrap(named, "", ` __asm__("${OWN_PREFIX}${name}")`);
  }
  const rewritten = outline.routines.filter(
    ({ name, isMember }) => !isMember && WRITTEN_AGAIN.test(name) && name !== functionOf(outline.problem),
  );
  for (const node of file.root.all()) {
    const isOwn = node.type === "identifier" && node.parent?.type !== "qualified_identifier";
    if (isOwn && rewritten.some(({ name }) => name === node.text)) changes.replace(node, OWN_PREFIX + node.text);
  }
}
