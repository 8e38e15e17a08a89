// Pitfalls in calling a function, and in using what it returns.
import type { Binding, NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import { certain, possible } from "../../../edits.js";
import { childrenOf, isCall, lastName } from "../../compile/syntax.js";
import { isPrinting, returnsValue } from "../../structure/behaviour.js";
import type { Routine } from "../../structure/call-graph.js";
import type { Listing } from "../listing.js";
import { bindingsAt, calledBy, goTogether, isRoll, isVariable, kindOf, variablesAt } from "../names.js";
import { mending, mendingWith, type Proposal } from "../proposal.js";

const GIVES_A_COPY =
  /^(to(Lower|Upper)Case|trim|replace(All)?|concat|slice|toString|toFixed|Number|parseInt|parseFloat|floor|round|map|filter)$/;
const ROLLS_AGAIN = "This rolls the die again, and gets a new number. To use one roll twice, keep it in a variable.";
const METHODS = /^(to(Lower|Upper)Case|trim|toString|random|replaceChildren|pop)$/;
const TAKES_A_FUNCTION = /^(addEventListener|setTimeout|setInterval)$/;

function promises({ node }: Routine, listing: Listing): boolean {
  const makesOne = (inner: t.Node): boolean => inner.type === "NewExpression" && lastName(inner.callee) === "Promise";
  return (
    Boolean(node.async) ||
    listing.graph.nodesIn(node.body).some(makesOne) ||
    /^: *Promise/.test(listing.file.text.slice(node.returnType?.start ?? 0, node.returnType?.end ?? 0))
  );
}

function missingAwait(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isCallExpression()) return [];
  const called = calledBy(path.node, listing);
  const name = lastName(path.node.callee) ?? "This";
  const asks =
    name === "question" && listing.file.imports.some(({ specifier }) => specifier.endsWith("readline/promises"));
  const holder = path.parentPath;
  const isChained = holder.isMemberExpression() && /^(then|catch|finally)$/.test(lastName(holder.node) ?? "");
  const isHandedOn =
    holder.isAwaitExpression() ||
    holder.isReturnStatement() ||
    holder.isArrowFunctionExpression() ||
    holder.isArrayExpression();
  if (!(asks || (called && promises(called, listing))) || isChained || isHandedOn) return [];
  const message = `There is no await here. ${name} gives a promise, so the program goes straight on without its result.`;
  const canAwait = path.getFunctionParent()?.node.async;
  // A call that nothing comes after has no need of one.
  const mayBeLast =
    holder.isExpressionStatement() &&
    holder.getAllNextSiblings().length === 0 &&
    holder.parentPath.parentPath?.isFunction();
  const isAtTop = holder.isExpressionStatement() && !path.getFunctionParent();
  const pitfall = mayBeLast || isAtTop ? possible(message) : certain(message);
  return mendingWith(path, pitfall, canAwait ? [`(await ${listing.code(path)})`] : []);
}

function notCalled(path: NodePath, listing: Listing): Proposal[] {
  const name = lastName(path.node) ?? "";
  const [own] = isVariable(path) || path.isMemberExpression() ? listing.graph.meant(path.node) : [];
  const isAccessor = own && "kind" in own.node && own.node.kind !== "method";
  const isOwn = own?.name === name && !isAccessor;
  if (!isOwn && !(path.isMemberExpression() && METHODS.test(name))) return [];
  const holder = path.parentPath as NodePath;
  if (
    path.key === "callee" ||
    path.key === "object" ||
    holder.isExportSpecifier() ||
    (path.key === "left" && holder.isAssignmentExpression())
  )
    return [];
  const message = `${name} is named here, but not called. A call needs round brackets after the name.`;
  // A function is often handed to another, or kept under a second name, on purpose.
  const mayBeMeant =
    !/^(ExpressionStatement|BinaryExpression|TemplateLiteral|IfStatement|WhileStatement|AwaitExpression)$/.test(
      holder.type,
    );
  const takes = listing.graph.meant(path.node)[0]?.node.params.length ?? 0;
  const args = takes === 1 ? variablesAt(path, listing).map(({ code }) => code) : [""];
  return mendingWith(
    path,
    mayBeMeant ? possible(message) : certain(message),
    args.map((argument) => `${listing.code(path)}(${argument})`),
  );
}

