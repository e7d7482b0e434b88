import { press } from "./site.ts";

export const playLink = (puzzle, params) => `#/v1/play/${puzzle}?${new URLSearchParams(params)}`;
export const binaryLink = (rows) => playLink("binary-puzzle", { grid: rows.join("\n") });
export const tilesLink = (tiles) => playLink("sliding-tiles", { tiles });

/** The grid in the open dialog or, if there is none, on the page. */
const grid = (page) => page.locator("dialog, body:not(:has(dialog))").getByRole("group", { name: "The grid" });
export const cell = (page, row, column) => grid(page).getByRole("button", { name: `Row ${row}, column ${column}:` });
export const cells = async (page) =>
  (await grid(page).getByRole("button").allTextContents()).map((text) => text || "_").join("");

export const tileIsAt = (page, tile, row, column) =>
  page.getByRole("button", { name: `Tile ${tile}, row ${row}, column ${column}` }).waitFor();
export const boatIsAt = (page, bank) => page.getByRole("group", { name: `The boat is at the ${bank} bank` }).waitFor();
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

export async function accept(page, action) {
  await press(page, action);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Opens "Type one in" and types these keys from the first cell. */
export async function typeIn(page, rows, columns, keys) {
  await press(page, "Type one in");
  await page.getByLabel("Rows").selectOption(String(rows));
  await page.getByLabel("Columns").selectOption(String(columns));
  await cell(page, 1, 1).focus();
  await page.keyboard.type(keys);
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

/** Runs this code in the editor, which must be on show. */
export async function runCode(page, code) {
  await page.getByRole("textbox", { name: "The puzzle's code" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await press(page, "Run");
}
