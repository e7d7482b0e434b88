import type { RiverScene } from "@statespace/puzzle-kit";
import { type Block, oneLine, pad, widest, widthOf } from "../terminal/layout.ts";
import { colors } from "../terminal/output.ts";

/** A larger group is written as a number, such as 95W. */
const MOST_FIGURES = 12;
const BOAT = "\\__/";
const LEAST_WATER = 14;

function isCrowd({ groups }: RiverScene): boolean {
  return groups.some(({ banks }) => banks[0] + banks[1] > MOST_FIGURES);
}

function groupTexts(scene: RiverScene, counts: number[]): string[] {
  return scene.groups.map((group, index) => {
    const [count, letter] = [counts[index], oneLine(group.letter)];
    return count <= 0 ? "" : isCrowd(scene) ? `${count}${letter}` : letter.repeat(count);
  });
}

function paint(text: string, group: number): string {
  const palette = [colors.yellow, colors.magenta, colors.green, colors.cyan];
  return text && palette[group % palette.length](text);
}

/** Each group keeps its own column, so that the eye can follow it down the page. */
function bank(scene: RiverScene, side: 0 | 1): string {
  const totals = scene.groups.map(({ banks }) => banks[0] + banks[1]);
  const widths = groupTexts(scene, totals).map(widthOf);
  const here = scene.groups.map(({ banks }) => banks[side]);
  return groupTexts(scene, here)
    .map((text, group) => pad(paint(text, group), widths[group], "right"))
    .join(" ");
}

/** Who came over since the scene before, and which way. */
function crossing(scene: RiverScene, before: RiverScene | undefined): string {
  if (before === undefined || before.boat.bank === scene.boat.bank) return "";
  const side = scene.boat.bank;
  const moved = scene.groups.map(({ banks }, group) => banks[side] - (before.groups[group]?.banks[side] ?? 0));
  const aboard = groupTexts(scene, moved)
    .map(paint)
    .filter(Boolean)
    .join(isCrowd(scene) ? " " : "");
  return ` ${(side === 1 ? `${aboard} →` : `← ${aboard}`).trim()} `;
}

/** One line for each scene. With the scene before it, the line also shows who has just crossed. */
export function drawRivers(views: readonly { scene: RiverScene; before?: RiverScene }[]): Block {
  const crossings = views.map(({ scene, before }) => crossing(scene, before));
  const span = Math.max(LEAST_WATER, widest(crossings) + 4) + 2 * BOAT.length;
  const waves = (length: number): string => colors.blue("~".repeat(length));
  return views.map(({ scene }, index) => {
    const water = span - 2 * BOAT.length - widthOf(crossings[index]);
    const [near, far] = [0, 1].map((side) => (scene.boat.bank === side ? colors.bold(BOAT) : waves(BOAT.length)));
    const river = near + waves(Math.floor(water / 2)) + crossings[index] + waves(Math.ceil(water / 2)) + far;
    return `${bank(scene, 0)} ${colors.green("┃")}${river}${colors.green("┃")} ${bank(scene, 1)}`.trimEnd();
  });
}

export function riverKey({ groups, boat }: RiverScene): string {
  const names = groups.map(({ letter, name }, group) => `${paint(oneLine(letter), group)} ${oneLine(name)}`);
  return [...names, `${BOAT} boat for ${boat.capacity}`].join("   ");
}
