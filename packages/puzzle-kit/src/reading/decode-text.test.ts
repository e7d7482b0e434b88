import { expect, it } from "vitest";
import { decodeText } from "./decode-text.ts";

const text = "Zürich,1\r\nGenève,2";
const utf16 = (marked) => Buffer.from(marked, "utf16le");

it.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", utf16(text)],
  ["UTF-16 with a mark", utf16(`\uFEFF${text}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${text}`).swap16()],
  ["Windows-1252", Buffer.from(text, "latin1")],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

it("decodes the characters that Windows-1252 has and Latin-1 lacks", () => {
  expect(decodeText(Uint8Array.of(0x93, 0x80, 0x33, 0x94, 0x96, 0x91, 0x8c, 0x92, 0x85))).toBe("“€3”–‘Œ’…");
});
