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
  const reported = v8.getHeapStatistics().heap_size_limit;
  // The reported limit includes the young generation, which can't hold a search's states for long.
  const young = Number.parseInt((node as { version?: string }).version?.slice(1) ?? "", 10) >= 23 ? 192 * MB : 48 * MB;
  let collect: (() => void) | undefined;
  known = {
    total: Math.min(node.getBuiltinModule("os").totalmem(), node.constrainedMemory?.() || Infinity),
    heapLimit: Math.max(reported - young, reported / 8),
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