function calledTooSoon(path: NodePath, listing: Listing): Proposal[] {
  const holder = path.parent;
  const called = calledBy(path.node, listing);
  const isHandler = isCall(holder)
    ? TAKES_A_FUNCTION.test(lastName(holder.callee) ?? "")
    : holder.type === "AssignmentExpression" && /^on[a-z]+$/.test(lastName(holder.left) ?? "");
  if (!called || !isHandler || path.key === "callee") return [];
  const message = `The brackets call ${called.name} at once, and hand over only its result. What is wanted here is the function itself.`;
  return mendingWith(path, returnsValue(called, listing.graph) ? possible(message) : certain(message), [
    `() => ${listing.code(path)}`,
  ]);
}

function resultThrownAway(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isExpressionStatement()) return [];
  const outer = path.get("expression");
  const value = outer.isAwaitExpression() ? outer.get("argument") : outer;
  const called = calledBy(value.node, listing);
  const isPure = value.isBinaryExpression()
    ? /^[-+*/%]$/.test(value.node.operator)
    : value.isCallExpression() && !called && GIVES_A_COPY.test(lastName(value.node.callee) ?? "");
  if (!isPure && !(called && returnsValue(called, listing.graph) && !isRoll(value.node, listing))) return [];
  const what = called ? `What ${called.name} returns` : "The result of this";
  const message = `${what} is thrown away: nothing stores it, returns it or prints it.`;
  const kind = kindOf(value, listing);
  const targets = variablesAt(path, listing).filter(
    (variable) => !variable.isConstant && goTogether(variable.kind, kind),
  );
  const uses = targets.flatMap(({ code }) => [`${code} =`, `${code} +=`]);
  const codes = [...uses, ...(path.getFunctionParent() ? ["return"] : [])].map(
    (use) => `${use} ${listing.code(outer)};`,
  );
  return mendingWith(path, isPure ? certain(message) : possible(message), codes);
}

function reordersInPlace(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isMemberExpression() || path.key !== "callee") return [];
  const [name, list] = [lastName(path.node), path.get("object")];
  if ((name !== "sort" && name !== "reverse") || !isVariable(list)) return [];
  const message = `${name} changes the list that it is called on, and makes no copy.`;
  return mendingWith(list, possible(message), [`[...${listing.code(list)}]`]);
}

function sortsAsText(path: NodePath, listing: Listing): Proposal[] {
  if (
    !path.isCallExpression() ||
    path.node.arguments.length > 0 ||
    !/^(sort|toSorted)$/.test(lastName(path.node.callee) ?? "")
  )
    return [];
  const pitfall = possible("With nothing in its brackets, sort compares the items as text, so 10 comes before 9.");
  const sort = listing.code(path.get("callee"));
  return mendingWith(path, pitfall, [`${sort}((a, b) => a - b)`, `${sort}((a, b) => b - a)`]);
}

function wastedRoll(path: NodePath, listing: Listing): Proposal[] {
  if (!isRoll(path.node, listing)) return [];
  const holder = path.parentPath as NodePath;
  const name = holder.isVariableDeclarator() ? lastName(holder.node.id) : undefined;
  const isNeverRead =
    holder.isExpressionStatement() || (name !== undefined && !path.scope.getBinding(name)?.referenced);
  const unused = "This roll is never used. It still takes a die, so every later roll is the wrong one.";
  const kept = variablesAt(path, listing).filter(({ kind }) => goTogether(kind, "number"));
  return [
    ...mending(path, isNeverRead ? certain(unused) : possible(unused), [
      [holder.isExpressionStatement() ? { place: holder, code: ";" } : { place: path, code: "0" }],
    ]),
    ...(holder.isVariableDeclarator() || isNeverRead
      ? []
      : mendingWith(
          path,
          possible(ROLLS_AGAIN),
          kept.slice(0, 4).map(({ code }) => code),
        )),
  ];
}

