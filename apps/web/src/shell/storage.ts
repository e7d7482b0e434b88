const PREFIX = "statespace.";
const VERSION = 1;

/** The texts that could not be written to the browser's storage. They last until the tab is closed. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();
let trouble: string | undefined;

const UNAVAILABLE = "This browser isn't letting Statespace save, so your work will be lost when you close the page.";
const OTHER_VERSION =
  "Some work here was saved by another version of Statespace. It is left as it is, and changes to it won't be saved.";
const OVERTAKEN = "This was changed in another tab, and is shown as it was left there. Make your last change again.";
const DAMAGED = "Some saved work was damaged and couldn't be read. A copy of it was kept in the browser's storage.";

/** The latest thing that went wrong with saving or loading, in words for the user. */
export function storageTrouble(): string | undefined {
  return trouble;
}

export function dismissTrouble(): void {
  report(undefined);
}

/** Calls the listener whenever an entry or the trouble may have changed, in this tab or in another. */
export function onStorageChange(listener: () => void): () => void {
  // A page that comes back from the browser's history has missed the events in between.
  const events = ["storage", "pageshow"];
  listeners.add(listener);
  for (const event of events) addEventListener(event, listener);
  return () => {
    listeners.delete(listener);
    for (const event of events) removeEventListener(event, listener);
  };
}

function announce(): void {
  for (const listener of listeners) listener();
}

function report(message: string | undefined): undefined {
  if (trouble === message) return;
  trouble = message;
  announce();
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

/** An entry as it is stored. It differs whenever the data does. */
export function revisionOf(name: string): string | null {
  try {
    return unsaved.has(name) ? (unsaved.get(name) ?? null) : localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function load<Data>(name: string, isValid: (data: unknown) => data is Data): Data | undefined {
  if (unsaved.has(name)) return unwrap(revisionOf(name)).data as Data | undefined;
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
  const text = data === undefined ? null : JSON.stringify({ version: VERSION, data });
  unsaved.set(name, text);
  try {
    if (isOtherVersion(localStorage.getItem(PREFIX + name))) report(OTHER_VERSION);
    else {
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    }
  } catch {
    report(UNAVAILABLE);
  }
  announce();
}

/** Saves only over the revision that the data was made from. What another tab has done since stays, with a message. */
export function saveOver(revision: string | null, name: string, data: unknown): void {
  if (revision === revisionOf(name)) save(name, data);
  else {
    trouble = OVERTAKEN;
    announce();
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
  return [...unsaved.values()].some((text) => text !== null);
}

export function isText(data: unknown): data is string {
  return typeof data === "string";
}
