import { createRequire } from "node:module";
import * as binaryPuzzle from "@statespace/binary-puzzle";
import * as constraints from "@statespace/constraints";
import * as graph from "@statespace/graph";
import * as missionariesCannibals from "@statespace/missionaries-cannibals";
import * as pddl from "@statespace/pddl";
import * as search from "@statespace/search";
import * as slidingTiles from "@statespace/sliding-tiles";
import * as wolvesChickens from "@statespace/wolves-chickens";
import * as catalog from "./index.ts";
import * as mainEntry from "./main-entry.ts";

// Required at run time, as bundling the whole of zod would slow the start of every command.
const loadZod = (): typeof import("zod") => createRequire(import.meta.url)("zod");

/** What a user's file may import with nothing installed. None is a promise, because `require` can't wait. */
export const libraries: Record<string, object> = {
  get statespace() {
    return { ...mainEntry, z: loadZod().z };
  },
  "statespace/search": search,
  "statespace/wolves-chickens": wolvesChickens,
  "statespace/missionaries-cannibals": missionariesCannibals,
  "statespace/sliding-tiles": slidingTiles,
  "statespace/binary-puzzle": binaryPuzzle,
  "statespace/graph": graph,
  "statespace/pddl": pddl,
  "statespace/constraints": constraints,
  "statespace/catalog": catalog,
  get zod() {
    return loadZod();
  },
};
