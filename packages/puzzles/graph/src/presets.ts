import type { Preset } from "@statespace/puzzle-kit";
import type { JourneyParams } from "./read-journey.ts";

const ISLAND_ROADS = `from,to,cost
Harbour,Mill,4
Harbour,Market,5
Harbour,Dunes,7
Mill,Market,3
Mill,Orchard,6
Market,Chapel,4
Market,Marsh,6
Dunes,Marsh,5
Orchard,Chapel,4
Orchard,Quarry,5
Chapel,Quarry,6
Chapel,Ford,5
Marsh,Lighthouse,14
Ford,Lighthouse,6
Quarry,Lighthouse,7
`;

const ISLAND_ESTIMATES = `node,estimate
Harbour,16
Mill,14
Market,12
Dunes,13
Orchard,10
Chapel,9
Marsh,8
Quarry,6
Ford,5
Lighthouse,0
`;

const ONE_WAY_STREETS = `digraph {
  Home -> Bakery -> School -> Park -> Home
  Bakery -> Library -> Station
  Park -> Pool -> Library
  Station -> School
}
`;

export const presets: Record<string, Preset<JourneyParams>> = {
  island: {
    params: { graph: ISLAND_ROADS, from: "Harbour", to: "Lighthouse", undirected: true, estimates: ISLAND_ESTIMATES },
    cost: 20,
    description: "roads with estimates, where the route with the fewest roads is not the cheapest",
  },
  "one-way": {
    params: { graph: ONE_WAY_STREETS, from: "Library", to: "Bakery" },
    cost: 5,
    description: "one-way streets, written in DOT",
  },
  "no-way-back": {
    params: { graph: "Spring Falls\nFalls Lake\nLake Sea\n", from: "Sea", to: "Spring" },
    cost: null,
    description: "a river, which can't be followed upstream",
  },
};
