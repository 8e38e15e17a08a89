// Builds many changes into one program, each behind a test of which variant is running. It is then compiled only once.

import { groupBy } from "../../../collections.js";
import type { Span } from "../../source-facts.js";
import { Changes } from "../compile/changes.js";
import type { Node } from "../syntax/node.js";
import { FUNCTION, testOf } from "../syntax/node.js";
import { hasNumberType, isMarked } from "../syntax/variables.js";
import type { Splice } from "./proposal.js";
import type { Survey } from "./survey.js";

/** A piece of code that can be swapped for another while the program runs. */
interface Site extends Span {
  node: Node;
  /** A value is turned into this type on every side of its switch, so that no variant changes another's type. */
  as: "statement" | "gap" | { type: string };
}

export type Alternatives = { site: Site; code: string }[];

const OPENING = /^\/\*variant (\d+)\*\//;
const CLOSING = "/*end of variant*/";

function roleOf(node: Node): Site["as"] | undefined {
  const { parent, role, type } = node;
  if (!parent || !node.inside(FUNCTION) || isMarked(node.inside(FUNCTION) as Node, /^const(expr|eval)$/))
    return undefined;
  const isOfSwitch = type === "case_statement" || (parent.type === "switch_statement" && role === "body");
  if (/_statement$|^for_range_loop$/.test(type))
    return isOfSwitch ||
      type === "labeled_statement" ||
      parent.type === "try_statement" ||
      parent.type === "catch_clause"
      ? undefined
      : "statement";
  const deciding = node.inside(/_statement$/);
  if (deciding && deciding.type !== "switch_statement" && testOf(deciding) === node) return { type: "bool" };
  if (parent.type === "for_statement" && type !== "declaration") return { type: "void" };
  const declaration = parent.type === "init_declarator" && role === "value" ? parent.parent : undefined;
  const isPlain = declaration && hasNumberType(declaration) && parent.child("declarator")?.type === "identifier";
  const canChange = isPlain && !isMarked(declaration, /^(const|static)/) && !type.endsWith("_list");
  return canChange ? { type: declaration.child("type")?.text ?? "" } : undefined;
}

/** The smallest site round a splice. */
function siteOf({ node, start, end, isStatement }: Splice): Site | undefined {
  if (isStatement) return { node, start, end, as: "gap" };
  for (let outer: Node | undefined = node; outer; outer = outer.parent) {
    const as = outer.start <= start && end <= outer.end ? roleOf(outer) : undefined;
    if (as) return { node: outer, start: outer.start, end: outer.end, as };
  }
  return undefined;
}

function holds(outer: Site, inner: Site, survey: Survey): boolean {
  if (survey.fileOf(outer.node) !== survey.fileOf(inner.node)) return false;
  if (outer.as === "gap" || inner.as === "gap")
    return outer.as === "gap"
      ? inner.as === "gap" && inner.start === outer.start
      : outer.start < inner.start && inner.start < outer.end;
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The new code of each site that some splices change. Undefined when one of them is where nothing can be swapped. */
export function alternativesFor(splices: readonly Splice[], survey: Survey): Alternatives | undefined {
  const sites = splices.map(siteOf);
  if (splices.length === 0 || !sites.every((site) => site !== undefined)) return undefined;
  const isInner = (site: Site, place: number): boolean =>
    sites.some(
      (other, own) => own !== place && holds(other, site, survey) && (own < place || !holds(site, other, survey)),
    );
  return sites.flatMap((site, place) => {
    if (isInner(site, place)) return [];
    const own = splices
      .filter((_splice, index) => holds(site, sites[index] as Site, survey))
      .sort((a, b) => b.start - a.start);
    const put = (code: string, { start, end, text }: Splice): string =>
      code.slice(0, start - site.start) + text + code.slice(end - site.start);
    return { site, code: own.reduce(put, survey.fileOf(site.node).text.slice(site.start, site.end)) };
  });
}

function choiceOf({ as }: Site, code: string, variant: number): string {
  const isChosen = `dicegrade::variant == ${variant}`;
  const choice =
    typeof as === "object" ? `${isChosen} ? (${as.type}) (${code}\n) :` : `if (${isChosen}) { ${code}\n} else`;
  return `\n/*variant ${variant}*/ ${choice} ${CLOSING}\n`;
}

/** The text of each file that has a switch in it. `variants` are by their numbers. */
export function switchedTexts(variants: ReadonlyMap<number, Alternatives>, survey: Survey): Map<string, string> {
  const all = [...variants].flatMap(([variant, alternatives]) =>
    alternatives.map(({ site, code }) => ({ site, choice: choiceOf(site, code, variant) })),
  );
  const texts = new Map<string, string>();
  for (const [file, inFile] of groupBy(all, ({ site }) => survey.fileOf(site.node))) {
    const changes = new Changes(file.text);
    const bySite = [...groupBy(inFile, ({ site }) => `${site.start} ${site.end}`).values()];
    const sites = bySite.map((own) => ({
      ...(own[0]?.site as Site),
      choices: own.map(({ choice }) => choice).join(""),
    }));
    // Outer code is wrapped first, and a gap before the statement that follows it.
    sites.sort((a, b) => a.start - b.start || Number(b.as === "gap") - Number(a.as === "gap") || b.end - a.end);
    for (const site of sites) {
      const { as, choices } = site;
      if (typeof as === "object") changes.wrap(site, `(${choices} (${as.type}) (`, "))");
      else changes.wrap(site, `{${choices}${as === "gap" ? "{}" : ""}`, "}");
    }
    texts.set(file.path, changes.text);
  }
  return texts;
}

/** The variant whose code is on a line of a switched text, if any is. */
export function variantAt(text: string, line: number): number | undefined {
  const lines = text.split("\n", line);
  const start = lines.findLastIndex((own) => OPENING.test(own));
  const isClosed = lines.slice(Math.max(0, start), -1).some((own) => own.includes(CLOSING));
  return start < 0 || isClosed ? undefined : Number(OPENING.exec(lines[start] ?? "")?.[1]);
}
