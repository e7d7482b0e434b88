import { type EncodedTask, encode } from "./encoding/encode.ts";
import { ground } from "./grounding/ground.ts";
import { prepareReduced, prepareWhole } from "./problems.ts";
import type { Part } from "./reader/expression.ts";
import { readTask } from "./reader/read-task.ts";
import { relevantPart } from "./reduction/relevance.ts";

type Texts = Record<Part, string>;

export interface LoadedTask extends Texts {
  whole: EncodedTask;
  wholeProblem: ReturnType<typeof prepareWhole>;
  reducedProblem: ReturnType<typeof prepareReduced>;
}

const loaded = new WeakMap<Texts, LoadedTask>();
/** A game makes a new instance of the same texts for every move. */
let latest: WeakRef<LoadedTask> | undefined;

/** Reads, grounds and compiles a task, just once for each object of texts. */
export function loadTask(texts: Texts, checkLimits: () => void = () => {}): LoadedTask {
  const { domain, problem } = texts;
  let task = loaded.get(texts) ?? latest?.deref();
  if (task?.domain !== domain || task.problem !== problem) {
    const whole = encode(ground(readTask(texts, checkLimits), checkLimits), checkLimits);
    const wholeProblem = prepareWhole(whole, checkLimits);
    const reducedProblem = prepareReduced(relevantPart(whole, checkLimits), checkLimits);
    task = { domain, problem, whole, wholeProblem, reducedProblem };
    latest = new WeakRef(task);
  }
  loaded.set(texts, task);
  return task;
}
