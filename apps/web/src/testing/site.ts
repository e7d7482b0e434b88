import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { type PreviewServer, preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "../../../../tests/testing/programs.ts";

export const browserPath = findProgram(
  "The web app's tests",
  process.env.CHROMIUM,
  "chromium",
  "chromium-browser",
  "google-chrome",
);

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const PATIENCE_MS = 60_000;

/**
 * Serves the built site from a subfolder, as a static host might, and gives a function that opens a page of it in a
 * fresh profile. A console error, or a request to anywhere else, fails the test.
 */
export function useSite() {
  let server: PreviewServer;
  let browser: Browser;
  const contexts = [];
  const complaints = [];
  beforeAll(async () => {
    const root = fileURLToPath(new URL("../..", import.meta.url));
    server = await preview({
      root,
      base: "/some/folder/",
      logLevel: "silent",
      preview: { host: "127.0.0.1", port: 0 },
    });
    browser = await chromium.launch({ executablePath: browserPath, args: QUIET });
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  return async (hash, { before, address = server.resolvedUrls.local[0], ...options } = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(address + hash);
    return page;
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 20 });
export const goTo = (page, hash) => page.evaluate((to) => location.assign(to), hash);

/** The labelled figures on the page, or in a part of it. */
export async function counters(scope) {
  const pairs = await scope
    .locator(".counters > div")
    .evaluateAll((all) => all.map(({ children }) => [...children].map((part) => part.textContent)));
  return Object.fromEntries(
    pairs.map(([label, text]) => [label, /^[\d,.]+$/.test(text) ? Number(text.replaceAll(",", "")) : text]),
  );
}

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"], preload: false }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
