import "./scene.css";
import type { Scene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { GridView } from "./grid-view.tsx";
import type { Playable } from "./playable.ts";
import { arrange } from "./river-places.ts";
import { RiverView } from "./river-view.tsx";

const GraphView = lazy(async () => (await import("./graph/graph-view.tsx")).GraphView);

interface Props {
  scene: Scene;
  /** Without it, the picture is still. */
  playable?: Playable;
  /** In a graph, the nodes that were passed, from the first to the current one. */
  route?: readonly string[];
  /** It is only glanced at, so it has no controls. */
  isThumbnail?: boolean;
}

/** A picture, as large as fits the box that it is put in. */
export function SceneView(props: Props): VNode {
  return <div class={`scene of-${props.scene.kind}`}>{pictureOf(props)}</div>;
}

function pictureOf({ scene, playable, route, isThumbnail }: Props): VNode {
  switch (scene.kind) {
    case "river":
      return <RiverView places={arrange(scene)} />;
    case "grid":
      return <GridView scene={scene} playable={playable} />;
    case "graph":
      return <GraphView scene={scene} playable={playable} route={route} isThumbnail={isThumbnail} />;
    case "text":
      return scene.facts ? (
        <FactsView text={String(scene.text)} isThumbnail={isThumbnail} />
      ) : (
        <TextView text={String(scene.text)} />
      );
    default:
      throw new Error("a scene's kind must be river, grid, graph or text.");
  }
}

function TextView({ text }: { text: string }): VNode {
  const lines = text.split("\n");
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return <pre style={{ "--rows": lines.length, "--columns": longest }}>{text}</pre>;
}

/** Facts have no shape to keep, so they flow to fit the box. An empty line parts one group from the next. */
function FactsView({ text, isThumbnail }: { text: string; isThumbnail?: boolean }): VNode {
  const groups = text.split("\n\n").map((group, at) => (
    <ul key={at}>
      {group.split("\n").map((fact, place) => (
        <li key={place}>{fact}</li>
      ))}
    </ul>
  ));
  return <div class="facts">{isThumbnail ? groups : <Scroller label="What is true">{groups}</Scroller>}</div>;
}
