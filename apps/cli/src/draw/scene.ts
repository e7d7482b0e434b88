import type { Scene } from "@statespace/puzzle-kit";
import { printable, splitLines } from "@statespace/puzzle-kit/reading";
import { ProblemError } from "@statespace/search";
import type { Block } from "../terminal/layout.ts";
import { outputWidth } from "../terminal/output.ts";
import { drawFacts } from "./facts.ts";
import { drawGraph } from "./graph.ts";
import { drawGrid, gridKey } from "./grid.ts";
import { drawRivers, riverKey } from "./river.ts";

export interface SceneOptions {
  /** Numbers a grid's rows and columns. */
  numbered?: boolean;
  /** The scene before the last move, so that the move can be seen. */
  before?: Scene;
}

export function drawScene(scene: Scene, { numbered, before }: SceneOptions = {}): Block {
  switch (scene.kind) {
    case "river":
      return drawRivers([{ scene, before: before?.kind === "river" ? before : undefined }]);
    case "grid":
      return drawGrid(scene, { numbered, before: before?.kind === "grid" ? before : undefined });
    case "graph":
      return drawGraph(scene);
    case "text":
      if (scene.facts) return drawFacts(scene, outputWidth() - 2);
      return splitLines(String(scene.text).trimEnd()).map(printable);
    default:
      throw new ProblemError('A scene must have a kind of "river", "grid", "graph" or "text".');
  }
}

/** A line on what the scene's letters or marks mean, if it has any. */
export function sceneKey(scene: Scene): Block {
  const key = scene.kind === "river" ? riverKey(scene) : scene.kind === "grid" ? gridKey(scene) : "";
  return key ? [key] : [];
}
