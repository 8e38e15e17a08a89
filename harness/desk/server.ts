// Starts the desk, on loopback.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { errorCode, UsageError } from "../errors.js";
import { Guard } from "./guard.js";
import { Mender } from "./mender.js";
import { OpenClass } from "./open-class.js";
import { Programs, type RunOptions } from "./programs.js";
import { deskKey, routesOf } from "./routes.js";
import { SimilarWork } from "./similar.js";

export interface DeskOptions extends RunOptions {
  as?: string;
  port?: number;
  hideNames?: boolean;
}

export interface Desk {
  link: string;
  /** The same, for one use only. */
  launchLink: string;
  who: string;
}

/** Under those that systems hand out by themselves, and over those that browsers refuse. */
const PORTS = { first: 20_000, count: 10_000 };

async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return true;
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE" || errorCode(error) === "EACCES") return false;
    throw error;
  }
}

export async function startDesk(out: string, options: DeskOptions): Promise<Desk> {
  const open = await OpenClass.open(out, options.as);
  const programs = new Programs(open, options);
  if (options.assignment !== undefined) await programs.assignment();
  // A result that cannot be opened is then told in the terminal.
  open.everyone();
  const guard = new Guard();
  const routes = routesOf(
    open,
    programs,
    new Mender(open, programs, options),
    new SimilarWork(open, options.assignment),
    guard,
    options.hideNames ?? false,
  );
  const server = createServer(getRequestListener(routes.fetch));
  // A browser keeps unsaved typing for one port alone, so a desk that is started again asks for the same one.
  const usual = PORTS.first + (Number.parseInt(deskKey(open).slice(0, 8), 16) % PORTS.count);
  if (!(await listen(server, options.port ?? usual))) {
    if (options.port !== undefined)
      throw new UsageError(`Port ${options.port} cannot be used. Choose another with --port, or leave it out.`);
    await listen(server, 0);
  }
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    link: `${origin}/?token=${guard.token}`,
    launchLink: `${origin}/?ticket=${guard.ticket}`,
    who: open.folder.record.who,
  };
}
