// Puts a student's own macros back into the code that they stand for, so that a copy cannot hide behind them.

interface Macro {
  /** Undefined for a macro that takes no brackets. */
  parameters?: string[];
  body: string[];
}

const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([^)\n]*)\))?((?:.*\\\n)*.*)/gm;
const PIECE =
  /^[ \t]*#(?:.*\\\n)*.*|\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+|##|\n|[^\S\n]+|./gm;
/** Macros can be written to grow without end. */
const MOST_PIECES = 500_000;

function piecesOf(text: string): string[] {
  return text.match(PIECE) ?? [];
}

export function macrosIn(texts: readonly string[]): Map<string, Macro> {
  const macros = new Map<string, Macro>();
  for (const [, name = "", parameters, body = ""] of texts.flatMap((text) => [...text.matchAll(DEFINITION)])) {
    // The semicolon keeps a # at the start from being read as a line for the preprocessor.
    const pieces = piecesOf(`;${body.replaceAll("\\\n", " ").trim()}`).slice(1);
    const names = parameters?.split(",").map((own) => own.trim().replace("...", "__VA_ARGS__"));
    macros.set(name, { parameters: names, body: pieces.filter((piece) => !/^\/[/*]/.test(piece)) });
  }
  return macros;
}

/** The arguments in the brackets that follow a place, and the place after them. */
function argumentsAfter(
  pieces: readonly string[],
  place: number,
  most: number,
): { given: string[][]; end: number } | undefined {
  const open = pieces[place + 1]?.trim() === "" ? place + 2 : place + 1;
  if (pieces[open] !== "(") return undefined;
  const given: string[][] = [[]];
  for (let at = open + 1, depth = 0; at < pieces.length; at++) {
    const piece = pieces[at] as string;
    depth += Number(piece === "(") - Number(piece === ")");
    if (depth < 0) return { given, end: at };
    if (piece === "," && depth === 0 && given.length < most) given.push([]);
    else given.at(-1)?.push(piece);
  }
  return undefined;
}

class Expander {
  #piecesLeft = MOST_PIECES;

  constructor(private readonly macros: ReadonlyMap<string, Macro>) {}

  /** `open` are the macros that these pieces came out of. None is expanded inside itself. */
  expand(pieces: readonly string[], open: readonly string[]): string {
    let text = "";
    for (let place = 0; place < pieces.length; place++) {
      const piece = pieces[place] as string;
      const macro =
        this.#piecesLeft-- > 0 && !open.includes(piece) && open.length < 50 ? this.macros.get(piece) : undefined;
      const call = macro?.parameters && argumentsAfter(pieces, place, macro.parameters.length);
      if (!macro || (macro.parameters && !call)) {
        text += piece;
        continue;
      }
      const given = call?.given.map((argument) => this.expand(argument, open).trim()) ?? [];
      const filled = macro.body.map((own) => given[macro.parameters?.indexOf(own) ?? -1] ?? own).join("");
      text += ` ${this.expand(piecesOf(filled.replace(/\s*##\s*/g, "")), [...open, piece])} `;
      place = call?.end ?? place;
    }
    return text;
  }
}

/** Lines stay where they were, unless a macro's arguments run over several. */
export function withMacrosExpanded(text: string, macros: ReadonlyMap<string, Macro>): string {
  return macros.size === 0 ? text : new Expander(macros).expand(piecesOf(text), []);
}
