// Finds the uses of an array's places that can be checked, and the arrays whose size a pointer to them should carry.
import type { Outline } from "../outline.js";
import { FUNCTION, type Node, rootOf, WORKED_OUT_BY_COMPILER } from "../syntax/node.js";
import { isMarked, type Variable, variablesOf } from "../syntax/variables.js";
import type { Changes } from "./changes.js";
import { changingNames, dimensionsOf, isSizedByVariable } from "./sized-arrays.js";

/** C++ lets no jump pass a declaration that does something. */
function mayBeJumpedOver(declaration: Node): boolean {
  const hasGoto = declaration
    .inside(FUNCTION)
    ?.all()
    .some(({ type }) => type === "goto_statement");
  return hasGoto || !/^(compound_statement|translation_unit)$/.test(declaration.parent?.type ?? "");
}

export class ArrayPlaces {
  /** The arrays whose size is a variable. No template takes their type. */
  readonly #sized: Variable[];
  #declared = 0;

  constructor(outline: Outline) {
    const changing = changingNames(outline);
    const variables = outline.files.flatMap(({ root }) => root.all().flatMap(variablesOf));
    this.#sized = variables.filter((variable) => isSizedByVariable(variable, changing));
  }

  /** Tells the runtime of each array that a declaration makes. */
  declare(declaration: Node, changes: Changes): void {
    if (declaration.type !== "declaration" || isMarked(declaration, /^extern$/)) return;
    const arrays = variablesOf(declaration).filter(({ wrappers }) => wrappers.at(-1)?.type === "array_declarator");
    if (arrays.length === 0 || mayBeJumpedOver(declaration)) return;
    for (const { nameNode, scope } of arrays) {
      const own = `${scope === "global" ? "static " : ""}dicegrade::KnownArray dicegradeArray${this.#declared++}`;
      changes.wrap(declaration, "", ` ${own}(&${nameNode.text}, sizeof ${nameNode.text});`);
    }
  }

  /** `site` numbers the place in the source. It is called only for a use that is checked. */
  check(use: Node, changes: Changes, site: () => number): void {
    const array = use.type === "subscript_expression" ? use.child("argument") : undefined;
    // The address of the place just past an array may be taken.
    const isAddress = use.parent?.type === "pointer_expression" && use.parent.operator === "&";
    if (!array || isAddress || use.inside(WORKED_OUT_BY_COMPILER)) return;
    const isHere = ({ name, declaration }: Variable): boolean =>
      name === rootOf(array).text && use.start > declaration.start && use.end <= (declaration.parent?.end ?? 0);
    const sized = this.#sized.findLast(isHere);
    const [place] = use.child("indices")?.children ?? [];
    const isWhole = sized?.name === array.text;
    if (sized && dimensionsOf(sized).length > 1) {
      // The compiler's own check sees to these, but lets the row just past the last through.
      if (isWhole && place)
        changes.wrap(place, "dicegrade::within(", `, sizeof ${sized.name} / sizeof ${sized.name}[0])`);
    } else changes.wrap(array, " dicegrade::placesOf(", `${isWhole ? " + 0" : ""}, ${site()}, dicegrade::Rank<2>())`);
  }
}
