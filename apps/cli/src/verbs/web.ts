import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isFile, namesModule } from "@statespace/catalog/node";
import { LATEST_FILES } from "@statespace/catalog/site-files";
import { InputError } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { textFlag, wholeFlag } from "../flags.ts";
import { withAbortSignal } from "../interrupt.ts";
import { complain, print, tell, warn } from "../terminal/output.ts";
import { entriesOf, ServedFile } from "./web/served-file.ts";
import { createSiteServer } from "./web/site-server.ts";
import { PAGE, pageWith, writeSite } from "./web/static-site.ts";

const HOST = "127.0.0.1";
/** A browser keeps saved games by port, so the same one is used whenever it is free. */
const USUAL_PORT = 4700;
const ANY_PORT = 0;

const webFlags = {
  port: wholeFlag(`the port to listen on, or 0 for any (default: ${USUAL_PORT}, if it is free)`, 0, 65535),
  out: textFlag("<folder>", "write a static site there, and serve nothing"),
};

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { flags, operands } = parseCommand(invocation, webFlags, {
    operands: "[files...]",
    examples: [
      "statespace web",
      "statespace web my-puzzle.ts my-algorithm.ts",
      "statespace web my-puzzle.ts --out site",
    ],
  });
  if (flags.out !== undefined && flags.port !== undefined)
    throw new InputError("--out serves nothing, so it takes no --port.");
  if (flags.out === "") throw new InputError("--out needs the name of a folder.");
  const app = fileURLToPath(new URL("../web", import.meta.url));
  if (!existsSync(join(app, PAGE))) throw new Error(`The web app is missing from ${app}. Run: npm run build`);
  const files = pathsOf(operands).map((path) => new ServedFile(path));
  try {
    await openAll(files);
    return flags.out === undefined ? await serve(app, files, flags.port) : publish(app, files, flags.out);
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}

/** Each file once, by its path from the current folder. */
function pathsOf(operands: string[]): string[] {
  for (const operand of operands) {
    if (!namesModule(operand))
      throw new InputError(
        `"${operand}" is not a .ts, .js or .mjs file. Give puzzles and algorithms of your own: the built-in ones are always there.`,
      );
    if (!isFile(operand)) throw new InputError(`${operand}: there is no such file.`);
  }
  return [...new Set(operands.map((operand) => relative(".", operand)))];
}

/** Each takes a process, and a class may have handed in thirty. */
async function openAll(files: readonly ServedFile[]): Promise<void> {
  const waiting = files.values();
  const openSome = async (): Promise<void> => {
    for (const file of waiting) await file.open();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, openSome));
}

function publish(app: string, files: readonly ServedFile[], folder: string): ExitCode {
  const faults = files.flatMap(({ entry }) => entry.fault ?? []);
  for (const fault of faults) complain(fault);
  if (faults.length > 0) return Exit.fault;
  writeSite(app, files, folder);
  print(printable(join(folder, PAGE)));
  tell(`Copy ${folder} to any static host. It must be served over HTTP, and not opened as a file.`);
  tellPages(files, "");
  return Exit.done;
}

async function serve(app: string, files: readonly ServedFile[], port: number | undefined): Promise<ExitCode> {
  const server = createSiteServer(app, (address) => {
    const listing = { files: entriesOf(files), isLive: files.length > 0 };
    if (address === PAGE) return pageWith(app, listing);
    if (address === LATEST_FILES) return JSON.stringify(listing);
    return files.find(({ outputs }) => outputs.has(address))?.outputs.get(address);
  });
  for (const file of files)
    await file.watch(() => (file.entry.fault ? warn(file.entry.fault) : tell(`Reloaded ${file.path}.`)));
  if (port !== undefined) await listen(server, port);
  else await listen(server, USUAL_PORT).catch(() => listen(server, ANY_PORT));
  await withAbortSignal((signal) => {
    const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    print(address);
    tell(
      `Open that address in a browser. ${files.length > 0 ? "The page follows your edits. " : ""}Ctrl-C stops the server.`,
    );
    tellPages(files, address);
    for (const { entry } of files) if (entry.fault) warn(entry.fault);
    return once(signal, "abort");
  });
  server.close().closeAllConnections();
  return Exit.interrupted;
}

function tellPages(files: readonly ServedFile[], address: string): void {
  for (const [index, { id, algorithm, fault }] of entriesOf(files).entries()) {
    const place = algorithm ? `${id}, in Watch and Compare` : `${address}#/v1/play/${encodeURIComponent(id)}`;
    if (!fault) tell(`  ${files[index].path}: ${place}`);
  }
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
