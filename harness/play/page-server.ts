// Serves a student's page to their own browser, on loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { explainError } from "../errors.js";
import type { Saves } from "../submission/saves.js";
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
  const { message, stack, isRejection } = JSON.parse(await text(request));
  return [
    200,
    TEXT,
    page.report({ message: String(message), stack: String(stack), isRejection: Boolean(isRejection) }),
  ];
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

export async function servePage(page: ServedPage, saves: Saves, port: number): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  const server = createServer(async (request, response) => {
    if (!isFromOwnPage(request)) return reply(response, [403, TEXT, "Open this page at 127.0.0.1."]);
    const address = (request.url ?? "/").replace(/\?.*/, "");
    if (address === ADDRESSES.saves) {
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }).flushHeaders();
      listeners.add(response.on("close", () => listeners.delete(response)));
      return;
    }
    const answering = address === ADDRESSES.errors ? reportError(request, page) : page.answer(address);
    reply(response, await answering.catch((error: unknown) => page.failure(explainError(error))));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const announceSaves = async (): Promise<void> => {
    for (;;) {
      await saves.next();
      for (const listener of listeners) listener.write("data: saved\n\n");
    }
  };
  announceSaves();
  return server;
}
