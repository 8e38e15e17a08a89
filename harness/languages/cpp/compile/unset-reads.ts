// Finds the places where a program may read a value that was never set. Only a run can tell whether it does.

import type { Outline } from "../outline.js";
import { NAME } from "../structure/call-graph.js";
import { calledName, type Node, rootOf, testOf, WORKED_OUT_BY_COMPILER } from "../syntax/node.js";
import { isMarked, startsUnset, variablesOf } from "../syntax/variables.js";

/** The library's functions that take their arguments by value. Any other may be about to set what it is given. */
const READS_ARGUMENTS =
  /^(printf|putchar|to_string|to(upper|lower)|is(alpha|digit|upper|lower)|max|min|f?abs|sqrt|pow|push_back|at|\w+_cast)$/;

function namesIn(node: Node): string[] {
  return node.all().flatMap((inner) => (NAME.test(inner.type) ? inner.text : []));
}

/** The names that may hold such a value. A check slows a read down, so others get none. */
export function suspectNames({ files, routines }: Outline): Set<string> {
  const nodes = files.flatMap(({ root }) => root.all());
  const variables = nodes.flatMap(variablesOf);
  const isNewMemory = (node: Node | undefined): boolean =>
    node?.type === "new_expression" || /\bmalloc\b/.test(node?.text ?? "");
  const suspects = new Set(
    variables.filter((own) => startsUnset(own) || isNewMemory(own.value)).map(({ name }) => name),
  );
  const calls = nodes.filter((node) => calledName(node));
  // What is passed on is as unset in the function that gets it.
  for (let known = 0; known < suspects.size; ) {
    known = suspects.size;
    for (const call of calls) {
      const callees = routines.filter(({ name }) => name === calledName(call));
      for (const [place, argument] of call.child("arguments")?.children.entries() ?? []) {
        if (!suspects.has(rootOf(argument).text)) continue;
        for (const { name } of callees.flatMap(({ parameters }) =>
          parameters.slice(place, place + 1).flatMap(variablesOf),
        ))
          suspects.add(name);
      }
    }
  }
  for (const { name, declaration, scope } of variables)
    if (scope === "global" && isMarked(declaration, /^const/)) suspects.delete(name);
  return suspects;
}

/** Whether the code round an expression takes its value, rather than its address, or sets it. */
function isRead(node: Node): boolean {
  const { parent, role } = node;
  switch (parent?.type) {
    case "binary_expression":
      return parent.operator !== ">>";
    case "assignment_expression":
      return role === "right" || parent.operator !== "=";
    case "init_declarator":
      return role === "value" && parent.child("declarator")?.type === "identifier";
    case "field_expression":
    case "pointer_expression":
      return role === "argument" && (parent.operator === "->" || parent.operator === "*");
    case "argument_list":
      return READS_ARGUMENTS.test((parent.parent && calledName(parent.parent)) ?? "");
    case "parenthesized_expression":
      return parent.parent?.type === "do_statement" || isRead(parent);
    case "for_statement":
      return testOf(parent) === node;
    default:
      return /^((unary|update|conditional|cast)_expression|return_statement|condition_clause|subscript_argument_list)$/.test(
        parent?.type ?? "",
      );
  }
}

export function mayReadUnset(node: Node, suspects: ReadonlySet<string>): boolean {
  const isPart =
    /^(subscript|field)_expression$/.test(node.type) || (node.type === "pointer_expression" && node.operator === "*");
  if (node.type !== "identifier" && !isPart) return false;
  const isSuspect =
    suspects.has(rootOf(node).text) ||
    namesIn(node.child("field") ?? node.child("argument") ?? node).some((name) => suspects.has(name));
  return isSuspect && isRead(node) && !node.inside(WORKED_OUT_BY_COMPILER);
}
