import { normalize, parse } from "node:path";
import { isFile, namesModule } from "@statespace/catalog/node";
import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { algorithmIds } from "@statespace/puzzle-runner/instance";
import { type Entrant, entrantOf, isBuiltIn } from "../runs/contenders.ts";
import { digestOf } from "../workers/file-digest.ts";
import { tryLoading } from "./trial.ts";

/** An algorithm as it was named. If its file has a fault, it is only a name for the error rows. */
export interface AlgorithmSource extends Entrant {
  digest?: string;
  fault?: string;
}

/** Throws `InputError` if there is no such algorithm or file. A file's code never runs on this thread. */
export async function openAlgorithm(name: string): Promise<AlgorithmSource> {
  if (typeof name !== "string")
    throw new InputError("Each run loads its own copy of an algorithm, so give the path of its file.", {
      parameter: "algorithms",
    });
  if (isBuiltIn(name)) return entrantOf(name);
  if (!namesModule(name)) throw unknownName("algorithm", name, algorithmIds);
  if (!isFile(name)) throw new InputError(`${name}: there is no such file.`, { parameter: "algorithms" });
  const file = normalize(name);
  const { entrant, fault } = await tryLoading(file, "algorithm");
  const unloaded = { algorithm: parse(file).base, usesHeuristic: false, tunings: [] };
  return { ...(entrant ?? unloaded), algorithmFile: file, digest: digestOf(file), fault };
}
