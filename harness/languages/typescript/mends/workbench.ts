// A TypeScript program, as a Workbench.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Manifest } from "../../../assignment/manifest-schema.js";
import { Allowance } from "../../allowance.js";
import type { Clues, Edit } from "../../edits.js";
import type { Runner, Workbench } from "../../language.js";
import { type Outline, ownFiles } from "../compile/outline.js";
import { analysisOf, compileProgram } from "../compile/program.js";
import { lastName } from "../compile/syntax.js";
import { runnerOf } from "../runner.js";
import type { Program } from "../runtime/program.js";
import { additionEdits } from "./edits/additions.js";
import { conditionEdits } from "./edits/conditions.js";
import { conversionEdits } from "./edits/conversions.js";
import { diceEdits } from "./edits/dice.js";
import { statementEdits } from "./edits/statements.js";
import { textEdits } from "./edits/text.js";
import { valueEdits } from "./edits/values.js";
import { habitsAmong } from "./habits.js";
import { Listing } from "./listing.js";
import { patchOf } from "./patches.js";
import { pitfallsIn } from "./pitfalls/pitfalls.js";
import { Probes } from "./probes.js";
import { type Gap, isGap, type Proposal } from "./proposal.js";
import { relevanceTo } from "./relevance.js";
import { type Additions, alternativesFor, switchesFor } from "./switches.js";

/** The number of changes grows by the square of a program's size. A beginner's has a few hundred nodes. */
const MOST_NODES = 6000;
/** How much less likely a change is when it seems to have nothing to do with what is wrong. */
const UNRELATED = 0.3;
const PROPOSERS = [
  pitfallsIn,
  textEdits,
  conditionEdits,
  valueEdits,
  conversionEdits,
  diceEdits,
  statementEdits,
  additionEdits,
];

/** A constant's value is set in every run, but it counts only where the constant is used. */
function whereItCounts(place: NodePath | Gap): (NodePath | Gap)[] {
  const isPartOfValue = (path: NodePath): boolean => path.isLiteral() || path.isArrayExpression();
  const holder = isGap(place) || !isPartOfValue(place) ? undefined : place.find((path) => !isPartOfValue(path));
  const binding = holder?.isVariableDeclarator() ? holder.scope.getBinding(lastName(holder.node.id) ?? "") : undefined;
  return binding?.constant && binding.referenced ? binding.referencePaths : [place];
}

function editOf(proposal: Proposal, listing: Listing, probes: Probes): Edit {
  const { mark, splices, likelihood, forces, pitfall } = proposal;
  const places = splices.length > 0 ? splices.map(({ place }) => place) : [mark];
  return {
    at: listing.spotOf(mark),
    likelihood,
    probes: places.flatMap(whereItCounts).flatMap((place) => probes.at(place) ?? []),
    patches: () => splices.map((splice) => patchOf(splice, listing)),
    forces,
    pitfall,
  };
}

export async function openWorkbench(outline: Outline, manifest: Manifest): Promise<Workbench | undefined> {
  // Its own allowance, since what is left of the submission's can decide a mark.
  const allowance = new Allowance();
  const html = outline.page?.finish({}).html ?? "";
  const pageIds = [...html.matchAll(/\sid=["']?([\w-]+)/g)].map(([, id = ""]) => id);
  const { leftOut = new Set<t.Node>() } = analysisOf(outline, manifest) ?? {};
  const listings = allowance.run(() =>
    ownFiles(outline).map((file) => new Listing(file, outline.graph, pageIds, leftOut)),
  );
  if (!listings || listings.flatMap(({ paths }) => paths).length > MOST_NODES) return undefined;

  const compile = async (kind: Program["trial"], { byNode }: Additions): Promise<Runner | undefined> => {
    const compiled = await compileProgram(outline, manifest, { trial: { kind, additions: byNode } });
    return compiled.ok ? runnerOf(compiled.value) : undefined;
  };
  const probes = new Probes(listings);
  const probed = await compile("probes", probes.additions);
  if (!probed) return undefined;

  const origins = new WeakMap<Edit, [Proposal, Listing]>();
  const editsIn = (listing: Listing, clues: Clues): Edit[] => {
    const isRelevant = clues.selector === undefined ? () => true : relevanceTo(clues.selector, listing);
    const proposals = PROPOSERS.flatMap((propose) => propose(listing, clues));
    return [...proposals, ...habitsAmong(proposals, listing)].map((proposal) => {
      const likelihood = proposal.likelihood * (isRelevant(proposal) ? 1 : UNRELATED);
      const edit = editOf({ ...proposal, likelihood }, listing, probes);
      origins.set(edit, [proposal, listing]);
      return edit;
    });
  };
  const known = new WeakMap<Edit, ReturnType<typeof alternativesFor>>();
  const alternativesOf = (edit: Edit): ReturnType<typeof alternativesFor> => {
    const [{ splices }, listing] = origins.get(edit) as [Proposal, Listing];
    if (!known.has(edit)) known.set(edit, alternativesFor(splices, listing));
    return known.get(edit);
  };
  return {
    probed,
    spotOf: (probe) => probes.spotOf(probe),
    edits: (clues) => allowance.run(() => listings.flatMap((listing) => editsIn(listing, clues))) ?? [],
    canSwitch: (edit) => Boolean(alternativesOf(edit)?.size),
    build: (chosen) => compile("variants", switchesFor(chosen.map((edit) => alternativesOf(edit) ?? new Map()))),
  };
}
