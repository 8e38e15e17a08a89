// Serves a student's page to their own browser.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { extname, posix } from "node:path";
import type { Draft } from "../assignment/assignment.js";
import type { PageProblem } from "../assignment/manifest-schema.js";
import { explainError } from "../errors.js";
import { isFolder } from "../files/paths.js";
import { Prepared } from "../grading/prepare.js";
import { findingText } from "../languages/finding.js";
import { folderEntries } from "../submission/entries.js";
import { openSubmission } from "../submission/hand-in.js";
import { LIMITS } from "../submission/limits.js";

type Answer = [status: number, type: string, body: string | Buffer];

const SCRIPT = "text/javascript; charset=utf-8";
const TEXT = "text/plain; charset=utf-8";
const ASSET_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".mp3": "audio/mpeg",
  ".wav": "audio/wav",
};
/** As when it is graded, the page loads nothing from elsewhere. */
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

/** Serves one submission's page on loopback. Each load of the page reads and compiles the files afresh. */
export async function servePage(
  draft: Draft,
  problem: PageProblem,
  path: string,
  options: { seed?: number; port: number },
): Promise<Server> {
  let scripts: Record<string, string> = {};
  let pageFolder = ".";

  async function page(): Promise<Answer> {
    const prepared = new Prepared(draft, await openSubmission(path, draft.starter));
    const built = await prepared.build(problem);
    if (!built.ok) return [500, TEXT, `${findingText(built.finding)}\n\nMend it, and reload this page.`];
    const served = built.value.forBrowser?.(options.seed);
    scripts = served?.scripts ?? {};
    pageFolder = posix.dirname(prepared.found.get(problem.page)?.path ?? "");
    return [200, "text/html; charset=utf-8", served?.html ?? ""];
  }

  async function asset(name: string): Promise<Answer> {
    const type = ASSET_TYPES[extname(name).toLowerCase()];
    const wanted = posix.join(pageFolder, name);
    const entries = isFolder(path) ? await folderEntries(path, LIMITS.files) : [];
    const entry = entries.find((candidate) => candidate.path === wanted && !candidate.refused);
    const body =
      type &&
      (entry
        ? await entry.read()
        : ((await openSubmission(path, draft.starter)).files.get(wanted) ?? draft.given.get(wanted)));
    return type && body !== undefined ? [200, type, body] : [404, TEXT, "There is no such file."];
  }

  async function answer({ url = "/", headers }: IncomingMessage): Promise<Answer> {
    // Another site can point its own name at this address. Its requests then carry that name.
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(headers.host ?? "")) return [403, TEXT, "Open this page at 127.0.0.1."];
    const address = url.replace(/\?.*/, "");
    if (address === "/" || address === `/${problem.page}`) return page();
    return Object.hasOwn(scripts, address)
      ? [200, SCRIPT, scripts[address] ?? ""]
      : asset(decodeURIComponent(address).normalize());
  }

  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request).catch(
      (error: unknown): Answer => [500, TEXT, explainError(error)],
    );
    response.writeHead(status, {
      "content-type": type,
      "cache-control": "no-store",
      "content-security-policy": POLICY,
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  return server;
}
