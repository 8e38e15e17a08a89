// Why a step does not compile against a student's code, in the same words for g++ and clang++.

import type { Place } from "../../../transcript/events.js";
import { clipped, listed } from "../../../words.js";
import type { Finding } from "../../finding.js";
import { inPlainWords, UNDECLARED } from "../compile/error-words.js";
import type { Outline } from "../outline.js";
import { ownFiles } from "../outline.js";
import { prototypesOf } from "../structure/routines.js";
import type { Node } from "../syntax/node.js";
import { CLASS, placeOf } from "../syntax/node.js";
import { declaredBy, variablesOf } from "../syntax/variables.js";

const NO_MEMBER = [
  /^'(?:const )?(?:class |struct )?(?<type>\w+)[^']*'.* has no member named '(?<name>[^']+)'/,
  /^no member named '(?<name>[^']+)' in '(?<type>\w+)/,
  /^'(?<name>\w+)' is not a member of '(?<type>\w+)/,
];
const NOT_PUBLIC =
  /is (private|protected) within|is a (private|protected) member|calling a (private|protected) constructor/;
const NOT_CONST = /discards qualifiers|is not marked const/;
const NO_OPERATOR = /^no match for 'operator|^invalid operands|^no viable overloaded|does not provide a \w+ operator/;

function declarationsOf(name: string, outline: Outline): { at: Place; text: string }[] {
  const own = ownFiles(outline);
  const prototypes = own.flatMap((file) =>
    prototypesOf(name, file).map((node) => ({ at: placeOf(file, node), text: node.text })),
  );
  const bodies = outline.routines
    .filter(({ node, file }) => own.includes(file) && declaredBy(node.child("declarator"))?.name === name)
    .map(({ node, body, file }) => ({
      at: placeOf(file, node),
      text: file.text.slice(node.start, (node.child("declarator") ?? body).end),
    }));
  const fields = own.flatMap((file) =>
    file.root
      .all()
      .flatMap(variablesOf)
      .filter((variable) => variable.scope === "member" && variable.name === name)
      .map(({ declaration }) => ({ at: placeOf(file, declaration), text: declaration.text })),
  );
  return prototypes.length > 0 ? prototypes : [...bodies, ...fields];
}

function placeOfType(name: string | undefined, outline: Outline): Place | undefined {
  const isIt = (node: Node): boolean =>
    CLASS.test(node.type) &&
    node.child("body") !== undefined &&
    (name === undefined || node.child("name")?.text === name);
  return ownFiles(outline).flatMap((file) =>
    file.root
      .all()
      .filter(isIt)
      .map((node) => placeOf(file, node)),
  )[0];
}

/** The name of the student's that an error is about: the last that the compiler gives, or else the last that the step has. */
function subjectOf(said: string, step: string, outline: Outline): string | undefined {
  const isOwn = (name: string): boolean =>
    declarationsOf(name, outline).length > 0 || placeOfType(name, outline) !== undefined;
  const isFunction = (name: string): boolean => isOwn(name) && !placeOfType(name, outline);
  const ofStep = (step.match(/[A-Za-z_]\w*/g) ?? []).filter(isOwn);
  const ofCompiler = (said.match(/[A-Za-z_]\w*(?=[('])/g) ?? []).filter((name) => ofStep.includes(name));
  const isOfConstructor = /constructor|\b(\w+)::\1\(/.test(said);
  return (
    (isOfConstructor ? undefined : (ofCompiler.find(isFunction) ?? ofStep.findLast(isFunction))) ??
    ofCompiler[0] ??
    ofStep[0]
  );
}

export function stepFailure(said: string, step: string, outline: Outline): Finding {
  const lacking = NO_MEMBER.map((pattern) => pattern.exec(said)?.groups).find(Boolean);
  if (lacking)
    return {
      message: `${lacking.type} has no member called ${lacking.name}. Write it, or check its spelling.`,
      at: placeOfType(lacking.type, outline),
    };
  const unknown = UNDECLARED.exec(said)?.slice(1).find(Boolean);
  if (unknown)
    return {
      message: `This step needs ${unknown}, and your code does not declare it. Write it, or check its spelling.`,
    };
  if (NO_OPERATOR.test(said))
    return {
      message: "This step uses an operator that your class does not have for these values.",
      at: placeOfType(undefined, outline),
    };
  const name = subjectOf(said, step, outline);
  if (name === undefined)
    return { message: `This step does not compile with your code. ${inPlainWords(said, 0, outline)}` };
  const declarations = declarationsOf(name, outline);
  const at = declarations[0]?.at ?? placeOfType(name, outline);
  const what = placeOfType(name, outline) ? `The constructor of ${name}` : name;
  if (NOT_PUBLIC.test(said))
    return { message: `${what} is not public, so it cannot be used from outside. Declare it under "public:".`, at };
  if (NOT_CONST.test(said))
    return { message: `${what} is called on an object that must not change. Declare it const.`, at };
  if (declarations.length === 0) return { message: `${name} has no constructor that fits this step. Write one.`, at };
  const written = listed(declarations.map(({ text }) => clipped(text.replace(/\s+/g, " ").replace(/;$/, ""), 100)));
  return { message: `${what} has another signature than this step needs. It is declared as ${written}.`, at };
}
