import "./puzzle.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ComparePuzzle } from "../compare/pages.tsx";
import { useOnce } from "../connection/hooks.ts";
import { PlayView } from "../play/play-view.tsx";
import { unfinishedGames } from "../play/saved-games.ts";
import { sheetShelf } from "../play/saved-sheets.ts";
import { linkTo, type PuzzleRoute, type Texts, type View, views } from "../shell/route.ts";
import { Boundary, Failure } from "../ui/failure.tsx";
import { Working } from "../ui/notice.tsx";
import { WatchView } from "../watch/watch-view.tsx";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";
import { DoctorView } from "./doctor-view.tsx";
import { InstanceTools } from "./instance-tools.tsx";
import type { ViewProps } from "./view-props.ts";

const components: Record<View, FunctionComponent<ViewProps>> = {
  play: PlayView,
  watch: WatchView,
  compare: ComparePuzzle,
  doctor: DoctorView,
};

interface Props {
  source: Source;
  route: PuzzleRoute;
  Heading: FunctionComponent<{ info: PuzzleInfo; route: PuzzleRoute }>;
}

/** Every view of one puzzle, with the tools for choosing an instance. */
export function Workbench({ source, route, Heading }: Props): VNode {
  const info = useOnce(source, (puzzle) => puzzle.info());
  if (info.error) return <Failure error={info.error} onRetry={info.retry} />;
  if (!info.value) return <Working>Loading the puzzle…</Working>;
  return (
    <div class={`workbench stack in-${route.view}`}>
      <Heading info={info.value} route={route} />
      <Views source={source} info={info.value} route={route} />
    </div>
  );
}

function Views({ source, info, route }: Omit<ViewProps, "params">): VNode {
  const params = useMemo(() => paramsToShow(source, info, route), [source, info, route]);
  // The address names the instance on show, so that a reload, a bookmark and the back button all return to it.
  useLayoutEffect(() => history.replaceState(null, "", linkTo({ ...route, params })), [route, params]);
  const props = { source, info, route: { ...route, params }, params };
  const Current = components[route.view];
  return (
    <>
      <div class="toolbar">
        <nav class="tabs" aria-label="Views of this puzzle">
          {(Object.keys(views) as View[]).map((view) => (
            <a
              key={view}
              href={linkTo({ ...route, view, params, searches: view === route.view ? route.searches : [] })}
              aria-current={view === route.view ? "page" : undefined}
            >
              {views[view]}
            </a>
          ))}
        </nav>
        <InstanceTools {...props} />
      </div>
      <Boundary key={JSON.stringify([route.view, params])}>
        <Current {...props} />
      </Boundary>
    </>
  );
}

function paramsToShow(source: Source, info: PuzzleInfo, route: PuzzleRoute): Texts {
  // An edit may have taken away a parameter that the address still has.
  const isKept = (name: string): boolean =>
    source.script === undefined || info.fields.some((field) => field.name === name);
  const given = Object.entries(route.params).filter(([name]) => isKept(name));
  if (given.length > 0) return Object.fromEntries(given);
  return (info.sheet && source.script === undefined && unfinishedGames(sheetShelf, source)[0]?.params) || info.opening;
}
