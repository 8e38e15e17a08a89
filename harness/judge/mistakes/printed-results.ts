// A function that prints its result, and returns nothing, has one mistake. What it prints is judged as its result.
import type { GoldenLine } from "./golden-facts.js";
import { returnedValues, type ShapedLine } from "./shapes.js";

function isResult(line: ShapedLine | undefined): boolean {
  return line?.kind === "returned" && line.text !== "undefined";
}

/** The lines before a place that one console.log printed. It spreads a long list or object over several. */
function printedBefore(run: readonly ShapedLine[], end: number): ShapedLine[] {
  let start = end - 1;
  if (/^[\]}]$/.test(run[start]?.text ?? ""))
    while (run[start]?.kind === "printed" && !/^[[{]/.test(run[start]?.text ?? "")) start--;
  return run[start]?.mended === "extra" ? run.slice(start, end) : [];
}

export function withPrintedResults(run: readonly ShapedLine[], golden: readonly GoldenLine[]): readonly ShapedLine[] {
  const due = golden.find(isResult);
  if (!due || run.some(isResult)) return run;
  const mended: ShapedLine[] = [];
  for (const [place, line] of run.entries()) {
    const printed = line.kind === "returned" ? printedBefore(run, place) : [];
    if (printed[0]) {
      const whole = printed.map(({ text }) => text.trim().replace(/, +/g, ", ")).join(" ");
      const text = due.text.startsWith("'") ? `'${whole}'` : whole;
      mended.splice(-printed.length);
      mended.push({ ...line, index: printed[0].index, text, values: returnedValues(text), mended: "printed" });
    } else mended.push(line);
  }
  return mended;
}
