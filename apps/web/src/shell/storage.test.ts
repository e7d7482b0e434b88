import { afterEach, expect, test, vi } from "vitest";

/** A fresh copy of the module, over a browser's storage that holds these entries. */
async function storageWith(entries, overrides = {}) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => Object.assign(entries, { [key]: text }),
    removeItem: (key) => delete entries[key],
  };
  vi.stubGlobal("localStorage", { ...methods, ...overrides });
  vi.resetModules();
  return import("./storage.ts");
}

afterEach(() => vi.unstubAllGlobals());

test("data is stored with its version", async () => {
  const entries = {};
  const storage = await storageWith(entries);
  storage.save("draft", "text");
  expect(JSON.parse(entries["statespace.draft"])).toEqual({ version: 1, data: "text" });
  expect(storage.load("draft", storage.isText)).toBe("text");
  expect(storage.storageTrouble()).toBeUndefined();
  expect(storage.hasUnsavedWork()).toBe(false);
});

test("another version's data is neither read, overwritten nor removed", async () => {
  const newer = '{"version":2,"data":"theirs"}';
  const entries = { "statespace.draft": newer };
  const storage = await storageWith(entries);
  expect(storage.load("draft", storage.isText)).toBeUndefined();
  storage.save("draft", undefined);
  storage.save("draft", "ours");
  expect(entries).toEqual({ "statespace.draft": newer });
  expect(storage.load("draft", storage.isText)).toBe("ours");
  expect(storage.storageTrouble()).toContain("another version");
});

test.each(['{"version":1,"da', "null", "7", "", '{"version":1,"data":5}'])(
  "damaged data (%s) is set aside",
  async (text) => {
    const entries = { "statespace.draft": text };
    const storage = await storageWith(entries);
    expect(storage.load("draft", storage.isText)).toBeUndefined();
    expect(entries).toEqual({ "statespace.damaged.draft": text });
    expect(storage.storageTrouble()).toContain("damaged");
  },
);

test("what a full storage refuses is kept for as long as the page is", async () => {
  const storage = await storageWith(
    {},
    {
      setItem() {
        throw new Error("quota");
      },
    },
  );
  storage.save("draft", "text");
  expect(storage.load("draft", storage.isText)).toBe("text");
  expect(storage.hasUnsavedWork()).toBe(true);
  expect(storage.storageTrouble()).toContain("will be lost");
});

test("data made from an older revision doesn't replace what another tab has saved since", async () => {
  const entries = {};
  const storage = await storageWith(entries);
  storage.saveOver(null, "draft", "ours");
  const seen = storage.revisionOf("draft");
  entries["statespace.draft"] = '{"version":1,"data":"theirs"}';
  storage.saveOver(seen, "draft", "ours again");
  expect(storage.load("draft", storage.isText)).toBe("theirs");
  expect(storage.storageTrouble()).toContain("another tab");
});
