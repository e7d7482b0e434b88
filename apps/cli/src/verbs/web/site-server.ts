import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Serves the files in a folder, and nothing outside it. */
export function createSiteServer(folder: string): Server {
  return createServer(async ({ method, url = "/" }, response) => {
    if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { allow: "GET, HEAD" }).end();
    const file = await fileAt(folder, url).catch(() => undefined);
    if (!file) return response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.\n");
    const type = TYPES[extname(file.path)] ?? "application/octet-stream";
    return response
      .writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
      .end(file.bytes);
  });
}

async function fileAt(folder: string, url: string): Promise<{ path: string; bytes: Buffer } | undefined> {
  const asked = decodeURIComponent(url.split("?")[0]);
  const path = join(folder, asked.endsWith("/") ? `${asked}index.html` : asked);
  return path.startsWith(folder + sep) ? { path, bytes: await readFile(path) } : undefined;
}
