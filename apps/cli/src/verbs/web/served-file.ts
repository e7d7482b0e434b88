import { parse } from "node:path";
import { EDITOR_ID, type SiteFile } from "@statespace/catalog/site-files";
import type { BuildContext } from "esbuild";
import type { Build } from "./bundler.ts";
import { identify } from "./identify.ts";

/** A user's file as the site has it. While it is broken it keeps its last id, so that its page can show the fault. */
export class ServedFile {
  /** Its id is as the file gives it. */
  entry: SiteFile;
  /** The texts to serve, by address. A page may still be asking for the edition before the latest. */
  outputs = new Map<string, string>();
  private onChange: (() => void) | undefined;
  private bundler: BuildContext | undefined;
  private build: Build | undefined;
  private identifying = new AbortController();
  private settled = Promise.resolve();

  constructor(readonly path: string) {
    this.entry = { id: parse(path).name, edition: "" };
  }

  /** Its entry is ready once this has ended, though it may hold a fault. */
  async open(): Promise<void> {
    const { createBundler } = await import("./bundler.ts");
    this.bundler = await createBundler(this.path, (build) => this.take(build));
    // A build that fails is reported as any other is.
    await this.bundler.rebuild().catch(() => undefined);
    await this.settled;
  }

  async watch(onChange: () => void): Promise<void> {
    this.onChange = onChange;
    await this.bundler?.watch();
  }

  async close(): Promise<void> {
    await this.bundler?.dispose();
    this.identifying.abort();
  }

  private take(build: Build): void {
    if (build.edition === this.build?.edition) return;
    this.outputs = new Map([...this.currentOutputs(), ...build.outputs]);
    this.build = build;
    this.identifying.abort();
    this.identifying = new AbortController();
    const { signal } = this.identifying;
    this.settled = identify(this.path, signal).then((identity) => {
      if (signal.aborted) return;
      const { id = "", algorithm } = identity.fault ? this.entry : identity;
      const fault = identity.fault ?? build.fault;
      this.entry = { id, algorithm, edition: build.edition, ...(fault ? { fault } : { bundle: build.bundle }) };
      this.onChange?.();
    });
  }

  private currentOutputs(): [string, string][] {
    const url = this.entry.bundle?.url;
    return [...this.outputs].filter(([address]) => url !== undefined && address.startsWith(url));
  }
}

/** Files that share an id, as a class's homework does, go by their paths. */
export function entriesOf(files: readonly ServedFile[]): SiteFile[] {
  return files.map(({ entry, path }) => {
    const isShared = files.some(
      (other) => other.entry !== entry && other.entry.id === entry.id && !other.entry.algorithm === !entry.algorithm,
    );
    return isShared || entry.id === EDITOR_ID || entry.id === "" ? { ...entry, id: path } : entry;
  });
}
