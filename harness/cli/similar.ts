// The `similar` command.

import { groupBy } from "../collections.js";
import { errorCode, explainError } from "../errors.js";
import { visible } from "../report/safe-text.js";
import { type ReviewedPair, similarityText } from "../report/similarity-terminal.js";
import type { Pair } from "../result/similarity.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import { Comparison } from "../similarity/comparison.js";
import { StaffRecord } from "../staff/record.js";
import { versionsOf } from "../staff/topics.js";

interface SimilarFlags {
  also?: string[];
  assignment?: string;
  json?: boolean;
}

function reviewed(pairs: readonly Pair[], record: StaffRecord): ReviewedPair[] {
  const said = groupBy(record.current("pair"), ({ key, field }) => `${key} ${field}`);
  const valuesOf = (topic: string): (string | null)[] => versionsOf(said.get(topic) ?? []).map(({ value }) => value);
  return pairs.map((pair) => ({
    ...pair,
    isDismissed: valuesOf(`${pair.key} dismissed`).includes(pair.work),
    note: valuesOf(`${pair.key} note`).join(" / ") || undefined,
  }));
}

function jsonOf({ a, b, score, shared, isDismissed }: ReviewedPair): object {
  return {
    a: a.id,
    b: b.id,
    score,
    bFrom: b.from,
    shared: [...new Set(shared.map(({ kind }) => kind))],
    dismissed: isDismissed,
  };
}

/** A folder that cannot be written to can still be compared. */
function rememberForDesk(out: string, also: string[]): void {
  try {
    ResultsFolder.forReading(out).folder.store.writeEarlierTerms(also);
  } catch (error) {
    if (!errorCode(error)) throw error;
    console.error(visible(`The desk will not know of this --also. ${explainError(error)}`));
  }
}

export async function run(out: string, { also = [], assignment, json }: SimilarFlags): Promise<number> {
  const { similarity } = await Comparison.of(out, { also, assignment });
  rememberForDesk(out, also);
  const pairs = reviewed(similarity.pairs, new StaffRecord(out));
  if (json) console.log(JSON.stringify({ pairs: pairs.map(jsonOf), notes: similarity.notes }, null, 2));
  else console.log(similarityText(similarity, pairs));
  return 0;
}
