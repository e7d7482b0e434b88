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
    __1_10
    _1____
    0_1___
    _0__1_
    0____0
    __1___`,
  ),
  medium: preset(
    "8x8: think where a line's last 0 or 1 can go",
    `
    _0__1_1_
    0__1____
    0__1__1_
    __1__1_0
    1_1_____
    ____1__0
    0_____0_
    __0__1_0`,
  ),
  hard: preset(
    "10x10: compare lines, or think a whole line through",
    `
    ____1_1___
    01____0__0
    _10_0___1_
    ______1__0
    __0_0____1
    _0___0____
    __1_____1_
    1__11__0__
    _______10_
    1____0____`,
  ),
  expert: preset(
    "10x10: suppose a digit and follow it",
    `
    0__1_1_10_
    __1__0___0
    0______1__
    ____1___0_
    ___00____0
    _1___0_10_
    ___0______
    0___1_0__0
    0_11___10_
    __________`,
  ),
  large: preset(
    "14x14, expert: the algorithms have to branch",
    `
    0__0_00_0__0_0
    ______________
    _1__1_0_1_____
    1__0__1___1___
    __0__0____0___
    1______0_1__1_
    1__01___0____1
    __0____0__1_1_
    10_0____0_1___
    _______1____0_
    _____10_1__00_
    0_1____0______
    ___0__0___0___
    1____1___1_01_`,
  ),
};
