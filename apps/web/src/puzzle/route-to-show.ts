import { unfinishedGames } from "../play/saved-games.ts";
import { sheetShelf } from "../play/saved-sheets.ts";
import type { PluggedIn } from "../shell/plugged-in.ts";
import { linkTo, OWN, type PuzzleRoute, type Texts } from "../shell/route.ts";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";

/** What an address's parameters stood for when it was last shown. It is kept with that entry of the history. */
interface Origin {
  preset?: string;
}

/** The route with its instance filled in. A user's code may have been edited since, and the route follows the edit. */
export function routeToShow(
  source: Source,
  info: PuzzleInfo,
  route: PuzzleRoute,
  algorithms: PluggedIn["algorithms"],
): PuzzleRoute {
  const isEditable = source.edition !== undefined || route.puzzle === OWN;
  const searches = route.searches
    .filter(({ algorithm }) => algorithms.has(algorithm))
    .map((search) =>
      isEditable && !info.heuristics.includes(search.heuristic ?? "") ? { ...search, heuristic: undefined } : search,
    );
  const given = isEditable ? afterEdits(route.params, info) : route.params;
  return { ...route, searches, params: Object.keys(given).length > 0 ? given : openingOf(source, info) };
}

function afterEdits(params: Texts, info: PuzzleInfo): Texts {
  const { preset }: Origin = history.state ?? {};
  if (preset !== undefined) return info.presets.find(({ name }) => name === preset)?.params ?? {};
  return Object.fromEntries(
    Object.entries(params).filter(([name]) => info.fields.some((field) => field.name === name)),
  );
}

function openingOf(source: Source, info: PuzzleInfo): Texts {
  return (info.sheet && source.script === undefined && unfinishedGames(sheetShelf, source)[0]?.params) || info.opening;
}

export function showInAddress(route: PuzzleRoute, info: PuzzleInfo): void {
  const matching = info.presets.filter(({ params }) => JSON.stringify(params) === JSON.stringify(route.params));
  // Two presets may be alike for a while, as when one is copied to make another.
  const preset = matching.find(({ name }) => name === history.state?.preset) ?? matching[0];
  history.replaceState({ preset: preset?.name } satisfies Origin, "", linkTo(route));
}
