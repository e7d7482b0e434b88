import type { RiverScene } from "@statespace/puzzle-kit";

/** A larger group is a crowd: one figure on each bank, with a count. */
const MOST_DRAWN = 20;
export const MOST_SEATS = 12;

export type Bank = 0 | 1;

export interface Figure {
  group: number;
  id: number;
}

/** A scene counts heads. This also says who is who, so that each figure keeps its place and can be seen to move. */
export interface Places {
  scene: RiverScene;
  /** For each group, the bank of each figure. A passenger counts with the boat's bank. A crowd has no entries. */
  sides: Bank[][];
  seats: (Figure | undefined)[];
}

const opposite = (bank: Bank): Bank => (bank === 0 ? 1 : 0);

export function seatCount({ groups, boat }: RiverScene): number {
  return Math.min(
    boat.capacity,
    groups.reduce((heads, { banks }) => heads + banks[0] + banks[1], 0),
  );
}

export function arrange(scene: RiverScene): Places {
  return {
    scene,
    sides: scene.groups.map(({ banks: [left, right] }) =>
      left + right > MOST_DRAWN ? [] : Array.from({ length: left + right }, (_, id) => (id < left ? 0 : 1)),
    ),
    seats: Array.from({ length: Math.min(seatCount(scene), MOST_SEATS) }),
  };
}

export function seatOf({ seats }: Places, { group, id }: Figure): number {
  return seats.findIndex((seated) => seated?.group === group && seated.id === id);
}

/** How many of a group are in the boat. */
function aboard({ seats }: Places, group: number): number {
  return seats.filter((seated) => seated?.group === group).length;
}

export function ashore(places: Places, group: number, bank: Bank): number {
  return places.scene.groups[group].banks[bank] - (bank === places.scene.boat.bank ? aboard(places, group) : 0);
}

/** Someone from this group who stands on the boat's bank. */
export function nextToBoard(places: Places, group: number): Figure {
  const sides = places.sides[group];
  const isFree = (id: number): boolean => seatOf(places, { group, id }) < 0;
  let id = 0;
  while (!isFree(id) || (id < sides.length && sides[id] !== places.scene.boat.bank)) id++;
  return { group, id };
}

/** The boat must have a free seat. */
export function board(places: Places, figure: Figure): Places {
  return { ...places, seats: places.seats.with(places.seats.indexOf(undefined), figure) };
}

export function land(places: Places, seat: number): Places {
  return { ...places, seats: places.seats.with(seat, undefined) };
}

/** Seats this many of each group, disturbing as few passengers as possible. */
export function withLoad(start: Places, load: number[]): Places {
  let places = start;
  for (const [seat, figure] of start.seats.entries())
    if (figure && aboard(places, figure.group) > (load[figure.group] ?? 0)) places = land(places, seat);
  for (const [group, count] of load.entries())
    while (aboard(places, group) < count) places = board(places, nextToBoard(places, group));
  return places;
}

/** After the boat has crossed, whether or not that is allowed. The passengers stay seated. */
export function crossed(places: Places): Places {
  const { scene } = places;
  const bank = opposite(scene.boat.bank);
  const groups = scene.groups.map((group, index) => {
    const toRight = aboard(places, index) * (bank === 1 ? 1 : -1);
    return { ...group, banks: [group.banks[0] - toRight, group.banks[1] + toRight] as [number, number] };
  });
  return {
    scene: { ...scene, groups, boat: { ...scene.boat, bank } },
    sides: places.sides.map((sides, group) =>
      sides.map((side, id) => (seatOf(places, { group, id }) < 0 ? side : bank)),
    ),
    seats: places.seats,
  };
}

export function sameBanks(a: RiverScene, b: RiverScene): boolean {
  const heads = ({ boat, groups }: RiverScene): string => `${boat.bank} ${groups.map((group) => group.banks)}`;
  return heads(a) === heads(b);
}

/** The same figures, seated for the one crossing that gives this scene, if there is one. */
export function loadedFor(places: Places, next: RiverScene): Places | undefined {
  const { groups, boat } = places.scene;
  const load = groups.map(({ banks }, group) => banks[boat.bank] - next.groups[group]?.banks[boat.bank]);
  const fits = load.every((count) => count >= 0) && load.reduce((a, b) => a + b, 0) <= places.seats.length;
  const loaded = fits ? withLoad(places, load) : undefined;
  return loaded && sameBanks(crossed(loaded).scene, next) ? loaded : undefined;
}

/** Brings the figures into line with a new scene: by a crossing if one will do it, or else afresh. */
export function follow(places: Places, scene: RiverScene): Places {
  if (sameBanks(places.scene, scene)) return places;
  const loaded = loadedFor(places, scene);
  return loaded ? crossed(loaded) : arrange(scene);
}

/** Where the prey are outmatched after a crossing, and how many of them are there. */
export function ambush(places: Places): { where: Bank | "boat"; victims: number } | undefined {
  const { danger, groups } = places.scene;
  if (!danger) return undefined;
  const spots: (Bank | "boat")[] = danger.inBoat ? ["boat", 0, 1] : [0, 1];
  for (const where of spots) {
    const [victims, predators] = [danger.prey, danger.predator].map((group) =>
      where === "boat" ? aboard(places, group) : groups[group].banks[where],
    );
    if (victims > 0 && predators > 0 && victims - predators < danger.margin) return { where, victims };
  }
  return undefined;
}
