import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type PuzzleRoute, views } from "../shell/route.ts";
import { useTitle } from "../ui/hooks.ts";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import { Workbench } from "./workbench.tsx";

export function PuzzlePage({ route }: { route: PuzzleRoute }): VNode {
  const source = useMemo(() => ({ id: route.puzzle }), [route.puzzle]);
  return <Workbench source={source} route={route} Heading={Heading} />;
}

function Heading({ info, route }: { info: PuzzleInfo; route: PuzzleRoute }): VNode {
  useTitle(`${views[route.view]}: ${info.title}`);
  return (
    <div class="heading">
      <h1>{info.title}</h1>
      {route.view === "play" && <p>{info.rules}</p>}
    </div>
  );
}
