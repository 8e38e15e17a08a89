// A student who makes a mistake in one place often makes it in every such place. It is then one mistake, with one mend.
import { diffWordsWithSpace } from "diff";
import { groupBy } from "../../../collections.js";
import type { Listing } from "./listing.js";
import { isGap, type Proposal, rangeOf } from "./proposal.js";

/** Only a likely change is worth trying again in every place at once. */
const LIKELY = 0.7;
const LONGEST = 200;

/** What a change takes out and puts in, such as "<" for "<=", wherever it is made. */
function habitOf({ splices: [splice, another], likelihood, forces }: Proposal, listing: Listing): string | undefined {
  if (!splice || another || isGap(splice.place) || forces || likelihood < LIKELY) return undefined;
  const { place, code } = splice;
  if (place.isIdentifier() || place.isStatement() || code.length > LONGEST) return undefined;
  const bare = (text: string): string => text.replace(/[()]/g, " ").replace(/\s+/g, " ").trim();
  const parts = diffWordsWithSpace(bare(listing.written(place)), bare(code)).filter(
    ({ added, removed }) => added || removed,
  );
  const operator = "operator" in place.node ? place.node.operator : "";
  return JSON.stringify([place.type, operator, parts.map(({ added, value }) => [added, value.trim()])]);
}

/** For each change that some proposals make in several places, one proposal that makes it in them all. */
export function habitsAmong(proposals: readonly Proposal[], listing: Listing): Proposal[] {
  const byHabit = groupBy(proposals, (proposal) => habitOf(proposal, listing));
  byHabit.delete(undefined);
  const together = (group: Proposal[]): Proposal[] => {
    const ranges = group.flatMap(({ splices }) => splices.map(({ place }) => rangeOf(place)));
    const overlap = ranges.some(([start, end], place) =>
      ranges.slice(0, place).some(([from, to]) => from < end && start < to),
    );
    const [first] = group as [Proposal];
    return group.length < 2 || overlap
      ? []
      : [{ ...first, likelihood: first.likelihood - 0.05, splices: group.flatMap(({ splices }) => splices) }];
  };
  const holderOf = ({ mark }: Proposal): unknown => (isGap(mark) ? undefined : mark.getFunctionParent()?.node);
  return [...byHabit.values()].flatMap((group) => {
    const byFunction = [...groupBy(group, holderOf).values()];
    return [...together(group), ...(byFunction.length > 1 ? byFunction.flatMap(together) : [])];
  });
}
