// Runs a user's file to learn what it holds. It has a process to itself, as the file may loop or crash.
import { loadPuzzleOrAlgorithm } from "@statespace/catalog/node";
import { messageOf } from "@statespace/puzzle-kit/words";
import { descriptorOf } from "@statespace/search/internal";
import type { Identity } from "./identify.ts";

async function identityOf(path: string): Promise<Identity> {
  try {
    const loaded = await loadPuzzleOrAlgorithm(path);
    if ("puzzle" in loaded) return { id: String(loaded.puzzle.id) };
    const { usesHeuristic, options } = descriptorOf(loaded.algorithm);
    return { id: loaded.algorithm.id, algorithm: { usesHeuristic, options } };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

identityOf(process.argv[2]).then((identity) => process.send?.(identity));
