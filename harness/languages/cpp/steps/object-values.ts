// The code that puts a program's own objects into words. A struct is its fields, as an object is in any language.

import { inAList, showCode } from "../compile/driver.js";
import type { Outline } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import { isCompiled } from "../structure/routines.js";
import type { Node } from "../syntax/node.js";
import { CLASS } from "../syntax/node.js";
import { isMarked, variablesOf } from "../syntax/variables.js";

/** A stream, or an object that keeps its data private, is no value. */
const FOR_ANY_OTHER = `template <class Other> void show(const Other&, Rank<0>) { showWord("undefined"); }
template <class Target> void show(Target* const& pointer, Rank<2>) { showWord(pointer ? "a pointer" : "nullptr"); }`;

/** Undefined unless it has some, and they are all public. */
function publicFieldsOf(type: Node): string[] | undefined {
  let isPublic = type.type === "struct_specifier";
  const fields: string[] = [];
  for (const member of type.child("body")?.children ?? []) {
    if (member.type === "access_specifier") isPublic = member.text.startsWith("public");
    const own = isMarked(member, /^static$/) ? [] : variablesOf(member);
    if (own.length > 0 && !isPublic) return undefined;
    fields.push(...own.map(({ name }) => name));
  }
  return fields.length > 0 ? fields.sort() : undefined;
}

/** Only a type at the top of a file can be named from outside. */
function nameOf(type: Node): string | undefined {
  if (type.inside(/^(template_declaration|namespace_definition|function_definition|field_declaration_list)$/))
    return undefined;
  const alias = type.parent?.type === "type_definition" ? type.parent.child("declarator") : undefined;
  return type.child("name")?.text ?? (alias?.type === "type_identifier" ? alias.text : undefined);
}

/** Whether the first file has a file's text in it, and so knows its types. */
function seenFromEntry({ entry, files }: Outline): ParsedFile[] {
  const seen = new Set([entry]);
  for (const { includes } of seen)
    for (const file of files) if (includes.some(({ target }) => target === file.path)) seen.add(file);
  return [...seen];
}

/** It is empty for a program with no struct, unless `isAlwaysNeeded`. */
export function objectsCode(outline: Outline | undefined, isAlwaysNeeded: boolean): string {
  const types = (outline ? seenFromEntry(outline) : []).flatMap(({ root }) =>
    root.all(isCompiled).filter(({ type }) => CLASS.test(type)),
  );
  const shown = types.flatMap((type) => {
    const [name, fields] = [nameOf(type), publicFieldsOf(type)];
    return name && fields ? { head: `inline void show(const ::${name}& object, Rank<2>)`, fields } : [];
  });
  if (shown.length === 0 && !isAlwaysNeeded) return "";
  const bodies = shown.map(({ head, fields }) => {
    const each = fields.map((field) => `showWord("${field}: "); ${showCode(`object.${field}`)}`);
    return `${head} { showWord("{ "); ${inAList(each)} showWord(" }"); }`;
  });
  return ["namespace dicegrade {", FOR_ANY_OTHER, ...shown.map(({ head }) => `${head};`), ...bodies, "}"].join("\n");
}
