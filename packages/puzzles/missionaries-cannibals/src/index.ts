import { type Cast, defineRiverPuzzle, groupSize, type RiverPuzzle, ruleParams } from "@statespace/river-crossing";
import * as z from "zod";

const cast: Cast = {
  guards: { name: "missionary", plural: "missionaries", letter: "M", figure: "missionary" },
  threats: { name: "cannibal", plural: "cannibals", letter: "C", figure: "cannibal" },
};

const usual = { guards: 3, threats: 3 };

const params = z.object({
  missionaries: groupSize().default(usual.guards).describe("how many missionaries"),
  cannibals: groupSize().default(usual.threats).describe("how many cannibals"),
  ...ruleParams(cast),
});

export const missionariesCannibals: RiverPuzzle<typeof params> = defineRiverPuzzle(
  cast,
  ({ missionaries, cannibals }) => ({ given: { guards: missionaries, threats: cannibals }, usual }),
  {
    id: "missionaries-cannibals",
    title: "Missionaries and cannibals",
    rules:
      "Take everyone across the river in a boat that never crosses empty. " +
      "On a bank that has any missionaries, the cannibals may not outnumber them.",
    params,
    positional: ["missionaries", "cannibals"],
    presets: {
      classic: { params: {}, cost: 11, description: "3 of each, and a boat for 2" },
      five: {
        params: { missionaries: 5, cannibals: 5, boat: 3 },
        cost: 11,
        description: "5 of each, and a boat for 3",
      },
      twenty: {
        params: { missionaries: 20, cannibals: 20, boat: 4, boatRule: true },
        cost: 37,
        description: "20 of each, and a boat for 4 where the rule holds too",
      },
    },
  },
);
