// Gathers how the goldens use each shape of line: in which cases, with which values, and between which other lines.
import { addTo, appendTo, groupBy } from "../../collections.js";
import { type Output, SCREEN } from "./outputs.js";
import type { Wording } from "./wording.js";

/** One output of a golden. */
export interface Example {
  output: Output;
  wording: Wording;
  /** The place of its golden among the problem's. */
  golden: number;
  /** The inputs before it, the latest first. */
  inputs: readonly string[];
}

/** One golden, with the number of lines that it reads in all. */
export interface Recording {
  examples: Example[];
  reads: number;
  /** Whether it stops for want of typing, and so has no end. */
  isCutShort: boolean;
}

export interface Usage {
  shape: string;
  examples: Example[];
  cases: number;
  /** What stands straight before it, and straight after it: other shapes, a read, or the start or end of a passage. */
  before: Set<string>;
  after: Set<string>;
}

export const READ = "(read)";
export const END = "(end)";
/** A line that only one case has says nothing of what comes after it elsewhere. */
const RARE = "(rare)";

export class Usages {
  readonly byShape: Map<string, Usage>;
  /** What comes next, each time that something has come. */
  readonly followers = new Map<string, string[]>();
  readonly leaders = new Map<string, Set<string>>();

  constructor(readonly recordings: readonly Recording[]) {
    const all = recordings.flatMap(({ examples }) => examples);
    const usageOf = ([shape, examples]: [string, Example[]]): [string, Usage] => {
      const cases = new Set(examples.map(({ golden }) => golden)).size;
      return [shape, { shape, examples, cases, before: new Set(), after: new Set() }];
    };
    this.byShape = new Map([...groupBy(all, ({ wording }) => wording.shape)].map(usageOf));
    for (const recording of recordings) {
      const passages = [...groupBy(recording.examples, ({ output }) => `${output.section} ${output.channel}`).values()];
      for (const passage of passages) this.#walk(passage, recording);
    }
  }

  #walk(passage: Example[], { examples, reads, isCutShort }: Recording): void {
    const { channel, section } = (passage[0] as Example).output;
    const isOnScreen = channel === SCREEN;
    let previous = `(start) ${channel}`;
    let previousUsage: Usage | undefined;
    let readsSoFar = examples.findLast(({ output }) => output.section < section)?.output.reads ?? 0;
    const passRead = (): void => {
      previousUsage?.after.add(READ);
      appendTo(this.followers, previous, READ);
      [previous, previousUsage] = [`${READ} ${previous}`, undefined];
    };
    for (const { output, wording } of passage) {
      if (isOnScreen && output.reads > readsSoFar) passRead();
      readsSoFar = output.reads;
      const usage = this.byShape.get(wording.shape) as Usage;
      const name = usage.cases > 1 ? usage.shape : RARE;
      usage.before.add(previous);
      previousUsage?.after.add(name);
      appendTo(this.followers, previous, usage.shape);
      addTo(this.leaders, name, previousUsage?.shape ?? previous);
      [previous, previousUsage] = [name, usage];
    }
    const isLast = section === examples.at(-1)?.output.section;
    if (isOnScreen && isLast && reads > readsSoFar) passRead();
    if (isLast && isCutShort) return;
    previousUsage?.after.add(END);
    appendTo(this.followers, previous, END);
    addTo(this.leaders, END, previousUsage?.shape ?? previous);
  }
}
