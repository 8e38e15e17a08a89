// One bug in a page shows in several watches, and a case may watch only the last of them. This traces each to the first.
import { addTo, groupBy } from "../../collections.js";
import { byCodeUnit } from "../../words.js";
import { DICE_WATCH, type PageAlignment, type Spell } from "./align-page.js";

/** A fault spreads when other watches go wrong during at least this share of its spells. */
const SPREADS = 1 / 3;

/** A fault that was the first in a case, and the click on which something else then went wrong. */
interface Cause {
  spell: Spell;
  spreadsOn: string;
}

const nameOf = ({ difference }: Spell): string => difference.labels[0];

function mayLeadTo(spell: Spell, other: Spell): boolean {
  return spell.carriesState || other.first === spell.first || other.onIgnoredClick;
}

/** The faults that lead to others, as a wrong total leads to a wrong winner. A die that is drawn wrongly does not. */
function spreadingFaults(pages: readonly PageAlignment[], working: ReadonlySet<string>): Set<string> {
  const widest = Math.max(...pages.map(({ watches }) => watches.size));
  const outcomes: { name: string; spread: boolean }[] = [];
  for (const { spells } of pages.filter(({ watches }) => watches.size === widest)) {
    for (const spell of spells) {
      // A watch that is left as it was, and is never right, is simply not drawn. Nothing that goes wrong later comes of that.
      const last = spell.isStale && !working.has(spell.watch) ? spell.first : spell.last;
      const during = spells.filter((other) => other !== spell && other.first >= spell.first && other.first <= last);
      const spread = during.some((other) => mayLeadTo(spell, other));
      outcomes.push({ name: nameOf(spell), spread });
    }
  }
  const spreading = [...groupBy(outcomes, ({ name }) => name)].filter(
    ([, own]) => own.filter(({ spread }) => spread).length >= own.length * SPREADS,
  );
  return new Set(spreading.map(([name]) => name));
}

function commonest(spells: Spell[]): Spell | undefined {
  const groups = [...groupBy(spells, nameOf)];
  groups.sort(([a, aSpells], [b, bSpells]) => bSpells.length - aSpells.length || byCodeUnit(a, b));
  return groups[0]?.[1][0];
}

/** Gives each difference that only follows from another that one's labels. */
export function relabelPage(pages: readonly PageAlignment[], working: ReadonlySet<string>): void {
  const spreading = spreadingFaults(pages, working);
  const causesByWatch = new Map<string, Set<Cause>>();
  for (const { spells, clicks } of pages) {
    const [first, ...later] = spells;
    if (!first || !later[0] || !spreading.has(nameOf(first)) || !mayLeadTo(first, later[0])) continue;
    const cause = { spell: first, spreadsOn: clicks[later[0].first] ?? "" };
    for (const { watch } of later) addTo(causesByWatch, watch, cause);
  }
  const unwatchedCauses = ({ watch, first }: Spell, { watches, clicks }: PageAlignment): Spell[] =>
    [...(causesByWatch.get(watch) ?? [])]
      .filter(({ spell, spreadsOn }) => !watches.has(spell.watch) && clicks.slice(0, first + 1).includes(spreadsOn))
      .map(({ spell }) => spell);

  // A fault stands by itself once it is the first in a case that also watches all that it is known to follow from.
  const standing = new Set<string>();
  for (const page of pages) {
    const [first] = page.spells;
    if (first && unwatchedCauses(first, page).length === 0) standing.add(nameOf(first));
  }
  const stands = (spell: Spell): boolean => standing.has(nameOf(spell));

  const roots = new Map<Spell, Spell>();
  for (const page of pages) {
    for (const [place, spell] of page.spells.entries()) {
      const earlier = page.spells.slice(0, place).map((other) => roots.get(other) as Spell);
      const inSight = earlier.find((other) => spreading.has(nameOf(other))) ?? earlier[0];
      const cause = inSight ?? commonest(unwatchedCauses(spell, page).filter(stands));
      // With other dice, anything can be wrong.
      const rolls = page.spells.find(({ watch, first }) => watch === DICE_WATCH && first === spell.first);
      roots.set(spell, roots.get(rolls ?? spell) ?? (stands(spell) ? spell : (cause ?? spell)));
    }
  }
  for (const [spell, root] of roots) {
    if (root !== spell) Object.assign(spell.difference, { labels: root.difference.labels, follows: true });
  }
}
