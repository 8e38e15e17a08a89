// Lets in only the person who was given the link, and only from the desk's own page.
import { randomBytes, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export type Bindings = { Bindings: HttpBindings };

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; frame-src http://localhost:*; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
};

function secret(): string {
  return randomBytes(24).toString("hex");
}

function isSame(given: string | undefined, wanted: string): boolean {
  const [a, b] = [Buffer.from(given ?? ""), Buffer.from(wanted)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export class Guard {
  /** It is never put in a cookie, since a browser sends those to every port. */
  readonly token: string = secret();
  /** Other users can read a browser's command line. So it is opened with this, which gives the token once. */
  readonly ticket: string = secret();
  #isTicketUsed = false;

  readonly check: MiddlewareHandler<Bindings> = async (context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    const { host = "", origin, authorization } = context.env.incoming.headers;
    const port = context.env.incoming.socket.localPort;
    // Another site can point its own name at this address. A tunnel may bring the desk to another port.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
      return context.text(`Open the desk at 127.0.0.1:${port}.`, 403);
    const isOwn = origin === undefined ? context.req.method === "GET" : origin === `http://${host}`;
    if (!isOwn) return context.text("Only the desk's own page may ask this.", 403);
    if (!this.#isTicketUsed && isSame(context.req.query("ticket"), this.ticket)) {
      this.#isTicketUsed = true;
      return context.redirect(`/?token=${this.token}`);
    }
    if (!isSame(authorization?.replace(/^Bearer /, "") ?? context.req.query("token"), this.token))
      return context.text("Open the link that `dicegrade review` printed. Each start of it has a new one.", 403);
    return next();
  };
}
