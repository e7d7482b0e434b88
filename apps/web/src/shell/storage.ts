const PREFIX = "statespace.";
const VERSION = 1;

/** What could not be written to the browser's storage. It lasts until the tab is closed. */
const unsaved = new Map<string, unknown>();
const listeners = new Set<() => void>();
let trouble: string | undefined;

const UNAVAILABLE = "This browser isn't letting Statespace save, so your work will be lost when you close the page.";
const OTHER_VERSION =
  "Some work here was saved by another version of Statespace. It is left as it is, and changes to it won't be saved.";
const DAMAGED = "Some saved work was damaged and couldn't be read. A copy of it was kept in the browser's storage.";

/** The latest thing that went wrong with saving or loading, in words for the user. */
export function storageTrouble(): string | undefined {
  return trouble;
}

export function onStorageTrouble(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function report(message: string): undefined {
  trouble = message;
  for (const listener of listeners) listener();
}

function unwrap(text: string | null): { version?: unknown; data?: unknown } {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function isOtherVersion(text: string | null): boolean {
  const { version = VERSION } = unwrap(text);
  return version !== VERSION;
}

export function load<Data>(name: string, isValid: (data: unknown) => data is Data): Data | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as Data;
  try {
    const text = localStorage.getItem(PREFIX + name);
    if (text === null) return undefined;
    if (isOtherVersion(text)) return report(OTHER_VERSION);
    const { version, data } = unwrap(text);
    if (version === VERSION && isValid(data)) return data;
    localStorage.setItem(`${PREFIX}damaged.${name}`, text);
    localStorage.removeItem(PREFIX + name);
    return report(DAMAGED);
  } catch {
    return report(UNAVAILABLE);
  }
}

/** Saving `undefined` forgets the entry. */
export function save(name: string, data: unknown): void {
  unsaved.set(name, data);
  try {
    if (isOtherVersion(localStorage.getItem(PREFIX + name))) {
      report(OTHER_VERSION);
      return;
    }
    if (data === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
    unsaved.delete(name);
  } catch {
    report(UNAVAILABLE);
  }
}

export function savedNames(prefix: string): string[] {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    report(UNAVAILABLE);
  }
  return [...names].filter((name) => name.startsWith(prefix));
}

export function hasUnsavedWork(): boolean {
  return [...unsaved.values()].some((data) => data !== undefined);
}

export function isText(data: unknown): data is string {
  return typeof data === "string";
}
