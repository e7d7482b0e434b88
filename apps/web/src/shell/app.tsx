import "./shell.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CompareEverything } from "../compare/pages.tsx";
import { PuzzlePage } from "../puzzle/puzzle-page.tsx";
import { Boundary, briefMessage } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/notice.tsx";
import { Home } from "./home.tsx";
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
  const place = useMemo(() => placeAt(hash), [hash]);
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
        <Boundary key={pageName}>
          <Page place={place} />
        </Boundary>
      </main>
    </>
  );
}

function nameOf(place: Place): string {
  return place.page === "puzzle" ? `puzzle ${place.puzzle}` : place.page;
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

function placeAt(hash: string): Place {
  try {
    return readLink(hash);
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
