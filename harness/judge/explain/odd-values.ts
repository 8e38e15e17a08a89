// The words for a value that shows what went wrong in working it out, such as NaN.

const ODD_VALUES: [sign: RegExp, cause: string][] = [
  [/\[object Promise\]|\bPromise \{/, "a promise in place of its result. An await is missing"],
  [/\bNaN\b/, 'NaN, which means "not a number". A sum was done with undefined, or with text that is no number'],
  [/\bundefined\b/, "undefined. A variable has no value yet, a function returned nothing, or an item is not there"],
  [/\[object \w+\]/, "a whole object as text. Use one of its fields"],
  [/\[(Async)?Function|\bfunction \w*\(|\) => /, "a function, and not its result. A call needs round brackets"],
];

export function oddValueIn(got: string, wanted: string): string | undefined {
  const odd = ODD_VALUES.find(([sign]) => sign.test(got) && !sign.test(wanted));
  return odd && `It shows ${odd[1]}.`;
}
