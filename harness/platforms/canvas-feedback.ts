// Canvas gives a student their feedback under the name of their own upload. So it has to be a file of that type.
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { CONVENTIONS, isSource } from "../languages/conventions.js";
import { zipOf } from "../submission/write-zip.js";

const PAGE = "feedback.html";

type Wrapper = (page: Buffer) => Promise<Buffer>;

async function inTar(page: Buffer): Promise<Buffer> {
  const tar = (await import("tar-stream")).pack();
  tar.entry({ name: PAGE }, page);
  tar.finalize();
  return buffer(tar as AsyncIterable<Buffer>);
}

/** `start` goes in front of each line. */
async function asText(page: Buffer, start: string): Promise<Buffer> {
  const { convert } = await import("html-to-text");
  const selectors = [
    { selector: "table", format: "dataTable", options: { maxColumnWidth: 120, uppercaseHeaderCells: false } },
    { selector: "a", options: { ignoreHref: true } },
    ...["h1", "h2", "h3"].map((selector) => ({ selector, options: { uppercase: false } })),
  ];
  return Buffer.from(`${convert(page.toString(), { wordwrap: 120, selectors }).replace(/^/gm, start)}\n`);
}

/** From the name of an upload. The first that fits is the best to answer in. */
const TYPES: [fits: (name: string) => boolean, wrap: Wrapper][] = [
  [(name) => /\.html?$/i.test(name), async (page) => page],
  [(name) => /\.zip$/i.test(name), (page) => zipOf([[PAGE, page]])],
  [(name) => /\.(tar\.gz|tgz)$/i.test(name), async (page) => gzipSync(await inTar(page))],
  [(name) => /\.tar$/i.test(name), inTar],
  [(name) => /\.(txt|md)$/i.test(name), (page) => asText(page, "")],
  [(name) => Object.values(CONVENTIONS).some((own) => isSource(name, own)), (page) => asText(page, "// ")],
];

/** Undefined when a page cannot be put in a file of that type. `ending` is such as ".zip". */
export function wrapperFor(ending: string): Wrapper | undefined {
  return TYPES.find(([fits]) => fits(`feedback${ending}`))?.[1];
}

export function endingOf(name: string): string {
  return /(\.tar)?\.\w+$/i.exec(name)?.[0].toLowerCase() ?? "";
}

/** Of a student's uploads, the one to answer. */
export function bestToAnswer<Upload extends { path: string }>(uploads: readonly Upload[]): Upload | undefined {
  return TYPES.flatMap(([fits]) => uploads.findLast(({ path }) => fits(path)) ?? [])[0] ?? uploads.at(-1);
}
