// Finds the steps that the compiler has found fault with.

const IN_STEP = /^(step-\d+-\d+):\d+:(?:\d+:)? +(?:(?:fatal )?error: (.*)|(?:note: .*requested|required from) here)/gm;
const BY_TEMPLATE = /(required from|requested) here/;

/** What was said of each, by its label. Undefined when the first error is in the program itself. */
export function stepErrorsIn(output: string, firstError: string): Map<string, string> | undefined {
  // A template is compiled only when it is used, so an error in one is that of the step which uses it.
  if (!firstError.startsWith("step-") && !BY_TEMPLATE.test(output)) return undefined;
  const errors = new Map<string, string>();
  for (const [, label = "", said] of output.matchAll(IN_STEP))
    if (!errors.has(label)) errors.set(label, said ?? firstError.replace(/^.*?error: /, ""));
  return errors.size > 0 ? errors : undefined;
}
