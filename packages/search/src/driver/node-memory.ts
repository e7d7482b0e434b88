// Node's modules are fetched at run time, so the same file loads in a browser, where there are none.
interface NodeModules {
  v8: {
    getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    setFlagsFromString(flags: string): void;
  };
  vm: { runInNewContext(code: string): () => void };
  os: { totalmem(): number };
}

interface NodeProcess {
  version: string;
  execArgv: string[];
  env: { NODE_OPTIONS?: string };
  getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name];
  constrainedMemory?(): number | undefined;
}

export interface NodeMemory {
  /** The machine's memory, or the container's. */
  total: number;
  /** What long-lived objects may take before Node aborts. */
  heapLimit: number;
  /** Includes garbage. */
  heapUsed(): number;
  collectGarbage(): void;
}

const MB = 2 ** 20;

let known: NodeMemory | undefined;

export function nodeMemory(): NodeMemory | undefined {
  const node = (globalThis as { process?: NodeProcess }).process;
  if (known || !node?.getBuiltinModule) return known;
  const v8 = node.getBuiltinModule("v8");
  const vm = node.getBuiltinModule("vm");
  let collect: (() => void) | undefined;
  known = {
    total: Math.min(node.getBuiltinModule("os").totalmem(), node.constrainedMemory?.() || Infinity),
    heapLimit: oldGenerationLimit(node, v8.getHeapStatistics().heap_size_limit),
    heapUsed: () => v8.getHeapStatistics().used_heap_size,
    collectGarbage() {
      if (!collect) {
        v8.setFlagsFromString("--expose-gc");
        collect = vm.runInNewContext("gc");
        v8.setFlagsFromString("--no-expose-gc");
      }
      collect();
    },
  };
  return known;
}

/** For one of several threads that search at once: from here on, it takes its share to be all the machine has. */
export function shareMemoryAmong(threads: number): void {
  const memory = nodeMemory();
  if (memory) memory.total /= threads;
}

/** The limit that V8 reports includes the young generation, which can't hold a search's states for long. */
function oldGenerationLimit(node: NodeProcess, reported: number): number {
  const old = sizeFlag(node, "max-old-space-size");
  if (old !== undefined && old < reported) return old;
  const usualSemiSpace = (Number.parseInt(node.version.slice(1), 10) >= 23 ? 64 : 16) * MB;
  const semiSpace = sizeFlag(node, "max-semi-space-size") ?? usualSemiSpace;
  // The young generation is three semi-spaces, each rounded up to a power of two.
  return Math.max(reported - 3 * 2 ** Math.ceil(Math.log2(semiSpace)), reported / 8);
}

/** One of V8's sizes, in bytes, if Node was started with it. V8 has no call that gives it. The last mention wins. */
function sizeFlag(node: NodeProcess, name: string): number | undefined {
  const flags = [node.env.NODE_OPTIONS, ...node.execArgv].join(" ").replaceAll("_", "-");
  const megabytes = [...flags.matchAll(new RegExp(`-${name}="?(\\d+)`, "g"))].at(-1)?.[1];
  return Number(megabytes) * MB || undefined;
}
