import { catalog } from "@statespace/catalog";
import { createInstance } from "@statespace/puzzle-runner/instance";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HEIGHT, standings, WIDTH } from "./river-layout.ts";
import { ambush, arrange, crossed, follow, sameBanks, withLoad } from "./river-places.ts";

const puzzle = await catalog["wolves-chickens"]();
const params = fc.record({
  wolves: fc.nat(25),
  chickens: fc.nat(30),
  boat: fc.integer({ min: 1, max: 6 }),
  margin: fc.nat(2),
  boatRule: fc.boolean(),
});

test("along any game, someone is eaten on exactly the crossings that the rules refuse, and nobody is lost", () => {
  fc.assert(
    fc.property(params, fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { size: "+1" }), (given, loads) => {
      const instance = createInstance(puzzle, given);
      let state = instance.problem.initial;
      let places = arrange(instance.scene(state));
      for (const load of loads) {
        const { groups, boat } = places.scene;
        const heads = load[0] + load[1];
        if (heads === 0 || heads > given.boat || load.some((count, at) => count > groups[at].banks[boat.bank]))
          continue;
        const after = crossed(withLoad(places, load));
        const move = [...instance.problem.successors(state)].find((next) =>
          sameBanks(instance.scene(next.state), after.scene),
        );
        expect(ambush(after) === undefined).toBe(move !== undefined);
        state = move?.state ?? state;
        places = follow(places, instance.scene(state));
        const drawn = standings(places);
        expect(drawn.reduce((sum, { count = 1 }) => sum + count, 0)).toBe(given.wolves + given.chickens);
        expect(drawn.every(({ box }) => box.x >= 0 && box.x + box.width <= WIDTH && box.y + box.height <= HEIGHT)).toBe(
          true,
        );
      }
    }),
  );
});
