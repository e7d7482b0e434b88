import "./scene.css";
import type { Scene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { GridView } from "./grid-view.tsx";
import { arrange } from "./river-places.ts";
import { RiverView } from "./river-view.tsx";

const GraphView = lazy(async () => (await import("./graph-view.tsx")).GraphView);

/** A still picture, as large as fits the box that it is put in. */
export function SceneView({ scene }: { scene: Scene }): VNode {
  return <div class={`scene of-${scene.kind}`}>{pictureOf(scene)}</div>;
}

function pictureOf(scene: Scene): VNode {
  switch (scene.kind) {
    case "river":
      return <RiverView places={arrange(scene)} />;
    case "grid":
      return <GridView scene={scene} />;
    case "graph":
      return <GraphView scene={scene} />;
    case "text":
      return <TextView text={String(scene.text)} />;
    default:
      throw new Error("a scene's kind must be river, grid, graph or text.");
  }
}

function TextView({ text }: { text: string }): VNode {
  const lines = text.split("\n");
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return <pre style={{ "--rows": lines.length, "--columns": longest }}>{text}</pre>;
}
