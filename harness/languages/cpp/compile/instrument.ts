// Puts calls of native/hooks.h into a student's functions, so that a run can say where it is and what was never set.
import { functionOf } from "../../../assignment/names.js";
import type { Place } from "../../../transcript/events.js";
import { clipped } from "../../../words.js";
import type { Outline } from "../outline.js";
import { isPrinter } from "../structure/behaviour.js";
import type { ParsedFile, Routine } from "../structure/routines.js";
import { calledName, FUNCTION, LOOP, type Node, placeOf, testOf } from "../syntax/node.js";
import { hasNumberType, isMarked, isWrappedIn, startsUnset, type Variable, variablesOf } from "../syntax/variables.js";
import { ArrayPlaces } from "./array-places.js";
import type { Changes } from "./changes.js";
import { mayReadUnset, suspectNames } from "./unset-reads.js";

/** A place where a value may turn out never to have been set, or to lie outside its array. A run names it by its number in the list of them all. */
export interface Site {
  /** No call uses an `ignored-result`. */
  kind: "variable" | "place" | "result" | "ignored-result";
  /** The variable as it is written there, or the function. */
  name: string;
  at: Place;
}

const STATEMENT = /_statement$|^(declaration|for_range_loop)$/;
const LIST_OF_STATEMENTS = /^(compound_statement|case_statement|labeled_statement|preproc_(if|ifdef|else|elif))$/;

function markFor(variable: Variable): string {
  const { name, declaration } = variable;
  const isPointer = isWrappedIn(variable, "pointer");
  // An empty text is what a program that appends to it, or prints it, counts on.
  if (!isPointer && isWrappedIn(variable, "array") && declaration.child("type")?.text === "char")
    return `dicegrade::markEmpty(&${name}, sizeof ${name});`;
  const isPlainData =
    isPointer || hasNumberType(declaration) ? "true" : `__is_trivial(${declaration.child("type")?.text})`;
  return `dicegrade::markUnset(&${name}, sizeof ${name}, ${isPlainData});`;
}

/** Instruments one program's files. */
export class Instrumenter {
  readonly sites: Site[] = [];
  readonly #suspects: Set<string>;
  readonly #places: ArrayPlaces;

  constructor(private readonly outline: Outline) {
    this.#suspects = suspectNames(outline);
    this.#places = new ArrayPlaces(outline);
  }

  instrument(file: ParsedFile, changes: Changes): void {
    for (const declaration of file.root.children) this.#places.declare(declaration, changes);
    for (const routine of this.outline.routines.filter((own) => own.file === file)) {
      const { node, body } = routine;
      // A lambda is taken as part of the function that it is in.
      if (node.inside(FUNCTION) || body.type !== "compound_statement" || isMarked(node, /^const(expr|eval)$/)) continue;
      const frame = `dicegrade::Frame dicegradeFrame(${this.outline.files.indexOf(file)}, ${node.line});`;
      changes.wrap({ start: body.start + 1, end: body.end - 1 }, frame, this.#missingReturn(routine));
      for (const inner of body.all().slice(1)) {
        if (STATEMENT.test(inner.type)) this.#follow(inner, changes);
        const siteFor = (kind: Site["kind"]): number =>
          this.#site(kind, clipped(inner.text.replace(/\s+/g, " "), 60), placeOf(file, inner));
        if (mayReadUnset(inner, this.#suspects))
          changes.wrap(inner, " dicegrade::checked(", `, ${siteFor("variable")})`);
        this.#places.declare(inner, changes);
        this.#places.check(inner, changes, () => siteFor("place"));
      }
    }
  }

  #site(kind: Site["kind"], name: string, at: Place): number {
    return this.sites.push({ kind, name, at }) - 1;
  }

  /** What stands at the end of a function that has to return something. */
  #missingReturn({ name, node, body, file, returnsAddress }: Routine): string {
    const type = node.child("type");
    if (!type || name === "main" || (!returnsAddress && /^(void|auto)$/.test(type.text))) return "";
    const isUsed = this.outline.files.some(({ root }) =>
      root.all().some((call) => calledName(call) === name && call.parent?.type !== "expression_statement"),
    );
    const isJudged = this.outline.problem.kind === "returns" && name === functionOf(this.outline.problem);
    const site = this.#site(isUsed || isJudged ? "result" : "ignored-result", name, {
      file: file.path,
      line: body.lastLine,
    });
    if (returnsAddress) return `dicegrade::stopForResult(${site});`;
    return hasNumberType(node)
      ? `return dicegrade::madeUpResult(${site});`
      : `dicegrade::lacksResult<${type.text.replaceAll("\n", " ")}>(${site});`;
  }

  /** Makes a statement say its line when it runs. */
  #follow(statement: Node, changes: Changes): void {
    const { type, parent, role, line } = statement;
    const unset = variablesOf(statement).filter(startsUnset);
    const isInList = LIST_OF_STATEMENTS.test(parent?.type ?? "");
    const isBranch = role === "body" || role === "consequence" || parent?.type === "else_clause";
    if (!isInList && !isBranch) {
      const numbers = unset.filter(({ wrappers, declaration }) => wrappers.length === 0 && hasNumberType(declaration));
      for (const { declarator } of numbers) changes.wrap(declarator, "", " = dicegrade::Unset()");
      return;
    }
    const test = /\bif\s+constexpr/.test(statement.text.slice(0, 20)) ? undefined : testOf(statement);
    const reach = this.#reachFor(statement);
    const isOnlyAShell = /^(compound|case|labeled)_statement$/.test(type) || (type === "if_statement" && test);
    if (!isOnlyAShell) {
      const [open, close] = isInList ? ["", ""] : ["{", "}"];
      changes.wrap(statement, ` ${open}dicegrade::${reach}(${line});`, unset.map(markFor).join("") + close);
    }
    const body = statement.child("body");
    if (test) changes.wrap(test, `dicegrade::${LOOP.test(type) ? "reachTurn" : "reach"}(${test.line}), `);
    else if (body && LOOP.test(type)) changes.wrap(body, `{dicegrade::reachTurn(${line});`, "}");
  }

  #reachFor(statement: Node): string {
    if (statement.type === "goto_statement") return "reachTurn";
    const mayPrint = (node: Node): boolean => isPrinter(node) || node.operator === "<<";
    return statement.type === "expression_statement" && statement.all().some(mayPrint) ? "reachPrinting" : "reach";
  }
}
