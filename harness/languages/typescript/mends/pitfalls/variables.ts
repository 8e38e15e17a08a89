// Pitfalls in where a variable is declared, and in how it is given a value.
import type { Binding, NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import { certain, possible } from "../../../edits.js";
import { lastName } from "../../compile/syntax.js";
import { HOOKS } from "../../runtime/program.js";
import { GLOBAL_NAMES } from "../built-in-names.js";
import type { Listing } from "../listing.js";
import { bindingsAt, isVariable } from "../names.js";
import { mending, mendingWith, type Proposal, rangeOf } from "../proposal.js";

const MOST_NAMES = 8;

interface Declared {
  binding: Binding;
  name: string;
  /** The code of its first value. */
  initial?: string;
}

/** The variable that a statement such as `let total = 0;` declares. */
function declaredBy(path: NodePath, listing: Listing): Declared | undefined {
  const [declarator, another] = path.isVariableDeclaration() && path.inList ? path.get("declarations") : [];
  if (!declarator || another || declarator.node.id.type !== "Identifier") return undefined;
  const { name } = declarator.node.id;
  const binding = path.scope.getBinding(name);
  const initial = declarator.node.init ? listing.code(declarator.get("init") as NodePath) : undefined;
  return binding && { binding, name, initial };
}

function hidesAnother(path: NodePath, listing: Listing): Proposal[] {
  const declared = declaredBy(path, listing);
  const outer = declared?.binding.scope.parent?.getBinding(declared.name);
  if (!declared || !outer || outer.kind === "module") return [];
  const { name, initial } = declared;
  const { kind } = path.node as t.VariableDeclaration;
  const message = `This ${kind} makes a second ${name}, which hides the one on line ${outer.identifier.loc?.start.line}. The first one does not change.`;
  const isNeverSet = outer.constant && (outer.kind === "let" || outer.kind === "var");
  const isSuspect =
    isNeverSet || !declared.binding.referenced || new RegExp(`\\b${name.replaceAll("$", "")}\\b`).test(initial ?? "");
  return mendingWith(path, isSuspect ? certain(message) : possible(message), [
    initial ? `;${name} = ${initial};` : ";",
  ]);
}

function startsAgain(path: NodePath, listing: Listing): Proposal[] {
  const declared = declaredBy(path, listing);
  const holder = path.findParent((parent) => parent.isLoop() || parent.isFunction());
  if (!declared?.initial || !holder) return [];
  const { name, initial, binding } = declared;
  // A collection changes though its variable does not.
  const isCollection = holder.isLoop() && /^(\[\]|\{\}|new \w)/.test(initial);
  if (!isCollection && (binding.constant || binding.kind === "const")) return [];
  if (holder.isLoop()) {
    const gap = listing.gapBefore(holder);
    const pitfall = possible(`${name} is declared inside the loop, so it starts again on every pass.`);
    return gap
      ? mending(path, pitfall, [
          [
            { place: path, code: ";" },
            { place: gap, code: listing.code(path), declares: true },
          ],
        ])
      : [];
  }
  const kept = `${HOOKS}.kept.${name}`;
  const uses = listing.paths.filter(
    (use) => use.isIdentifier({ name }) && isVariable(use) && use.scope.getBinding(name) === binding,
  );
  const pitfall = possible(`${name} is declared inside this function, so it starts again on every call.`);
  return mending(path, pitfall, [
    [{ place: path, code: `;${kept} ??= ${initial};` }, ...uses.map((place) => ({ place, code: kept }))],
  ]);
}

function neverStartsAgain(path: NodePath, listing: Listing): Proposal[] {
  const declared = declaredBy(path, listing);
  // A page has to keep its state outside its handlers.
  if (listing.pageIds.length > 0) return [];
  if (!declared?.initial || declared.binding.constant || !/^(\d+|true|false|""|\[\])$/.test(declared.initial))
    return [];
  const { name, initial, binding } = declared;
  const users = new Set(
    [...binding.constantViolations, ...binding.referencePaths].map((use) => use.getFunctionParent()),
  );
  const [user] = users;
  const [gap] =
    user && users.size === 1 && binding.scope.getFunctionParent() === null ? listing.gapsOf(user.get("body")) : [];
  const pitfall = possible(
    `${name} is declared outside the function that uses it, so it keeps its value from one call to the next.`,
  );
  return gap ? mending(path, pitfall, [[{ place: gap, code: `${name} = ${initial}` }]]) : [];
}

function noFirstValue(path: NodePath, listing: Listing): Proposal[] {
  const isBare = path.isClassProperty() ? !path.node.value : declaredBy(path, listing)?.initial === undefined;
  const name = path.isClassProperty() ? lastName(path.node.key) : declaredBy(path, listing)?.name;
  if (name === undefined || !isBare) return [];
  const pitfall = possible(`${name} is given no first value, so it starts as undefined.`);
  const declaration = listing
    .code(path)
    .replace(/;$/, "")
    .replace(/^([^:]*?)[!?]:/, "$1:");
  const values = ["[]", "0", '""', "false", "true", "1", "{}", "new Map()"];
  return mendingWith(
    path,
    pitfall,
    values.map((value) => `${declaration} = ${value};`),
  );
}

function changesAConstant(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isVariableDeclaration({ kind: "const" })) return [];
  const changed = Object.keys(path.getBindingIdentifiers()).flatMap((name) => {
    const change = path.scope.getBinding(name)?.constantViolations.find(({ node }) => node !== path.parent);
    return change ? `${name} is a const, so line ${change.node.loc?.start.line} cannot give it a new value.` : [];
  });
  return changed[0] ? mendingWith(path, certain(changed[0]), [listing.code(path).replace("const", "let")]) : [];
}

