import type { Preset } from "@statespace/puzzle-kit";

type GridPreset = Preset<{ grid: string }>;

function preset(description: string, rows: string): GridPreset {
  return { description, params: { grid: rows.trim().replaceAll(" ", "") }, cost: 0 };
}

/** Grids from the generator. Each has one solution. */
export const presets: Record<string, GridPreset> = {
  easy: preset(
    "6x6: pairs, gaps and counting are enough",
    `
    ____00
    _00___
    ____0_
    0__1__
    ____0_
    _1____`,
  ),
  medium: preset(
    "8x8: think where a line's last 0 or 1 can go",
    `
    ___0__1_
    00__1___
    _____11_
    0__1__1_
    _____1__
    __00____
    ________
    _1______`,
  ),
  hard: preset(
    "10x10: compare lines, or think a whole line through",
    `
    _0_1__0___
    _0____0__1
    ____1___11
    ______1___
    1_0_0_____
    __________
    _____1___1
    0__1__0_0_
    __11____0_
    _____1____`,
  ),
  expert: preset(
    "10x10: suppose a digit and follow it",
    `
    _____0____
    _0__1__0__
    1_____1__0
    ____1_0__0
    _0_0______
    1____0____
    _10_1__1__
    00_______0
    ___0__11__
    0_10_1_1__`,
  ),
  large: preset(
    "14x14, expert: the algorithms have to branch",
    `
    1____0__0_____
    _0__1_____11__
    __10_____1__1_
    1_____00_1_0__
    ____0_________
    1___1_______1_
    _11____0__00_0
    _________1___0
    _0_0________0_
    ______0__11___
    00___________0
    _______1_0___0
    01_0__01____0_
    __11____11____`,
  ),
};
