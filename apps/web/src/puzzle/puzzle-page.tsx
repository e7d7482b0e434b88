import type { VNode } from "preact";
import { usePluggedIn } from "../shell/plugged-in.ts";
import { type PuzzleRoute, views } from "../shell/route.ts";
import { useTitle } from "../ui/hooks.ts";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";
import { Workbench } from "./workbench.tsx";

export function PuzzlePage({ route }: { route: PuzzleRoute }): VNode {
  const source = usePluggedIn().puzzles.get(route.puzzle) as Source;
  return <Workbench key={source.edition} source={source} route={route} Heading={Heading} />;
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
