// Takes apart a value as a transcript writes it: a string in quotes, or an object with fields.

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`/s;
const WHOLE_STRING = new RegExp(`^(?:${STRING.source})$`, "s");
const STRING_OR_MARK = new RegExp(`${STRING.source}|[,()[\\]{}]`, "gs");
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** What a string holds. Undefined for any other value. */
export function stringIn(value: string): string | undefined {
  if (!WHOLE_STRING.test(value)) return undefined;
  return value.slice(1, -1).replace(/\\(.)/gs, (_escape, character: string) => ESCAPED[character] ?? character);
}

/** What all the strings in some code hold. */
export function stringsIn(code: string): string[] {
  return (code.match(STRING_OR_MARK) ?? []).flatMap((piece) => stringIn(piece) ?? []);
}

/** Cuts a list at the commas that are in no string and no brackets. */
export function itemsOf(list: string): string[] {
  const items: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of list.matchAll(STRING_OR_MARK)) {
    if ("([{".includes(mark)) depth++;
    if (")]}".includes(mark)) depth--;
    if (mark !== "," || depth > 0) continue;
    items.push(list.slice(start, index).trim());
    start = index + 1;
  }
  return [...items, list.slice(start).trim()].filter((item) => item !== "");
}

/** The fields of an object, each as its name and its value. Undefined for any other value. */
export function fieldsIn(value: string): [name: string, value: string][] | undefined {
  if (!value.startsWith("{ ") || !value.endsWith(" }")) return undefined;
  return itemsOf(value.slice(1, -1)).map((field) => {
    const colon = field.indexOf(": ");
    return [field.slice(0, colon), field.slice(colon + 2)];
  });
}
