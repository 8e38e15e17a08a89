// Serves a student's page to their own browser, on loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { explainError } from "../errors.js";
import type { PageError } from "./addresses.js";
import { ADDRESSES } from "./addresses.js";
import { type Answer, type ServedPage, TEXT } from "./served-page.js";

/** As when it is graded, the page loads nothing from elsewhere. */
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";
const LONGEST_ERROR = 100_000;

/** Another site can point its own name at this address, or post to it. Its requests then carry that name. */
function isFromOwnPage({ headers: { host = "", origin }, method }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (method !== "POST" || origin === `http://${host}`);
}

async function reportError(request: IncomingMessage, page: ServedPage): Promise<Answer> {
  const isShort = Number(request.headers["content-length"]) <= LONGEST_ERROR;
  if (request.method !== "POST" || !isShort) return [400, TEXT, "This address takes the errors of the page."];
  const { message, stack, isRejection, misses = [] } = JSON.parse(await text(request));
  const error = {
    message: String(message),
    stack: String(stack),
    isRejection: Boolean(isRejection),
    misses: Array.from<unknown, PageError["misses"][number]>(misses, Object).map((miss) => ({
      selector: String(miss.selector),
      stack: String(miss.stack),
    })),
  };
  return [200, TEXT, page.report(error)];
}

function reply(response: ServerResponse, [status, type, body]: Answer): void {
  response.writeHead(status, {
    "content-type": type,
    "cache-control": "no-store",
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
  });
  response.end(body);
}

export interface Serving {
  port: number;
  /** A secret folder name. With one, only the page itself can ask for anything outside that folder. */
  key?: string;
}

function answerOutsideKey({ headers, url }: IncomingMessage, response: ServerResponse, key: string): void {
  if (headers.referer?.startsWith(`http://${headers.host}/${key}/`))
    response.writeHead(307, { location: `/${key}${url}`, "cache-control": "no-store" }).end();
  else reply(response, [403, TEXT, "Open this page from the marking desk."]);
}

export async function servePage(page: ServedPage, { port, key }: Serving): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (!isFromOwnPage(request)) return reply(response, [403, TEXT, "Open this page at 127.0.0.1."]);
    const path = (request.url ?? "/").replace(/\?.*/, "");
    if (key && !path.startsWith(`/${key}/`)) return answerOutsideKey(request, response, key);
    const address = key ? path.slice(key.length + 1) : path;
    const answering = address === ADDRESSES.errors ? reportError(request, page) : page.answer(address);
    reply(response, await answering.catch((error: unknown) => page.failure(explainError(error))));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
