import { catalog } from "@statespace/catalog";
import { InputError } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { type AlgorithmId, algorithms } from "@statespace/search";

const VERSION = "v1";
const LONGEST_LINK = 1_000_000;

/** Stands in a link for the puzzle in this browser's editor. A link never holds code. */
export const OWN = "own";

export const views = { play: "Play", watch: "Watch", compare: "Compare", doctor: "Doctor" } as const;
export type View = keyof typeof views;

/** Parameters as a form or a link holds them. */
export type Texts = Record<string, string>;

export interface SearchChoice {
  algorithm: AlgorithmId;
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
  algorithms?: AlgorithmId[];
}

export type Route = { page: "home" } | CompareRoute | PuzzleRoute;

export function puzzleRoute(puzzle: string, view: View = "play", params: Texts = {}): PuzzleRoute {
  return { page: "puzzle", view, puzzle, searches: [], params };
}

/** Such as `#/v1/watch/sliding-tiles/astar:misplaced/bfs?tiles=1+0+2+3`. The query is the puzzle's alone. */
export function linkTo(route: Route): string {
  if (route.page === "home") return "#/";
  if (route.page === "compare") {
    const lists = (["puzzles", "algorithms"] as const).filter((name) => route[name]);
    return link(["compare"], lists.map((name) => `${name}=${route[name]?.join(",")}`).join("&"));
  }
  const searches = route.searches.map(({ algorithm, heuristic }) =>
    heuristic === undefined ? algorithm : `${algorithm}:${encodeURIComponent(heuristic)}`,
  );
  return link([route.view, route.puzzle, ...searches], new URLSearchParams(route.params).toString());
}

function link(path: string[], query: string): string {
  return `#/${VERSION}/${path.join("/")}${query && `?${query}`}`;
}

/** Throws `InputError` for a link that leads nowhere. */
export function readLink(hash: string): Route {
  checkLength(hash);
  const [path, ...afterMark] = hash.replace(/^#/, "").split("?");
  const query = new URLSearchParams(afterMark.join("?"));
  const [version, view, puzzle, ...searches] = path.split("/").filter(Boolean);
  if (version === undefined) return { page: "home" };
  if (version !== VERSION)
    throw new InputError(
      /^v\d+$/.test(version)
        ? "It was made by another version of Statespace."
        : "It isn't the address of a Statespace page.",
    );
  if (view === undefined) return { page: "home" };
  choose("page", view, views);
  if (view === "compare" && puzzle === undefined) return readComparison(query);
  if (puzzle === undefined) throw new InputError("It ends before it names a puzzle.");
  if (puzzle !== OWN) choose("puzzle", puzzle, catalog);
  return { ...puzzleRoute(puzzle, view as View, Object.fromEntries(query)), searches: searches.map(readSearch) };
}

function checkLength(hash: string): void {
  if (hash.length > LONGEST_LINK)
    throw new InputError("The puzzle is too large for a link, which holds a million characters. Use the command line.");
}

function readComparison(query: URLSearchParams): CompareRoute {
  const list = (what: string, choices: Readonly<Record<string, unknown>>): string[] | undefined => {
    const names = query.get(`${what}s`)?.split(",").filter(Boolean);
    for (const name of names ?? []) choose(what, name, choices);
    return names && [...new Set(names)];
  };
  return {
    page: "compare",
    puzzles: list("puzzle", catalog),
    algorithms: list("algorithm", algorithms) as AlgorithmId[] | undefined,
  };
}

function readSearch(part: string): SearchChoice {
  const [algorithm, heuristic] = part.split(":");
  choose("algorithm", algorithm, algorithms);
  try {
    return { algorithm: algorithm as AlgorithmId, heuristic: heuristic && decodeURIComponent(heuristic) };
  } catch {
    throw new InputError("The name of its heuristic is damaged.");
  }
}

export function navigate(route: Route): void {
  const hash = linkTo(route);
  checkLength(hash);
  location.hash = hash;
}
