import type { Box } from "../ui/geometry.ts";
import { ashore, type Bank, type Figure, nextToBoard, type Places, seatOf } from "./river-places.ts";

export const WIDTH = 600;
export const HEIGHT = 400;
const BANK = { inset: 8, width: 150, top: 96, height: 296 };
const LARGEST_FIGURE = 78;
const SEATS_IN_A_ROW = 4;
const GUNWALE = 282;

/** A figure, or a whole crowd, where it is to be drawn. */
export interface Standing {
  key: string;
  figure: Figure;
  bank: Bank;
  /** Its seat, or -1. */
  seat: number;
  /** Set for a crowd. */
  count?: number;
  box: Box;
}

export function boatBox({ scene, seats }: Places): Box {
  const width = seats.length <= 2 ? 156 : 196;
  const shore = BANK.inset + BANK.width + 4;
  return { x: scene.boat.bank === 0 ? shore : WIDTH - shore - width, y: GUNWALE - 14, width, height: 62 };
}

export function seatBox(places: Places, seat: number): Box {
  const boat = boatBox(places);
  const inRow = Math.min(places.seats.length, SEATS_IN_A_ROW);
  const pitch = (boat.width - 28) / inRow;
  const size = Math.min(LARGEST_FIGURE, pitch * 1.25);
  const rowsBack = Math.floor(seat / inRow);
  const x = boat.x + 14 + pitch * ((seat % inRow) + 0.5) - size / 2;
  return { x, y: GUNWALE - size * (0.76 + rowsBack * 0.8), width: size, height: size };
}

/** Each group has a strip of each bank, with a place in it for every member. The first places are by the water. */
function bankBox({ scene }: Places, group: number, bank: Bank, index: number, count: number): Box {
  const height = BANK.height / scene.groups.length;
  const sizeWith = (columns: number): number =>
    Math.min(LARGEST_FIGURE, BANK.width / columns, height / Math.ceil(count / columns));
  const columns = [1, 2, 3, 4, 5, 6, 7].reduce((best, next) => (sizeWith(next) > sizeWith(best) ? next : best));
  const size = sizeWith(columns);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  const fromEdge = BANK.inset + (BANK.width + inRow * size) / 2 - ((index % columns) + 1) * size;
  const y = BANK.top + group * height + (height - Math.ceil(count / columns) * size) / 2 + row * size;
  return { x: bank === 0 ? fromEdge : WIDTH - fromEdge - size, y, width: size, height: size };
}

/** Everyone, in an order that doesn't change as they move. */
export function standings(places: Places): Standing[] {
  return places.sides.flatMap((sides, group) =>
    sides.length > 0 ? sides.map((bank, id) => individual(places, { group, id }, bank)) : crowd(places, group),
  );
}

function individual(places: Places, figure: Figure, bank: Bank): Standing {
  const { group, id } = figure;
  const seat = seatOf(places, figure);
  const box = seat < 0 ? bankBox(places, group, bank, id, places.sides[group].length) : seatBox(places, seat);
  return { key: `${group} ${id}`, figure, bank, seat, box };
}

function crowd(places: Places, group: number): Standing[] {
  const onBanks = ([0, 1] as const).map((bank) => ({
    key: `${group} crowd ${bank}`,
    figure: nextToBoard(places, group),
    bank,
    seat: -1,
    count: ashore(places, group, bank),
    box: bankBox(places, group, bank, 0, 1),
  }));
  const passengers = places.seats.flatMap((figure) =>
    figure?.group === group ? [individual(places, figure, places.scene.boat.bank)] : [],
  );
  return [...onBanks.filter(({ count }) => count > 0), ...passengers];
}
