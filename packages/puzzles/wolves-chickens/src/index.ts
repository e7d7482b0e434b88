import { type Cast, defineRiverPuzzle, groupSize, type RiverPuzzle, ruleParams } from "@statespace/river-crossing";
import * as z from "zod";

const cast: Cast = {
  guards: { name: "chicken", plural: "chickens", letter: "C", figure: "chicken" },
  threats: { name: "wolf", plural: "wolves", letter: "W", figure: "wolf" },
};

const params = z.object({
  wolves: groupSize().optional().describe("how many wolves"),
  chickens: groupSize().optional().describe("how many chickens"),
  ...ruleParams(cast),
});

export const wolvesChickens: RiverPuzzle<typeof params> = defineRiverPuzzle(
  cast,
  ({ wolves, chickens }) => ({ given: { guards: chickens, threats: wolves } }),
  {
    id: "wolves-chickens",
    title: "Wolves and chickens",
    rules:
      "Take every animal across the river on a raft that never crosses empty. " +
      "On a bank that has any chickens, the wolves may not outnumber them.",
    params,
    positional: ["wolves", "chickens"],
    presets: {
      small: { params: { wolves: 2, chickens: 3 }, cost: 7, description: "2 wolves and 3 chickens" },
      medium: { params: { wolves: 6, chickens: 7 }, cost: 23, description: "6 wolves and 7 chickens" },
      large: { params: { wolves: 95, chickens: 100 }, cost: 387, description: "95 wolves and 100 chickens" },
      impossible: { params: { wolves: 4, chickens: 4 }, cost: null, description: "4 of each, who can't cross" },
    },
  },
);
