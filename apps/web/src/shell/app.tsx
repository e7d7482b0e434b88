import "./shell.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CompareEverything } from "../compare/pages.tsx";
import { useBuilding } from "../connection/building.ts";
import { PuzzlePage } from "../puzzle/puzzle-page.tsx";
import { Boundary, briefMessage } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/notice.tsx";
import { useFollowedEdits } from "./follow-edits.ts";
import { Home } from "./home.tsx";
import { type PluggedIn, usePluggedIn } from "./plugged-in.ts";
import { linkTo, OWN, puzzleRoute, type Route, readLink } from "./route.ts";
import { StorageWarning } from "./storage-warning.tsx";
import { ThemeSwitch } from "./theme.tsx";

const EditorPage = lazy(async () => (await import("../editor/editor-page.tsx")).EditorPage);

type Place = Route | { page: "nowhere"; why: string };

const sections: Record<string, Route> = {
  Puzzles: { page: "home" },
  Compare: { page: "compare" },
  "Write your own": puzzleRoute(OWN),
};

export function App(): VNode {
  const hash = useHash();
  const known = usePluggedIn();
  const isCutOff = useFollowedEdits();
  const place = useMemo(() => placeAt(hash, known), [hash, known]);
  const main = useRef<HTMLElement>(null);
  const pageName = nameOf(place);
  const shownPage = useRef(pageName);
  useEffect(() => {
    if (shownPage.current === pageName) return;
    shownPage.current = pageName;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pageName]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="./icon.svg" alt="" width="30" height="30" />
          <span>Statespace</span>
        </a>
        <nav aria-label="Site">
          {Object.entries(sections).map(([name, route]) => (
            <a key={name} href={linkTo(route)} aria-current={nameOf(route) === pageName ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        <StorageWarning />
        {isCutOff && <Notice tone="info">The server has stopped, so this page doesn't follow your edits.</Notice>}
        <Boundary key={pageName}>
          <Page place={place} />
        </Boundary>
      </main>
      <TableProgress />
    </>
  );
}

function nameOf(place: Place): string {
  return place.page === "puzzle" ? `puzzle ${place.puzzle}` : place.page;
}

/** It is read afresh at each drawing, since a page also rewrites its own address, which fires no event. */
function useHash(): string {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = (): void => redraw({});
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return location.hash;
}

function placeAt(hash: string, known: PluggedIn): Place {
  try {
    return readLink(hash, known);
  } catch (error) {
    return { page: "nowhere", why: briefMessage(error) };
  }
}

function Page({ place }: { place: Place }): VNode {
  switch (place.page) {
    case "home":
      return <Home />;
    case "compare":
      return <CompareEverything route={place} />;
    case "puzzle":
      return place.puzzle === OWN ? <EditorPage route={place} /> : <PuzzlePage route={place} />;
    case "nowhere":
      return <BadLink why={place.why} />;
  }
}

function TableProgress(): VNode | null {
  const share = useBuilding();
  if (share === undefined) return null;
  return (
    <label class="row building">
      Building the heuristic's tables
      <progress value={share} />
    </label>
  );
}

function BadLink({ why }: { why: string }): VNode {
  useTitle("This link doesn't work");
  return (
    <div class="stack narrow">
      <h1>This link doesn't work</h1>
      <Notice tone="bad">{why}</Notice>
      <a href="#/">See all the puzzles</a>
    </div>
  );
}
