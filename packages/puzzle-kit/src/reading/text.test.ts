import { expect, it } from "vitest";
import { decodeText, printable } from "./text.ts";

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

it("keeps a user's text from driving the terminal", () => {
  expect(printable("a\u001b[2J\rb\nc")).toBe("a\\u001b[2J\\u000db\nc");
});
