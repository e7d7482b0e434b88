import { LATEST_FILES, type SiteFiles } from "@statespace/catalog/site-files";
import { useEffect, useState } from "preact/hooks";
import { pluggedIn, replaceFiles, shippedFiles } from "./plugged-in.ts";
import { linkTo, readLink } from "./route.ts";

/** The page asks, as a browser holds only six connections to a server, and a stream would take one for each tab. */
const ASK_EVERY_MS = 600;

/** Keeps up with the files that `statespace web` is watching. Returns whether the server has stopped answering. */
export function useFollowedEdits(): boolean {
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const latest: SiteFiles | undefined = await fetch(LATEST_FILES)
        .then((response) => response.json())
        .catch(() => undefined);
      setCutOff(!latest);
      if (latest) follow(latest);
      setTimeout(ask, ASK_EVERY_MS);
    };
    if (shippedFiles.isLive) ask();
  }, []);
  return isCutOff;
}

/** The page stays with a file whose id was edited. */
function follow({ files }: SiteFiles): void {
  const before = pluggedIn();
  const renamed = replaceFiles(files);
  if (renamed.size === 0) return;
  const idOf = (id: string): string => renamed.get(id) ?? id;
  try {
    const route = readLink(location.hash, before);
    if (route.page === "home") return;
    location.replace(
      linkTo(
        route.page === "compare"
          ? { ...route, puzzles: route.puzzles?.map(idOf), algorithms: route.algorithms?.map(idOf) }
          : {
              ...route,
              puzzle: idOf(route.puzzle),
              searches: route.searches.map((search) => ({ ...search, algorithm: idOf(search.algorithm) })),
            },
      ),
    );
  } catch {
    // A link that led nowhere has nothing to follow.
  }
}
