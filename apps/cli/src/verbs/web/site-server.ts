import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** The text that stands in for the folder's file at an address such as `index.html`, if any does. */
type Overlay = (address: string) => string | undefined;

/** Serves the files in a folder, and nothing outside it. */
export function createSiteServer(folder: string, overlay: Overlay): Server {
  return createServer(async ({ method, url = "/" }, response) => {
    if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { allow: "GET, HEAD" }).end();
    const file = await fileAt(folder, overlay, url).catch(() => undefined);
    if (!file) return response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.\n");
    const type = TYPES[extname(file.path)] ?? "application/octet-stream";
    return response
      .writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
      .end(file.bytes);
  });
}

async function fileAt(
  folder: string,
  overlay: Overlay,
  url: string,
): Promise<{ path: string; bytes: Buffer | string } | undefined> {
  const asked = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
  const path = join(folder, asked);
  return path.startsWith(folder + sep) ? { path, bytes: overlay(asked.slice(1)) ?? (await readFile(path)) } : undefined;
}