/** A line that is to show a pair of dice, and rolls both of them again. */
function rollsAgainToShow(path: NodePath, listing: Listing): Proposal[] {
  if (!isPrinting(path.node, listing.graph)) return [];
  const rolls = listing.paths.filter((inner) => isRoll(inner.node, listing) && inner.isDescendant(path));
  const holdsARoll = ({ path: declared, constantViolations }: Binding): boolean =>
    [declared, ...constantViolations].some(({ node }) => childrenOf(node).some((child) => isRoll(child, listing)));
  const kept = bindingsAt(path).filter(holdsARoll).slice(0, rolls.length);
  if (rolls.length < 2 || kept.length < rolls.length) return [];
  const splices = rolls.map((place, index) => ({ place, code: kept[index]?.identifier.name ?? "" }));
  return mending(rolls[0] as NodePath, possible(ROLLS_AGAIN), [splices]);
}

function missingArgument(path: NodePath, listing: Listing): Proposal[] {
  const called = calledBy(path.node, listing);
  if (!called || !path.isCallExpression() || path.node.arguments.some(({ type }) => type === "SpreadElement"))
    return [];
  const lacking = called.node.params[path.node.arguments.length];
  if (lacking?.type !== "Identifier" || lacking.optional || listing.graph.meant(path.node.callee).length > 1) return [];
  const pitfall = certain(`This call gives ${called.name} too few arguments, so its ${lacking.name} is undefined.`);
  const given = path.get("arguments").map((argument) => listing.code(argument));
  const calls = variablesAt(path, listing).flatMap(({ code }) => [
    [...given, code],
    [code, ...given],
  ]);
  return mendingWith(
    path,
    pitfall,
    calls.map((args) => `${listing.code(path.get("callee"))}(${args.join()})`),
  );
}

/** Whether running a statement can lead on to the one after it. */
function canFinish(node: t.Node | null | undefined): boolean {
  if (node?.type === "BlockStatement") return node.body.every(canFinish);
  if (node?.type === "IfStatement") return canFinish(node.consequent) || canFinish(node.alternate);
  return node?.type !== "ReturnStatement" && node?.type !== "ThrowStatement";
}

function isResultUsed(routine: Routine, listing: Listing): boolean {
  const isUsed = (call: NodePath): boolean => {
    const holder = call.parentPath?.isAwaitExpression() ? call.parentPath.parentPath : call.parentPath;
    return !/^(ExpressionStatement|ArrowFunctionExpression|ReturnStatement|MemberExpression)$/.test(holder?.type ?? "");
  };
  const declared = listing.file.text.slice(routine.node.returnType?.start ?? 0, routine.node.returnType?.end ?? 0);
  return (
    /number|string|boolean/.test(declared) ||
    listing.paths.some((call) => calledBy(call.node, listing) === routine && isUsed(call))
  );
}

function missingReturn(path: NodePath, listing: Listing): Proposal[] {
  const holder = path.isFunction() ? path : path.isReturnStatement() && !path.node.argument && path.getFunctionParent();
  const routine = holder ? listing.graph.routineAt(holder.node) : undefined;
  if (!routine?.name || !isResultUsed(routine, listing)) return [];
  const place = path.isFunction() ? listing.gapsOf(path.get("body")).at(-1) : path;
  if (!place || (path.isFunction() && !canFinish(path.node.body))) return [];
  const message = `${routine.name} can end here without returning a value, so its caller gets undefined. A return with a value is missing.`;
  const values = [...variablesAt(place, listing).map(({ code }) => code), "0", "false", "true"];
  return mending(
    place,
    certain(message),
    values.map((value) => [{ place, code: `return ${value};` }]),
  );
}

export const CALL_PITFALLS = [
  missingAwait,
  notCalled,
  calledTooSoon,
  resultThrownAway,
  reordersInPlace,
  sortsAsText,
  wastedRoll,
  rollsAgainToShow,
  missingArgument,
  missingReturn,
];
