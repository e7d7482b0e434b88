import { isText, load, save } from "../shell/storage.ts";

const files = import.meta.glob<string>(["../../../../examples/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The one that a newcomer meets: it is short, and has a picture. */
const FIRST_EXAMPLE = "wolf-goat-cabbage";

/** The examples by name. */
export const examples: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, code]) => [path.replace(/.*\/(.*)\.ts$/, "$1"), code]),
);

export function lastExample(): string {
  const name = load("example", isText) ?? FIRST_EXAMPLE;
  return examples.has(name) ? name : [...examples.keys()][0];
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
