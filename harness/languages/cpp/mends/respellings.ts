// Names that are misspelt, or in the wrong letter case: where the program uses them, and where the cases call for them.

import { functionOf, parametersOf } from "../../../assignment/names.js";
import type { Change } from "../../edits.js";
import { certain } from "../../edits.js";
import { lookAlikes } from "../../look-alikes.js";
import { HEADER_OF } from "../compile/headers.js";
import type { Outline } from "../outline.js";
import { ownFiles, ownRoutines } from "../outline.js";
import type { ParsedFile } from "../structure/routines.js";
import type { Node } from "../syntax/node.js";
import { CLASS } from "../syntax/node.js";
import { variablesOf } from "../syntax/variables.js";
import { spotOf } from "./proposal.js";

const NAME = /^(field_|type_|namespace_)?identifier$/;

interface Use {
  file: ParsedFile;
  node: Node;
}

export function usesIn(outline: Outline): Use[] {
  return ownFiles(outline).flatMap((file) =>
    file.root
      .all()
      .filter(({ type }) => NAME.test(type))
      .map((node) => ({ file, node })),
  );
}

/** Changes a name wherever it stands. */
export function respelling(name: string, meant: string, message: string, outline: Outline): Change[] {
  const uses = usesIn(outline).filter(({ node }) => node.text === name);
  const [first] = uses;
  const patches = uses.map(({ file, node }) => ({ file: file.path, start: node.start, end: node.end, text: meant }));
  return first
    ? [
        {
          at: spotOf(first.node, first.file.path),
          patches: () => patches,
          isRespelling: true,
          pitfall: certain(message),
        },
      ]
    : [];
}

/** The names of the program's functions, classes and variables. */
export function declaredIn({ files, routines }: Outline): string[] {
  const nodes = files.flatMap(({ root }) => root.all());
  const types = nodes.flatMap((node) => (CLASS.test(node.type) ? (node.child("name")?.text ?? []) : []));
  const macros = nodes.flatMap((node) => (node.type === "preproc_def" ? (node.child("name")?.text ?? []) : []));
  return [...[...routines, ...nodes.flatMap(variablesOf)].map(({ name }) => name), ...types, ...macros];
}

/** The cases call for a name that the program lacks, and the program has a like one that they never call for. */
export function renamings(outline: Outline, calling: readonly string[]): Change[] {
  const wanted = new Set(calling.flatMap((code) => code.replace(/"[^"]*"|'[^']*'/g, "").match(/[A-Za-z_]\w*/g) ?? []));
  const written = new Set(usesIn(outline).map(({ node }) => node.text));
  const isPublicName = (name: string): boolean =>
    outline.routines.some((own) => own.name === name) ||
    !outline.files.some(({ root }) =>
      root
        .all()
        .flatMap(variablesOf)
        .some((own) => own.name === name && own.scope !== "member"),
    );
  const spare = declaredIn(outline).filter(
    (name) => !wanted.has(name) && !/^(main|constructor)$/.test(name) && isPublicName(name),
  );
  const target = functionOf(outline.problem);
  const callable = ownRoutines(outline).filter(
    ({ name, parameters }) => spare.includes(name) && parameters.length === parametersOf(outline.problem).length,
  );
  const isCalledFor = (name: string): boolean =>
    name === target || calling.some((code) => new RegExp(`\\.${name}\\b|\\b${name}\\(|^${name} `).test(code));
  const lacking = [...wanted].filter(
    (name) => !written.has(name) && !HEADER_OF.has(name) && name.length > 2 && isCalledFor(name),
  );
  return lacking.flatMap((name) => {
    // A function under quite another name is tried too. Only running it can show that it is the one.
    const candidates = new Set([
      ...lookAlikes(name, spare),
      ...(name === target ? callable.slice(0, 2).map((own) => own.name) : []),
    ]);
    const messageFor = (own: string): string =>
      `The cases call for ${name}, and this is called ${own}. Check its spelling and its capital letters.`;
    return [...candidates].flatMap((own) => respelling(own, name, messageFor(own), outline));
  });
}
