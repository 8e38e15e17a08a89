// The requirement that one comment lays out the whole program.

import type { RequirementOf } from "../assignment/requirement-schema.js";
import type { Comment, SourceFacts } from "../languages/source-facts.js";
import { wordsIn } from "../words.js";
import { type Assessment, costing, MET, unjudgedIn } from "./assessment.js";
import { commentsInFunctions } from "./comment-places.js";
import { atTop, type Evidence, inPrograms } from "./evidence.js";
import { isHeaderLine } from "./header.js";
import { differentWordsIn, isFiller, isForeign } from "./natural-language.js";
import { blocksOf, FIELD_LINE, isCommentedOutCode, proseOf, stepsIn } from "./prose.js";

type Rule = RequirementOf<"pseudocode">;

interface Plan {
  /** The groups of words that it should use, and does not. */
  gaps: string[][];
  foreign: boolean;
}

const LOSS = { scattered: 0.25, eachGap: 0.25 };

/** Some comments as a plan, if they have enough steps for one. */
function planIn(comments: readonly Comment[], { steps, mentions }: Rule, evidence: Evidence): Plan | undefined {
  const keepCode = !isCommentedOutCode(comments);
  const lines = proseOf(comments, evidence.template, keepCode).filter(
    (line) => !isHeaderLine(line) && !FIELD_LINE.test(line),
  );
  const found = new Set(stepsIn(lines, true)).size;
  if (found < steps || isFiller(lines) || differentWordsIn(lines).length < 2 * steps) return undefined;
  const words = wordsIn(lines.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2"));
  const gaps = mentions.filter(
    (group) => !group.some((stem) => words.some((word) => word.startsWith(stem.toLowerCase()))),
  );
  // No list holds every synonym, so a long plan may miss one group.
  const mayMissOne = gaps.length === 1 && mentions.length > 2 && found >= steps * 1.5;
  const foreign = gaps.length > 0 && isForeign(lines, evidence.subjectWords);
  return { gaps: mayMissOne || foreign ? [] : gaps, foreign };
}

function assess(facts: SourceFacts, rule: Rule, evidence: Evidence): Assessment {
  const { entry } = facts;
  const plans = blocksOf(entry).flatMap(({ comments }) => planIn(comments, rule, evidence) ?? []);
  const [closest] = plans.sort((a, b) => a.gaps.length - b.gaps.length || Number(a.foreign) - Number(b.foreign));
  if (closest?.gaps.length === 0) return closest.foreign ? unjudgedIn(entry.path) : MET;
  // The remarks that any program has would add up to a plan of few steps.
  const longerPlan = { ...rule, steps: rule.steps * 1.5 };
  const scattered = planIn(commentsInFunctions(entry), longerPlan, evidence);
  if (scattered?.gaps.length === 0) {
    const message = "The steps of your plan are spread through the code. Move them into one comment above it.";
    return { ...costing([atTop(entry, message)], LOSS.scattered), unjudged: scattered.foreign ? [entry.path] : [] };
  }
  const gaps = closest ? ` The fullest comment never mentions: ${closest.gaps.map(([word]) => word).join(", ")}.` : "";
  const message = `Write one comment that lays out the whole program step by step, in ${rule.steps} steps or more.${gaps}`;
  // A comment that misses most of the subjects is about something else.
  const isAPlan = closest && closest.gaps.length * 2 < rule.mentions.length;
  return costing([atTop(entry, message)], isAPlan ? closest.gaps.length * LOSS.eachGap : 1);
}

export function pseudocode(rule: Rule, evidence: Evidence): Assessment {
  return inPrograms(evidence, [rule.problem], (facts) => assess(facts, rule, evidence));
}
