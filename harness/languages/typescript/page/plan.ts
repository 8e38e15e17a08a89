// Reads a page's HTML, and works out which scripts it loads and how.
import { posix } from "node:path";
import MagicString from "magic-string";
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import type { PageProblem } from "../../../assignment/manifest-schema.js";
import { TOO_TANGLED } from "../../allowance.js";
import { type Failed, type Finding, failed, type Outcome, ok } from "../../finding.js";
import type { Sources } from "../compile/sources.js";
import { hasModuleSyntax } from "../compile/transform.js";
import { HOOKS, type Module, type Page } from "../runtime/program.js";

/** How a page's HTML loads its scripts. The grader and `play` both run what comes of it. */
export interface PagePlan {
  path: string;
  scripts: { path: string; classic: boolean }[];
  /** The made-up file names of scripts that are written in the HTML itself. */
  inline: string[];
  /** The code in attributes such as onclick. */
  handlers: string[];
  /** Why the page cannot run, though its code can be read. */
  fault?: Finding;
  finish(modules: Record<string, Module>): Page;
}

const MOST_TAGS = 20_000;
const AWAITS_MOTION = /(animation|transition)(end|start)|getAnimations/;

function elementsOf(document: Html.Document): Html.Element[] {
  const elements: Html.Element[] = [];
  const pending: Html.Node[] = [document];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ("tagName" in node) elements.push(node);
    if ("childNodes" in node) pending.push(...node.childNodes.toReversed());
  }
  return elements;
}

function attribute({ attrs }: Html.Element, name: string): string | undefined {
  return attrs.find((attr) => attr.name === name)?.value;
}

/** The file behind a script's address. blackjack.js and dist/blackjack.js both mean blackjack.ts. */
function scriptFile(
  address: string,
  problem: PageProblem,
  sources: Sources,
  page: string,
  entry: string,
): string | undefined {
  if (/^([a-z]+:|\/\/)/i.test(address)) return undefined;
  const path = address
    .trim()
    .replace(/[?#].*/, "")
    .replaceAll("%20", " ");
  const stem = (name: string): string =>
    posix
      .basename(name)
      .toLowerCase()
      .replace(/\.\w+$/, "");
  if ([problem.file, ...problem.aliases].some((name) => stem(name) === stem(path))) return entry;
  return sources.resolve(page, `./${path}`);
}

function linkedStyles(elements: Html.Element[], page: string, sources: Sources): string {
  const links = elements.filter(
    (element) => element.tagName === "link" && /stylesheet/i.test(attribute(element, "rel") ?? ""),
  );
  const paths = links.map((link) => (attribute(link, "href") ?? "").replace(/[?#].*/, "").replaceAll("%20", " "));
  return paths.map((path) => sources.textInAnyCase(posix.join(posix.dirname(page), path)) ?? "").join("\n");
}

/** A script tag that we run, or take out. Any other stays as it is. */
interface ScriptTag {
  location: NonNullable<Html.Element["sourceCodeLocation"]>;
  address?: string;
  isModule: boolean;
  isDeferred: boolean;
}

function scriptTagOf(element: Html.Element): ScriptTag[] {
  const location = element.sourceCodeLocation;
  if (element.tagName !== "script" || !location?.endTag) return [];
  const type = attribute(element, "type")?.trim().toLowerCase() || "javascript";
  const address = attribute(element, "src");
  const isModule = type === "module";
  if (!/module|javascript/.test(type) || (address === undefined && !isModule)) return [];
  // Modules run after the page is read, as deferred scripts do.
  return [{ location, address, isModule, isDeferred: isModule || attribute(element, "defer") !== undefined }];
}

/** Makes a file of a script that is written in the HTML, with each line where it was, and gives that file's name. */
function addInlineScript({ location }: ScriptTag, html: string, page: string, sources: Sources): string {
  const { startLine, startTag, endTag } = location;
  const name = `${page}.${startLine}.ts`;
  sources.add(name, "\n".repeat(startLine - 1) + html.slice(startTag?.endOffset, endTag?.startOffset));
  return name;
}

/** Points a tag at one of the submission's files, or takes it out, and moves no line. */
function rewriteTag(html: MagicString, { location, isDeferred }: ScriptTag, file: string | undefined): void {
  const tag = file === undefined ? "" : `<script${isDeferred ? " defer" : ""} src="/${encodeURI(file)}"></script>`;
  const lineBreaks = "\n".repeat(location.endLine - location.startLine);
  html.overwrite(location.startOffset, location.endOffset, tag + lineBreaks || " ");
}

export function planPage(problem: PageProblem, sources: Sources, path: string, entry: string): Outcome<PagePlan> {
  const html = sources.text(path);
  if (html === undefined) return sources.unread(path);
  const overLimit = (message: string): Failed => failed({ message, at: { file: path, line: 1 }, obstacle: "limit" });
  if (html.split("<").length > MOST_TAGS) return overLimit(`The page has more than ${MOST_TAGS} tags.`);
  const elements = sources.allowance.run(() => elementsOf(parse(html, { sourceCodeLocationInfo: true })));
  if (!elements) return overLimit(TOO_TANGLED);
  const edited = new MagicString(html);
  const scripts: PagePlan["scripts"] = [];
  const inline: string[] = [];
  for (const tag of elements.flatMap(scriptTagOf)) {
    const { address, isModule } = tag;
    const file =
      address === undefined
        ? addInlineScript(tag, html, path, sources)
        : scriptFile(address, problem, sources, path, entry);
    // A script from outside the submission is left out, and so is one that the page has loaded already.
    const isLoaded = file !== undefined && !scripts.some((script) => script.path === file);
    rewriteTag(edited, tag, isLoaded ? file : undefined);
    if (!isLoaded) continue;
    if (address === undefined) inline.push(file);
    const parsed = sources.file(file);
    if (!parsed.ok) return parsed;
    scripts.push({ path: file, classic: !isModule && !hasModuleSyntax(parsed.value) });
  }
  const loaded = sources.program(scripts.map((script) => script.path));
  const tag = `<script type="module" src="${problem.file.replace(/\.ts$/, ".js")}"></script>`;
  const unloaded = loaded.ok && !loaded.value.some((file) => file.path === entry);
  return ok({
    fault: unloaded
      ? { message: `The page never loads ${problem.file}. Add ${tag} to it.`, at: { file: path, line: 1 } }
      : undefined,
    path,
    scripts,
    inline,
    handlers: elements.flatMap(({ attrs }) =>
      attrs.filter(({ name }) => name.startsWith("on")).map(({ value }) => value),
    ),
    finish: (modules) => ({
      html: edited.toString(),
      scripts: Object.fromEntries(
        scripts.map((script) => [
          `/${encodeURI(script.path)}`,
          script.classic ? (modules[script.path]?.code ?? "") : `${HOOKS}.load(${JSON.stringify(script.path)});`,
        ]),
      ),
      styles: [html, ...Object.values(modules).map(({ code }) => code)].some((text) => AWAITS_MOTION.test(text))
        ? linkedStyles(elements, path, sources)
        : undefined,
      buttons: problem.buttons,
      watch: problem.watch,
    }),
  });
}
