// The tokens of a source, which can be had even when it does not parse.
import jsTokens from "js-tokens";

export interface Token {
  text: string;
  kind: "name" | "text" | "number" | "symbol";
  start: number;
  line: number;
  /** How far its line is indented. */
  indent: number;
  startsLine: boolean;
}

const TAB = "    ";

function kindOf(type: string): Token["kind"] | undefined {
  if (/Comment|WhiteSpace|LineTerminator/.test(type)) return undefined;
  if (/String|Template|RegularExpression/.test(type)) return "text";
  if (type === "NumericLiteral") return "number";
  return type === "IdentifierName" ? "name" : "symbol";
}

/** Without comments and spacing. */
export function tokensOf(source: string): Token[] {
  const indents = source.split("\n").map((line) => line.replaceAll("\t", TAB).search(/\S|$/));
  const tokens: Token[] = [];
  let [start, line, lastLine] = [0, 1, 0];
  for (const { type, value } of jsTokens(source)) {
    const kind = kindOf(type);
    if (kind)
      tokens.push({ text: value, kind, start, line, indent: indents[line - 1] ?? 0, startsLine: line > lastLine });
    start += value.length;
    line += value.split("\n").length - 1;
    if (kind) lastLine = line;
  }
  return tokens;
}

export function endOf({ start, text }: Token): number {
  return start + text.length;
}

/** How many more of one symbol there are than of another. */
export function surplusOf(tokens: readonly Token[], opener: string, closer: string): number {
  return tokens.reduce((total, { text }) => total + Number(text === opener) - Number(text === closer), 0);
}
