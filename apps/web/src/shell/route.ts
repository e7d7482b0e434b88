import { EDITOR_ID } from "@statespace/catalog/site-files";
import { InputError } from "@statespace/puzzle-kit";
import { choose, unknownName } from "@statespace/puzzle-kit/reading";
import type { SearchOptions } from "@statespace/search";
import { goalTestChoices, tiesChoices } from "@statespace/search/internal";

const VERSION = "v1";
const LONGEST_LINK = 1_000_000;

/** Stands in a link for the puzzle in this browser's editor. A link never holds code. */
export const OWN = EDITOR_ID;

export const views = { play: "Play", watch: "Watch", compare: "Compare", doctor: "Doctor" } as const;
export type View = keyof typeof views;

/** Parameters as a form or a link holds them. */
export type Texts = Record<string, string>;

export interface SearchChoice extends Pick<SearchOptions, "ties" | "goalTest" | "tree"> {
  algorithm: string;
  heuristic?: string;
}

export interface PuzzleRoute {
  page: "puzzle";
  view: View;
  puzzle: string;
  searches: SearchChoice[];
  params: Texts;
}

/** A list that is left out means the usual choice. */
export interface CompareRoute {
  page: "compare";
  puzzles?: string[];
  algorithms?: string[];
}

export type Route = { page: "home" } | CompareRoute | PuzzleRoute;

export function puzzleRoute(puzzle: string, view: View = "play", params: Texts = {}): PuzzleRoute {
  return { page: "puzzle", view, puzzle, searches: [], params };
}

/** Such as `#/v1/watch/sliding-tiles/astar:misplaced/bfs;tree?tiles=1+0+2+3`. The query is the puzzle's alone. */
export function linkTo(route: Route): string {
  if (route.page === "home") return "#/";
  if (route.page === "compare") {
    const lists = (["puzzles", "algorithms"] as const).filter((name) => route[name]);
    return link(
      ["compare"],
      lists.map((name) => `${name}=${route[name]?.map(encodeURIComponent).join(",")}`).join("&"),
    );
  }
  const path = [route.view, encodeURIComponent(route.puzzle), ...route.searches.map(searchText)];
  return link(path, new URLSearchParams(route.params).toString());
}

function searchText({ algorithm, heuristic, ties, goalTest, tree }: SearchChoice): string {
  const names = [algorithm, ...(heuristic === undefined ? [] : [heuristic])].map(encodeURIComponent).join(":");
  return [names, ties && `ties=${ties}`, goalTest && `goal-test=${goalTest}`, tree && "tree"].filter(Boolean).join(";");
}

function link(path: string[], query: string): string {
  return `#/${VERSION}/${path.join("/")}${query && `?${query}`}`;
}

/** What a link may name, by id. */
interface Known {
  puzzles: ReadonlyMap<string, unknown>;
  algorithms: ReadonlyMap<string, unknown>;
}

/** Throws `InputError` for a link that leads nowhere. */
export function readLink(hash: string, known: Known): Route {
  checkLength(hash);
  const [path, ...afterMark] = hash.replace(/^#/, "").split("?");
  const query = afterMark.join("?");
  const [version, view, puzzlePart, ...searchParts] = path.split("/").filter(Boolean);
  if (version === undefined) return { page: "home" };
  if (version !== VERSION)
    throw new InputError(
      /^v\d+$/.test(version)
        ? "It was made by another version of Statespace."
        : "It isn't the address of a Statespace page.",
    );
  if (view === undefined) return { page: "home" };
  choose("page", view, views);
  if (view === "compare" && puzzlePart === undefined) return readComparison(new URLSearchParams(query), known);
  if (puzzlePart === undefined) throw new InputError("It ends before it names a puzzle.");
  const puzzle = decoded(puzzlePart);
  const searches = searchParts.map(readSearch);
  // The editor's own algorithms are not known until they are run.
  if (puzzle !== OWN) {
    checkKnown("puzzle", puzzle, known);
    for (const { algorithm } of searches) checkKnown("algorithm", algorithm, known);
  }
  return { ...puzzleRoute(puzzle, view as View, Object.fromEntries(new URLSearchParams(query))), searches };
}

function checkLength(hash: string): void {
  if (hash.length > LONGEST_LINK)
    throw new InputError("The puzzle is too large for a link, which holds a million characters. Use the command line.");
}

function checkKnown(what: "puzzle" | "algorithm", id: string, known: Known): void {
  const choices = known[`${what}s`];
  if (choices.has(id)) return;
  const advice = what === "algorithm" ? " One that you wrote in the editor must be run there again." : "";
  throw new InputError(unknownName(what, id, [...choices.keys()]).message + advice, { code: "unknown" });
}

function readComparison(query: URLSearchParams, known: Known): CompareRoute {
  const list = (what: "puzzle" | "algorithm"): string[] | undefined => {
    const ids = query.get(`${what}s`)?.split(",").filter(Boolean);
    for (const id of ids ?? []) checkKnown(what, id, known);
    return ids && [...new Set(ids)];
  };
  return { page: "compare", puzzles: list("puzzle"), algorithms: list("algorithm") };
}

function readSearch(part: string): SearchChoice {
  const [names, ...conventions] = part.split(";");
  const [algorithm, heuristic] = names.split(":").map(decoded);
  const search: SearchChoice = { algorithm, heuristic };
  for (const [name, value = ""] of conventions.map((text) => text.split("="))) {
    if (name === "ties") search.ties = oneOf("way to break ties", value, tiesChoices);
    else if (name === "goal-test") search.goalTest = oneOf("goal test", value, goalTestChoices);
    else search.tree = oneOf("convention", name, ["ties", "goal-test", "tree"]) === "tree";
  }
  return search;
}

function oneOf<Choice extends string>(what: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === text);
  if (choice === undefined) throw unknownName(what, text, choices);
  return choice;
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    throw new InputError("A name in it is damaged.");
  }
}

export function navigate(route: Route): void {
  const hash = linkTo(route);
  checkLength(hash);
  location.hash = hash;
}
