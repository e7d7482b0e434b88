import { describe, expect, it } from "vitest";
import { standingOf, withStanding } from "./heuristic-standing.ts";
import { inPlaceForm, plainForm } from "./testing/graphs.ts";
import { amend, bothWays, toPlain } from "./transform.ts";

const graph = { size: 2, edges: [[0, 1, 1]], goals: [1], shares: [1, 1] };
const mark = Symbol("mark");

class Own {
  #secret = 7;
  told() {
    return this.#secret;
  }
}

describe.each([plainForm, inPlaceForm])("a problem in %o", (form) => {
  const problem = Object.assign(new Own(), form(graph), {
    colour: "red",
    [mark]: true,
    heuristic: withStanding("admissible", () => 0),
  });

  it.each([
    ["amended", amend(problem, { duplicates: "path" })],
    ["made plain", toPlain(problem)],
    ["turned round", bothWays(problem).backward],
  ])("keeps the members that the engine doesn't know when it is %s", (_, adapted) => {
    expect([adapted.colour, adapted[mark], adapted.told()]).toEqual(["red", true, 7]);
    expect(standingOf(adapted.heuristic)).toBe("admissible");
  });
});
