import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@statespace/puzzle-kit";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { wholeFlag } from "../flags.ts";
import { withAbortSignal } from "../interrupt.ts";
import { print, tell } from "../terminal/output.ts";
import { createSiteServer } from "./web/site-server.ts";

const HOST = "127.0.0.1";
/** A browser keeps saved games by port, so the same one is used whenever it is free. */
const USUAL_PORT = 4700;
const ANY_PORT = 0;

export async function run(invocation: Invocation): Promise<ExitCode> {
  const port = wholeFlag(`the port to listen on, or 0 for any (default: ${USUAL_PORT}, if it is free)`, 0, 65535);
  const { flags } = parseCommand(invocation, { port }, { examples: ["statespace web", "statespace web --port 8080"] });
  const site = fileURLToPath(new URL("../web", import.meta.url));
  if (!existsSync(join(site, "index.html"))) throw new Error(`The web app is missing from ${site}. Run: npm run build`);
  const server = createSiteServer(site);
  if (flags.port !== undefined) await listen(server, flags.port);
  else await listen(server, USUAL_PORT).catch(() => listen(server, ANY_PORT));
  await withAbortSignal((signal) => {
    print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
    tell("Open that address in a browser. Ctrl-C stops the server.");
    return once(signal, "abort");
  });
  server.close().closeAllConnections();
  return Exit.interrupted;
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is in use" : `can't be used (${code})`;
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}
