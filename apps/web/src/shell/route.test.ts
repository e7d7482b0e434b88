import { catalog } from "@statespace/catalog";
import { InputError } from "@statespace/puzzle-kit";
import { algorithms } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as links from "./route.ts";

const { linkTo, OWN, views } = links;
const ODD_ID = "class/ann's a*:1;2?.ts";
const known = {
  puzzles: new Map([...Object.entries(catalog), [ODD_ID]]),
  algorithms: new Map([...Object.entries(algorithms), [ODD_ID]]),
};
const readLink = (hash) => links.readLink(hash, known);

const text = fc.string({ unit: "grapheme" });

test("a link holds its puzzle, parameters and searches, through a browser's own escaping", () => {
  const search = fc.record({
    algorithm: fc.constantFrom(...known.algorithms.keys()),
    ties: fc.constantFrom(undefined, "alphabetical", "newest"),
    goalTest: fc.constantFrom(undefined, "generate"),
    tree: fc.constantFrom(undefined, true),
    heuristic: fc.option(text.filter(Boolean), { nil: undefined }),
  });
  const route = fc.record({
    page: fc.constant("puzzle"),
    view: fc.constantFrom(...Object.keys(views)),
    puzzle: fc.constantFrom(OWN, ...known.puzzles.keys()),
    searches: fc.array(search, { maxLength: 2 }),
    params: fc.dictionary(text, text),
  });
  fc.assert(
    fc.property(route, (given) => {
      expect(readLink(new URL(linkTo(given), "http://localhost/").hash)).toEqual(given);
    }),
  );
});

test("a comparison's link tells an empty choice from the usual one", () => {
  for (const route of [{ page: "compare" }, { page: "compare", puzzles: [], algorithms: ["bfs", ODD_ID] }])
    expect(readLink(linkTo(route))).toEqual(route);
});

test("any text gives a route or an input error", () => {
  const part = fc.oneof(text, fc.constantFrom("v1", "watch", "compare", "sliding-tiles", "astar:%", "__proto__", "?"));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      try {
        expect(["home", "compare", "puzzle"]).toContain(readLink(`#/v1/${parts.join("/")}`).page);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test.each([
  ["#/v2/play/sliding-tiles", "another version"],
  ["#/v1/play/sliding-tile", 'Did you mean "sliding-tiles"?'],
  ["#/v1/play/constructor", "There is no puzzle"],
  ["#/v1/watch/sliding-tiles/astr", 'Did you mean "astar"?'],
  ["#/v1/watch/sliding-tiles/astar:%E0", "damaged"],
  ["#/v1/watch/sliding-tiles/astar;ties=new", "way to break ties"],
  ["#/v1/watch", "ends before"],
  ["#/v1/compare?algorithms=bfs,best", "There is no algorithm"],
])("%s is refused with its cause", (hash, cause) => expect(() => readLink(hash)).toThrow(cause));

test("a link of over a million characters is refused", () => {
  expect(() => readLink(`#/v1/play/sliding-tiles?tiles=${"1".repeat(1e6)}`)).toThrow("too large");
});
