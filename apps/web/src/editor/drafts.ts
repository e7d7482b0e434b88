import { isText, load, save } from "../shell/storage.ts";

const files = import.meta.glob<string>(["../../../../examples/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The examples by name, the shortest first. */
export const examples: ReadonlyMap<string, string> = new Map(
  Object.entries(files)
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([path, code]) => [path.replace(/.*\/(.*)\.ts$/, "$1"), code]),
);

export function lastExample(): string {
  const name = load("example", isText);
  return name !== undefined && examples.has(name) ? name : [...examples.keys()][0];
}

export function rememberExample(name: string): void {
  save("example", name);
}

/** Each example has its own draft, so looking at another loses no edit. */
export function loadDraft(example: string): string {
  return load(`draft.${example}`, isText) ?? examples.get(example) ?? "";
}

export function saveDraft(example: string, code: string): void {
  save(`draft.${example}`, code === examples.get(example) ? undefined : code);
}
