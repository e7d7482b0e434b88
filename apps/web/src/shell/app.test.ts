import { catalog } from "@statespace/catalog";
import { describe, expect, test } from "vitest";
import { browserPath, eventually, goTo, press, sees, seriousFindings, useSite } from "../testing/site.ts";

describe.skipIf(!browserPath)("the site in the browser", () => {
  const open = useSite();

  test("the home page has a picture of each puzzle, and doesn't fetch the editor", async () => {
    const page = await open("");
    await eventually(() => page.locator(".cover .scene").count()).toBe(Object.keys(catalog).length);
    expect(await seriousFindings(page)).toEqual([]);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(fetched.filter((name) => name.includes("editor"))).toEqual([]);
    await eventually(() => page.workers().length).toBe(0);
  });

  test("every puzzle fits a phone in the dark, with no serious finding", async () => {
    const page = await open("", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    for (const id of Object.keys(catalog))
      for (const [view, landmark] of [
        ["play", ".game"],
        ["watch", ".lane"],
      ]) {
        await goTo(page, `#/v1/${view}/${id}`);
        await page.locator(landmark).waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), `${view} ${id}`).toBeLessThanOrEqual(
          360,
        );
        if (view === "play") expect(await seriousFindings(page), id).toEqual([]);
      }
  });

  test("a puzzle's form comes from its schema, and its values go into the address", async () => {
    const page = await open("#/v1/play/missionaries-cannibals");
    await press(page, "Settings");
    await page.getByLabel("Boat", { exact: true }).fill("0");
    await press(page, "Use this puzzle");
    await sees(page, "boat must be at least 1, not 0.");
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByLabel("Boat", { exact: true }).fill("3");
    await press(page, "Use this puzzle");
    await page.getByRole("definition").getByText("5").waitFor();
    expect(page.url()).toMatch(/#\/v1\/play\/missionaries-cannibals\?boat=3$/);
    await page.goBack();
    await page.getByRole("definition").getByText("11").waitFor();
  });

  test("a bad link gives a message, as text", async () => {
    const page = await open("");
    for (const [hash, message] of [
      ["#/v9/play/sliding-tiles", "another version"],
      ["#/v1/play/wolves-chickens?wolves=<b>2</b>&chickens=3", 'wolves must be a number, not "<b>2</b>"'],
      ["#/v1/play/wolves-chickens?wolfs=2", 'Did you mean "wolves"?'],
      ["#/v1/watch/sliding-tiles/astar:best", 'There is no heuristic "best"'],
    ]) {
      await goTo(page, hash);
      await page.getByRole("alert").getByText(message).waitFor();
    }
  });

  test("without storage, a game goes on and says that it can't be saved", async () => {
    const before = () =>
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    const page = await open("#/v1/play/binary-puzzle", { before });
    await page
      .getByRole("button", { name: /: blank$/ })
      .first()
      .click();
    await page.getByRole("button", { name: /: 0(, breaks a rule)?$/ }).waitFor();
    await sees(page, "isn't letting Statespace save");
  });

  test("a planning task is given as a file and a text, and a slip in it is placed", async () => {
    const page = await open("#/v1/play/pddl");
    const domain = "(define (domain lamp) (:predicates (lit)) (:action light :effect (lit)))";
    const problem = (goal) => `(define (problem dark) (:domain lamp)\n(:init) (:goal (${goal})))`;
    await press(page, "Paste one");
    const file = { name: "lamp.pddl", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${domain}`, "utf16le") };
    await page.getByLabel("Read domain from a file").setInputFiles(file);
    await eventually(() => page.getByLabel("Domain", { exact: true }).inputValue()).toBe(domain);
    await page.getByLabel("Problem", { exact: true }).fill(problem("lot"));
    await press(page, "Use this puzzle");
    await page
      .getByRole("alert")
      .getByText(/line 2.*"?lot/)
      .waitFor();
    await page.getByLabel("Problem", { exact: true }).fill(problem("lit"));
    await press(page, "Use this puzzle");
    await press(page, "(light)");
    await sees(page, "Solved in 1 move!");
  });
});
