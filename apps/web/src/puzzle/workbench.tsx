import "./puzzle.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ComparePuzzle } from "../compare/pages.tsx";
import { useOnce } from "../connection/hooks.ts";
import { PlayView } from "../play/play-view.tsx";
import { usePluggedIn } from "../shell/plugged-in.ts";
import { linkTo, type PuzzleRoute, type View, views } from "../shell/route.ts";
import { Boundary, Failure } from "../ui/failure.tsx";
import { Working } from "../ui/notice.tsx";
import { WatchView } from "../watch/watch-view.tsx";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";
import { DoctorView } from "./doctor-view.tsx";
import { InstanceTools } from "./instance-tools.tsx";
import { routeToShow, showInAddress } from "./route-to-show.ts";
import { FirstInstance } from "./settings.tsx";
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
  /** The views to offer, if not all. */
  tabs?: View[];
}

/** Every view of one puzzle, with the tools for choosing an instance. */
export function Workbench({ source, route, Heading, tabs = Object.keys(views) as View[] }: Props): VNode {
  const info = useOnce(source, (puzzle) => puzzle.info());
  if (info.error) return <Failure error={info.error} onRetry={info.retry} />;
  if (!info.value) return <Working>Loading the puzzle…</Working>;
  return (
    <div class={`workbench stack in-${route.view}`}>
      <Heading info={info.value} route={route} />
      <Views source={source} info={info.value} route={route} tabs={tabs} />
    </div>
  );
}

function Views({ source, info, route: asked, tabs }: Omit<ViewProps, "params"> & { tabs: View[] }): VNode {
  const { algorithms } = usePluggedIn();
  const route = useMemo(() => routeToShow(source, info, asked, algorithms), [source, info, asked, algorithms]);
  const { params } = route;
  // The address names the instance on show, so that a reload, a bookmark and the back button all return to it.
  useLayoutEffect(() => showInAddress(route, info), [route, info]);
  const props = { source, info, route, params };
  const lacksInstance = Object.keys(params).length === 0 && info.fields.some((field) => field.required);
  const Current = components[route.view];
  return (
    <>
      <div class="toolbar">
        <nav class="tabs" aria-label="Views of this puzzle">
          {tabs.map((view) => (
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
        {lacksInstance ? <FirstInstance {...props} /> : <Current {...props} />}
      </Boundary>
    </>
  );
}
