// Mistakes in reading and printing: a format that does not fit its value, a missing &, and a line break left unread.

import type { Clues, Pitfall } from "../../../edits.js";
import { certain, possible } from "../../../edits.js";
import type { Node } from "../../syntax/node.js";
import { calledName, rootOf } from "../../syntax/node.js";
import type { Proposal, Splice } from "../proposal.js";
import { appending, mending, mendingWith, operand, replacing } from "../proposal.js";
import { kindOfType, type Survey } from "../survey.js";

/** One conversion of a format, such as %.2f, with the value that goes with it. */
interface Conversion {
  written: string;
  letter: string;
  value: Node | undefined;
  /** Puts another in its place. */
  changedTo(text: string): Splice[];
}

const CONVERSION = /%%|%[-+ #0]*\d*(?:\.\d*)?(?:hh?|ll?|L|z)?([a-zA-Z])/g;

function conversionsIn(format: Node, values: readonly Node[]): Conversion[] {
  const found = [...format.text.matchAll(CONVERSION)].filter(([written]) => written !== "%%");
  return found.map(({ 0: written, 1: letter = "", index }, place) => ({
    written,
    letter,
    value: values[place],
    changedTo: (text) => [
      { node: format, start: format.start + index, end: format.start + index + written.length, text },
    ],
  }));
}

/** The formats that the expected line suggests: as many decimals as it shows, or zeros in front. */
function formatsShown({ expected = "" }: Clues): { fractions: string[]; wholes: string[] } {
  const decimals = Array.from(expected.matchAll(/\d\.(\d+)/g), ([, digits = ""]) => `%.${digits.length}f`);
  const padded = Array.from(expected.matchAll(/(?<![\d.])0\d+/g), ([digits]) => `%0${digits.length}d`);
  return { fractions: [...new Set([...decimals, "%f"])], wholes: [...new Set([...padded, "%d"])] };
}

function inPrinting(
  { written, letter, value, changedTo }: Conversion,
  call: Node,
  survey: Survey,
  clues: Clues,
): Proposal[] {
  if (!value) return mending(call, certain(`The format has a ${written} with no value to go in it.`), [changedTo("")]);
  const kind = survey.kindOf(value);
  const { fractions, wholes } = formatsShown(clues);
  const misfit = (what: string): Pitfall =>
    certain(`${written} is the wrong format for ${value.text}, which is ${what}.`);
  if (value.operator === "&" && letter !== "p" && letter !== "s")
    return mendingWith(value, certain("This & gives printf the variable's address, and not its value."), [
      value.text.slice(1),
    ]);
  if (/[diu]/.test(letter) && kind === "fraction")
    return mending(call, misfit("not a whole number"), [
      ...fractions.map(changedTo),
      [replacing(value, `(int) ${operand(value)}`)],
    ]);
  if (/[feg]/.test(letter) && kind === "whole")
    return mending(call, misfit("a whole number"), [
      ...wholes.map(changedTo),
      [replacing(value, `(double) ${value.text}`)],
    ]);
  if (letter === "s" && (kind === "letter" || kind === "whole"))
    return mending(call, misfit("no text"), [changedTo("%c"), changedTo("%d")]);
  if (letter === "s" && kind === "text")
    return mending(call, misfit("a string object"), [[appending(value, ".c_str()")]]);
  const others = /[feg]/.test(letter)
    ? fractions
    : letter === "c"
      ? ["%d"]
      : /[diu]/.test(letter)
        ? [...wholes, ...(kind === "letter" ? ["%c"] : [])]
        : [];
  const pitfall = possible(`${written} is the wrong format for what should be shown here.`);
  return others.filter((other) => other !== written).flatMap((other) => mending(call, pitfall, [changedTo(other)]));
}

function formatToRead(type: string): string | undefined {
  const kind = kindOfType(type);
  if (kind === "fraction") return type === "float" ? "%f" : type === "double" ? "%lf" : "%Lf";
  return kind === "whole"
    ? `%${"l".repeat(type.match(/long/g)?.length ?? 0)}${/short/.test(type) ? "h" : ""}d`
    : undefined;
}

function inReading({ written, letter, value, changedTo }: Conversion, call: Node, survey: Survey): Proposal[] {
  if (!value) return [];
  if (value.operator !== "&" && survey.kindOf(value) !== "other")
    return mendingWith(
      value,
      certain(`scanf is given the value of ${value.text}. It needs its address, to put what it reads there.`),
      [`&${value.text}`],
    );
  const type = survey.variableOf(rootOf(value))?.declaration.child("type")?.text ?? "";
  const fitting = formatToRead(type);
  if (fitting && fitting !== written.replace(/[iu]$/, "d").replace(/(?<=%)\d+/, "") && !/[xo]/.test(letter))
    return mending(call, certain(`${written} is the wrong format to read into a variable of the type ${type}.`), [
      changedTo(fitting),
    ]);
  const pitfall = possible("%c reads the very next character, even a space or a line break that an earlier read left.");
  return letter === "c" ? mending(call, pitfall, [changedTo(" %c")]) : [];
}

function inFormatted(call: Node, survey: Survey, clues: Clues): Proposal[] {
  const name = calledName(call);
  const [format, ...values] = call.child("arguments")?.children ?? [];
  if (format?.type !== "string_literal" || (name !== "printf" && name !== "scanf")) return [];
  const conversions = conversionsIn(format, values);
  if (name === "printf") return conversions.flatMap((conversion) => inPrinting(conversion, call, survey, clues));
  const each = conversions.flatMap((conversion) => inReading(conversion, call, survey));
  const sure = each.filter(({ pitfall }) => pitfall?.isCertain);
  const all = sure.length > 1 ? [{ ...(sure[0] as Proposal), splices: sure.flatMap(({ splices }) => splices) }] : [];
  const plain = `"${conversions.map(({ written }) => written).join(" ")}"`;
  const hasWords =
    /[^\s"]/.test(format.text.replace(CONVERSION, "").replaceAll("\\n", "")) && !format.text.includes("[");
  const ofWords = hasWords
    ? mendingWith(format, possible("scanf prints nothing. Any other text in its format has to be typed just so."), [
        plain,
      ])
    : [];
  return [...all, ...each, ...ofWords];
}

/** `cin >>` leaves the end of its line, and getline then reads that. */
function afterWord(call: Node, survey: Survey): Proposal[] {
  const [stream] = call.child("arguments")?.children ?? [];
  if (calledName(call) !== "getline" || !stream || !survey.nodes.some(({ operator }) => operator === ">>")) return [];
  const pitfall = possible("An earlier >> left the end of its line unread, so getline gets an empty line here.");
  return mending(call, pitfall, [[appending(stream, " >> std::ws")]]);
}

export function formatPitfalls(survey: Survey, clues: Clues): Proposal[] {
  return survey
    .ofType(/^call_expression$/)
    .flatMap((call) => [...inFormatted(call, survey, clues), ...afterWord(call, survey)]);
}
