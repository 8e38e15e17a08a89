// The functions that a file defines.
import type { SourceFile } from "../sources.js";
import { CLASS, lastName, type Node, type Tree } from "../syntax/node.js";
import { declaredBy, isWrappedIn } from "../syntax/variables.js";

export type ParsedFile = SourceFile & Tree;

export interface Routine {
  name: string;
  file: ParsedFile;
  /** The function's definition, or the lambda. */
  node: Node;
  /** The whole statement, with any `template` line. A comment about it stands above that. */
  holder: Node;
  body: Node;
  parameters: Node[];
  isMember: boolean;
  /** A constructor, a destructor or an operator, which runs without being named. */
  isImplicit: boolean;
  /** Whether its result is a pointer or a reference. */
  returnsAddress: boolean;
}

/** What stands between `#if 0` and its `#else` or `#endif` is not compiled. */
export function isCompiled(node: Node): boolean {
  const isSwitchedOff = node.parent?.type === "preproc_if" && node.parent.child("condition")?.text === "0";
  return !isSwitchedOff || node.role === "alternative";
}

export function parametersIn(declarator: Node | undefined): Node[] {
  return declarator?.child("parameters")?.children.filter(({ text }) => text !== "void") ?? [];
}

function definedFunction(node: Node, body: Node, file: ParsedFile): Routine | undefined {
  const declared = declaredBy(node.child("declarator"));
  if (!declared || !isWrappedIn(declared, "function")) return undefined;
  const { name, nameNode, wrappers } = declared;
  const isMember = nameNode.type === "qualified_identifier" || node.inside(CLASS) !== undefined;
  const isConstructor = isMember && !node.child("type");
  return {
    name: isConstructor ? "constructor" : name,
    file,
    node,
    holder: node.parent?.type === "template_declaration" ? node.parent : node,
    body,
    parameters: parametersIn(wrappers.findLast(({ type }) => type === "function_declarator")),
    isMember,
    isImplicit: isConstructor || /^operator\b/.test(name),
    returnsAddress: isWrappedIn(declared, "pointer") || isWrappedIn(declared, "reference"),
  };
}

function namedLambda(node: Node, body: Node, file: ParsedFile): Routine | undefined {
  const name = node.role === "value" ? lastName(node.parent?.child("declarator")) : undefined;
  const holder = node.inside(/^declaration$/);
  if (!name || !holder) return undefined;
  const parameters = parametersIn(node.child("declarator"));
  return { name, file, node, holder, body, parameters, isMember: false, isImplicit: false, returnsAddress: false };
}

export function routinesIn(file: ParsedFile): Routine[] {
  return file.root.all(isCompiled).flatMap((node) => {
    const read = { function_definition: definedFunction, lambda_expression: namedLambda }[node.type];
    const body = node.child("body");
    return (read && body && read(node, body, file)) || [];
  });
}

/** The declarations in a file of a function of this name, which have no body. */
export function prototypesOf(name: string, { root }: Tree): Node[] {
  return root
    .all((node) => node.type !== "compound_statement")
    .filter((node) => {
      const declared = /^(field_)?declaration$/.test(node.type) ? declaredBy(node.child("declarator")) : undefined;
      return declared?.name === name && isWrappedIn(declared, "function");
    });
}
