// A student's page and its files, as `play` serves them. Each load of the page reads and compiles the files afresh.
import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { lookup } from "mrmime";
import type { Draft } from "../assignment/assignment.js";
import type { PageProblem } from "../assignment/manifest-schema.js";
import { isFolder } from "../files/paths.js";
import { Prepared } from "../grading/prepare.js";
import { installed } from "../installation.js";
import type { Finding } from "../languages/finding.js";
import type { BrowserPage } from "../languages/language.js";
import { render } from "../report/markup.js";
import { openArchive } from "../submission/archive.js";
import { type Entry, folderEntries, withoutSharedFolders } from "../submission/entries.js";
import { openSubmission } from "../submission/hand-in.js";
import { LIMITS } from "../submission/limits.js";
import type { Submission } from "../submission/submission.js";
import { located } from "../words.js";
import { ADDRESSES, type PageError } from "./addresses.js";
import type { PageSight } from "./page-errors.js";
import { findingFor } from "./page-errors.js";
import { versionOfPage } from "./page-version.js";

export type Answer = [status: number, type: string, body: string | Buffer];

export const TEXT = "text/plain; charset=utf-8";
const HTML = "text/html; charset=utf-8";
const SCRIPT = "text/javascript; charset=utf-8";
const OTHER_TYPES: Record<string, string> = { ".ico": "image/x-icon", ".eot": "application/vnd.ms-fontobject" };

/** The version of a page that could not be made at all. */
const UNREADABLE = "none";

function companionFor(version: string): string {
  return `${ADDRESSES.companion}?${version}`;
}

async function entriesAt(path: string): Promise<Entry[]> {
  if (isFolder(path)) return folderEntries(path, LIMITS.files);
  const archive = await openArchive({ path, size: statSync(path).size, modified: 0, read: () => readFile(path) });
  return withoutSharedFolders(archive.entries);
}

/** Where a page's files come from. */
export interface PageSource {
  submission(): Promise<Submission>;
  /** Every file that the page may load, pictures and fonts too. */
  entries(): Promise<Entry[]>;
}

export function sourceAt(path: string, { starter }: Draft): PageSource {
  return { submission: () => openSubmission(path, starter), entries: () => entriesAt(path) };
}

export class ServedPage {
  #prepared: Prepared | undefined;
  #page: BrowserPage | undefined;

  /** `tell` is given each error, for the terminal. */
  constructor(
    private readonly draft: Draft,
    private readonly problem: PageProblem,
    private readonly source: PageSource,
    private readonly seed: number | undefined,
    private readonly tell: (text: string) => void,
  ) {}

  async answer(address: string): Promise<Answer> {
    if (address === "/" || address === `/${this.problem.page}`) return this.#html();
    if (address === ADDRESSES.companion) return [200, SCRIPT, readFileSync(installed("dist", "companion.js"))];
    if (address === ADDRESSES.version) return [200, TEXT, await this.#version()];
    const scripts = this.#page?.scripts ?? {};
    if (Object.hasOwn(scripts, address)) return [200, SCRIPT, scripts[address] ?? ""];
    return this.#file(decodeURIComponent(address).normalize());
  }

  /** Tells the terminal of an error in the browser, and gives the same words for the page. */
  report(error: PageError): string {
    const sight: PageSight = {
      page: this.#prepared?.found.get(this.problem.page)?.path ?? this.problem.page,
      locate: (stack) => this.#page?.locate(stack),
      codeAt: (place) => this.#prepared?.quote(place).code ?? "",
    };
    return this.#told(findingFor(error, sight));
  }

  /** Files that cannot be read are a version too, so that the page is loaded again when they can. */
  async #version(submission?: Submission): Promise<string> {
    try {
      const files = submission ?? (await this.source.submission());
      return versionOfPage(files, await this.source.entries(), this.draft.starter.conventions);
    } catch {
      return UNREADABLE;
    }
  }

  #told({ message, at }: Finding): string {
    const code = at && this.#prepared?.quote(at).code;
    const text = located(at, message) + (code ? `\n    ${code}` : "");
    this.tell(text);
    return text;
  }

  async #html(): Promise<Answer> {
    const prepared = new Prepared(this.draft, await this.source.submission());
    const version = await this.#version(prepared.submission);
    const built = await prepared.build(this.problem);
    this.#prepared = prepared;
    if (!built.ok) return this.failure(this.#told(built.finding), version);
    this.#page = built.value.forBrowser?.(this.seed, companionFor(version));
    return [200, HTML, this.#page?.html ?? ""];
  }

  /** A page that says why the student's cannot be shown, and that is loaded again at the next save. */
  failure(text: string, version: string = UNREADABLE): Answer {
    return [500, HTML, render("cannot-run.html", { text, companion: companionFor(version) })];
  }

  async #file(name: string): Promise<Answer> {
    const pageFolder = posix.dirname(this.#prepared?.found.get(this.problem.page)?.path ?? "");
    const wanted = posix.join(pageFolder, name);
    // A listing has no link, no hidden file and nothing from outside the folder.
    const entries = await this.source.entries();
    const readable = entries.filter(({ refused }) => !refused);
    const entry =
      readable.find(({ path }) => path === wanted) ??
      readable.find(({ path }) => path.toLowerCase() === wanted.toLowerCase());
    const body = entry
      ? await entry.read()
      : (this.#prepared?.submission.files.get(wanted) ?? this.draft.given.get(wanted));
    if (body === undefined) return [404, TEXT, "There is no such file."];
    return [200, lookup(name) ?? OTHER_TYPES[posix.extname(name).toLowerCase()] ?? "application/octet-stream", body];
  }
}
