import { tooLarge } from "../faults.ts";
import { type Attribute, roleOf } from "../listing.ts";
import { isNumber } from "../numbers.ts";

/** Each name takes a place for every edge. */
const MOST_NAMES = 200;

/** Gathers the attributes of a format in which each edge has its own, by name. */
export function gatherAttributes(edges: readonly ReadonlyMap<string, string>[]): Attribute[] {
  const names = new Set<string>();
  for (const edge of edges) for (const name of edge.keys()) names.add(name);
  if (names.size > MOST_NAMES) throw tooLarge("graph", MOST_NAMES, "different attribute");
  return [...names].map((name) => {
    const values = edges.map((edge) => edge.get(name) ?? "");
    const defaultsToOne = name === "weight" || name === "len";
    const role = roleOf(name);
    // Anyone may add an attribute to an edge or two, so a word such as "time" is not enough to make it the cost.
    const isStray =
      role !== "label" &&
      !["cost", "weight"].includes(name) &&
      !values.every((value) => (value ? isNumber(value) : defaultsToOne));
    return { name, kind: "attribute", role: isStray ? "other" : role, values, defaultsToOne };
  });
}
