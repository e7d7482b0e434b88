// A search's tree as a picture.
import { grouped } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { type Result, searchInstance } from "@statespace/puzzle-runner/search";
import { SearchTree } from "@statespace/puzzle-runner/search-tree";
import { Trace } from "@statespace/puzzle-runner/trace";
import type { AnySearchOptions } from "@statespace/search/internal";
import { loadSvgRenderer } from "../../draw/graphviz.ts";
import { drawSearchTree } from "../../draw/search-tree.ts";
import { print, tell } from "../../terminal/output.ts";
import { finishTrace } from "./trace.ts";

/** About as many as a page can show. */
const MOST_NODES = 150;
/** With --full. A picture has about as many as Graphviz lays out in a few seconds. */
const MOST_NODES_IN_FULL = { svg: 1500, dot: 10_000 };

export interface TreePicture {
  search(options: AnySearchOptions): Result;
  /** It shows what was searched, even if that was broken into. `caption` is a few lines, the title first. */
  show(result: Result, caption: string[]): void;
}

export type PictureMaker = (instance: Instance, options: AnySearchOptions, inFull: boolean) => TreePicture;

export async function pictureMaker(format: "dot" | "svg"): Promise<PictureMaker> {
  const render = format === "svg" ? await loadSvgRenderer() : String;
  const mostInFull = MOST_NODES_IN_FULL[format];
  return (instance, options, inFull) => {
    const tree = new SearchTree(instance, options, inFull ? mostInFull : MOST_NODES);
    return {
      search(watched) {
        if (instance.impossible !== undefined || instance.stopped) return searchInstance(instance, watched);
        const trace = new Trace(instance, watched);
        tree.follow(trace);
        return finishTrace(trace, watched);
      },
      show(result, caption) {
        if (result.status === "solved") tree.markSolution(result);
        const expanded = Math.max(result.stats.expanded, tree.steps);
        const part = `The tree is cut short, after ${grouped(tree.steps)} of ${grouped(expanded)} expansions.`;
        print(render(drawSearchTree(instance, tree, tree.isCut ? [...caption, part] : caption).join("\n")).trimEnd());
        if (tree.isCut) tell(inFull ? part : `${part} --full shows about ${grouped(mostInFull)} nodes.`);
      },
    };
  };
}