/** `total` inside a class that has a field or a method of that name. */
function lacksThis(path: NodePath, listing: Listing): Proposal[] {
  const owner =
    path.isIdentifier() && listing.graph.isFree(path.node) ? path.findParent((parent) => parent.isClassBody()) : null;
  const name = listing.written(path);
  if (!owner?.isClassBody() || !owner.node.body.some((member) => "key" in member && lastName(member.key) === name))
    return [];
  const pitfall = certain(`${name} belongs to the object, and is not a variable. A method reaches it through this.`);
  return mendingWith(path, pitfall, [`this.${name}`]);
}

/** `total =+ roll` */
function backwardsOperator(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isAssignmentExpression({ operator: "=" }) || !/^[^=]*=\+/.test(listing.written(path))) return [];
  const pitfall = certain("=+ does not add. It is read as = and then a plus sign, so the old value is lost.");
  return mendingWith(path, pitfall, [listing.code(path).replace("=+", "+=")]);
}

/** `mine = theirs = []` */
function oneListForTwo(path: NodePath, listing: Listing): Proposal[] {
  const inner = path.isAssignmentExpression() ? path.get("right") : undefined;
  if (!inner?.isAssignmentExpression() || inner.node.right.type !== "ArrayExpression") return [];
  const pitfall = possible("This makes one list, and gives it two names. What is added to one shows in the other.");
  return mending(path, pitfall, [[{ place: inner, code: `(${listing.code(inner)}, [])` }]]);
}

function changesOnlyACopy(path: NodePath): Proposal[] {
  const name = path.isAssignmentExpression() && path.node.left.type === "Identifier" ? path.node.left.name : "";
  const binding = path.scope.getBinding(name);
  if (binding?.kind !== "param" || path.findParent((parent) => parent.isLoop())) return [];
  if (binding.referencePaths.some((use) => rangeOf(use)[0] > rangeOf(path)[1])) return [];
  const pitfall = certain(
    `${name} is a parameter, which is the function's own copy. Changing it changes nothing for the caller.`,
  );
  return mendingWith(path, pitfall, []);
}

function unknownName(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isIdentifier() || !isVariable(path) || !listing.graph.isFree(path.node)) return [];
  const { name } = path.node;
  const elsewhere = listing.paths.find((other) => declaredBy(other, listing)?.name === name);
  if (elsewhere) {
    const pitfall = certain(
      `${name} is declared on line ${elsewhere.node.loc?.start.line}, and exists only inside the braces round that line.`,
    );
    const hoisted = listing.code(elsewhere).replace(/^\w+/, "var");
    return mending(
      path,
      pitfall,
      elsewhere.getFunctionParent() === path.getFunctionParent() ? [[{ place: elsewhere, code: hoisted }]] : [],
    );
  }
  const isBuiltIn = GLOBAL_NAMES.has(name) || path.key === "callee";
  const gap =
    path.key === "left" && path.parentPath.parentPath?.isExpressionStatement()
      ? listing.gapsOf(path.scope.getProgramParent().path)[0]
      : undefined;
  const pitfall = possible(`Nothing is called ${name}. Check its spelling, and that it is declared.`);
  const others = bindingsAt(path).map(({ identifier }) => identifier.name);
  return [
    ...mendingWith(path, pitfall, isBuiltIn ? [] : others.slice(0, MOST_NAMES)).filter(
      ({ splices }) => splices.length > 0,
    ),
    ...(gap ? mending(path, pitfall, [[{ place: gap, code: `let ${name}`, declares: true }]]) : []),
  ];
}

export const VARIABLE_PITFALLS = [
  hidesAnother,
  startsAgain,
  neverStartsAgain,
  noFirstValue,
  changesAConstant,
  backwardsOperator,
  oneListForTwo,
  changesOnlyACopy,
  lacksThis,
  unknownName,
];
