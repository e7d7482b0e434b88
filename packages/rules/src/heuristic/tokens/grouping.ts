import type { Random } from "../random.ts";

/** How much two kinds gain from being in one pattern, by their numbers. */
export type Affinity = Float64Array[];

/** Cuts the kinds, in their order, into runs that `fit`. One that doesn't fit even alone is left out. */
export function cutIntoGroups(kinds: readonly number[], fits: (group: number[]) => boolean): number[][] {
  const groups: number[][] = [];
  for (const kind of kinds) {
    const last = groups.at(-1);
    if (last && fits([...last, kind])) last.push(kind);
    else if (fits([kind])) groups.push([kind]);
  }
  return groups;
}

/**
 * Swaps kinds between the groups to raise the affinity within them, by simulated annealing. Only kinds that are `alike`
 * change places, so that each table keeps its size.
 */
export function regroup(
  given: readonly number[][],
  affinity: Affinity,
  alike: (a: number, b: number) => boolean,
  tries: number,
  random: Random,
): number[][] {
  const groups = given.map((group) => [...group]);
  const seats = groups.flatMap((group) => group.map((_, at) => ({ group, at })));
  const bond = (kind: number, group: number[], without: number): number =>
    group.reduce((sum, other) => (other === without ? sum : sum + affinity[kind][other]), 0);
  let typicalChange = 0;
  for (let tried = 0; tried < tries && groups.length > 1; tried++) {
    const [one, other] = [seats[random(seats.length)], seats[random(seats.length)]];
    const [a, b] = [one.group[one.at], other.group[other.at]];
    if (one.group === other.group || !alike(a, b)) continue;
    const gain = bond(a, other.group, b) + bond(b, one.group, a) - bond(a, one.group, a) - bond(b, other.group, b);
    typicalChange += (Math.abs(gain) - typicalChange) / 16;
    const slack = (typicalChange * Math.max(0, 0.9 - tried / tries) * random(1000)) / 1000;
    if (gain + slack > 0) [one.group[one.at], other.group[other.at]] = [b, a];
  }
  return groups;
}
