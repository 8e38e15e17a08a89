// Serves students' web pages for the desk, each from an origin of its own that is not the desk's.
import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { folderOf } from "../assignment/assignment.js";
import { UsageError } from "../errors.js";
import { servePage } from "../play/page-server.js";
import { type PageSource, ServedPage, sourceAt } from "../play/served-page.js";
import type { Entry } from "../submission/entries.js";
import type { Program } from "./programs.js";

/** Enough for a few tabs of the desk. */
const MOST_OPEN = 4;

/** A results folder keeps only text, so pictures and fonts can come only from the starter. */
function sourceOf({ assignment, submission }: Program): PageSource {
  const own = [...submission.files].map(
    ([path, text]): Entry => ({ path, size: text.length, modified: 0, read: async () => Buffer.from(text) }),
  );
  const starter = sourceAt(folderOf(assignment, "starter"), assignment);
  return {
    submission: async () => submission,
    entries: async () => [
      ...own,
      ...(await starter.entries()).filter(({ path }) => assignment.starter.unread.has(path)),
    ],
  };
}

export class PageHost {
  readonly #servers: Server[] = [];

  /** Gives the page's address. */
  async serve(program: Program, seed: number): Promise<string> {
    const { assignment, problem } = program;
    if (problem.kind !== "page") throw new UsageError(`${problem.id} is not a web page.`);
    const key = randomUUID();
    const page = new ServedPage(assignment, problem, sourceOf(program), seed, () => {});
    const server = await servePage(page, { port: 0, key });
    this.#servers.push(server);
    for (const old of this.#servers.splice(0, Math.max(0, this.#servers.length - MOST_OPEN)))
      old.close().closeAllConnections();
    // The desk is at 127.0.0.1. Under another name, the page shares no cookie with it, and no process that it could hang.
    return `http://localhost:${(server.address() as AddressInfo).port}/${key}/`;
  }
}
