import { expect, it } from "vitest";
import { printable } from "./printable.ts";

it("keeps a user's text from driving the terminal", () => {
  expect(printable("a\u001b[2J\rb\nc")).toBe("a\\u001b[2J\\u000db\nc");
});
