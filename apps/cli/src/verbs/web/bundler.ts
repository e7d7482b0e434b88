// A user's file, with all that it imports, as one module for a browser.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { guardLoops } from "@statespace/catalog/loop-guard";
import { type Bundle, FILES_FOLDER, LIBRARIES_GLOBAL } from "@statespace/catalog/site-files";
import { decodeText } from "@statespace/puzzle-kit/reading";
import { type BuildContext, type BuildResult, context, type Message, type Plugin } from "esbuild";

const LIBRARY = "library";

export interface Build {
  /** A digest of the rest. */
  edition: string;
  bundle?: Bundle;
  /** The texts to serve, by address. */
  outputs: Map<string, string>;
  fault?: string;
}

/** Each build that the context makes, when asked or as it watches, goes to `onBuild`. */
export function createBundler(path: string, onBuild: (build: Build) => void): Promise<BuildContext> {
  const report: Plugin = { name: "report", setup: (build) => build.onEnd((result) => onBuild(buildOf(result, path))) };
  return context({
    entryPoints: [resolve(path)],
    // So that a published site says nothing of the folders above the file.
    absWorkingDir: dirname(resolve(path)),
    outfile: "bundle.js",
    write: false,
    bundle: true,
    format: "esm",
    platform: "browser",
    target: "es2023",
    sourcemap: "external",
    sourcesContent: false,
    metafile: true,
    logLevel: "silent",
    // As the other verbs do, it reads no tsconfig.json.
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    plugins: [sharedLibraries, usersCode, report],
  });
}

function isInstalled(path: string): boolean {
  return path.split(/[\\/]/).includes("node_modules");
}

/** The page has its own Statespace, whose objects the file must share. */
const sharedLibraries: Plugin = {
  name: "shared-libraries",
  setup(build) {
    build.onResolve({ filter: /^statespace\/(compare|queue)$/ }, ({ path }) => ({
      errors: [{ text: needsNode(path) }],
    }));
    build.onResolve({ filter: /^(statespace(\/[\w-]+)?|zod)$/ }, ({ path, importer }) =>
      path === "zod" && isInstalled(importer) ? undefined : { path, namespace: LIBRARY },
    );
    build.onLoad({ filter: /./, namespace: LIBRARY }, ({ path }) => ({
      contents: `module.exports = globalThis.${LIBRARIES_GLOBAL}[${JSON.stringify(path)}];`,
    }));
  },
};

const usersCode: Plugin = {
  name: "users-code",
  setup(build) {
    build.onLoad({ filter: /\.[cm]?[jt][sS]$/, namespace: "file" }, async ({ path }) => {
      if (isInstalled(path)) return undefined;
      const loader = /ts$/i.test(path) ? "ts" : "js";
      return { loader, contents: guardLoops(decodeText(await readFile(path)), loader) };
    });
  },
};

function needsNode(module: string): string {
  return `"${module}" needs Node, so it can't be imported in a browser.`;
}

function buildOf({ errors, outputFiles = [], metafile }: BuildResult, path: string): Build {
  const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);
  if (errors.length > 0) {
    const fault = describe(errors[0], path);
    return { edition: digest(fault), outputs: new Map(), fault };
  }
  const [code, map] = [".js", ".map"].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? "");
  const edition = digest(code + map);
  const url = `${FILES_FOLDER}/${edition}.js`;
  const libraries = Object.keys(metafile?.inputs ?? {}).flatMap((name) => name.split(`${LIBRARY}:`)[1] ?? []);
  return {
    edition,
    bundle: { url, libraries },
    outputs: new Map([
      [url, code],
      [`${url}.map`, map],
    ]),
  };
}

function describe({ text, location }: Message, path: string): string {
  const [, missing] = /^Could not resolve "(.*)"$/.exec(text) ?? [];
  const place = location ? `${join(dirname(path), location.file)}:${location.line}` : path;
  return `${place}: ${missing && isBuiltin(missing) ? needsNode(missing) : text}`;
}
