// One copy of each table for all of a batch's workers. The first to want it builds it, while the others wait.

import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { memoryCache } from "@statespace/puzzle-runner/table-cache";
import type { TableCache } from "@statespace/search";
import { Own, type TableReply, type WorkerMessage } from "./protocol.ts";

/** Either end of the way between a worker and the main thread. */
export interface Link {
  port: MessagePort;
  own: Int32Array;
}

interface Asker {
  worker: Link;
  line: number;
}

/** The main thread's side. */
export class TableBroker {
  private readonly tables = new Map<string, Uint8Array>();
  /** For each table that is wanted: the worker that is building it, then those that are waiting. */
  private readonly queues = new Map<string, Asker[]>();

  request(name: string, asker: Asker): void {
    const table = this.tables.get(name);
    const queue = this.queues.get(name);
    if (queue) queue.push(asker);
    else {
      if (!table) this.queues.set(name, [asker]);
      reply(asker, table);
    }
  }

  /** The builder's turn is over. If it has no table to show, the next in the queue tries. */
  settle(name: string, table: Uint8Array | undefined): void {
    const [, ...waiting] = this.queues.get(name) ?? [];
    this.queues.delete(name);
    if (table) this.tables.set(name, table);
    for (const asker of waiting) this.request(name, asker);
  }

  /** For a worker whose line is over. If that was by force, it may still have a place in a queue. */
  withdraw(worker: Link): void {
    for (const [name, queue] of [...this.queues]) {
      const place = queue.findIndex((asker) => asker.worker === worker);
      if (place === 0) this.settle(name, undefined);
      else if (place > 0) queue.splice(place, 1);
    }
  }

  isBuilding(worker: Link): boolean {
    return [...this.queues.values()].some(([builder]) => builder.worker === worker);
  }
}

function reply({ worker: { port, own }, line }: Asker, table: Uint8Array | undefined): void {
  port.postMessage({ line, table } satisfies TableReply);
  Atomics.add(own, Own.replies, 1);
  Atomics.notify(own, Own.replies);
}

/** A worker's side. A table that no worker has yet comes from `source`. */
export function sharedTables(link: Link, source: TableCache): TableCache {
  const post = (message: WorkerMessage): void => link.port.postMessage(message);
  return memoryCache((name, build) => {
    post({ kind: "wants-table", name, line: link.own[Own.line] });
    let { table } = awaitReply(link);
    if (table) return table;
    try {
      table = inSharedMemory(source(name, build));
      return table;
    } finally {
      post({ kind: "built-table", name, table });
    }
  });
}

/** A cache is synchronous, so this blocks. A wait that a time limit broke into may have left a reply behind. */
function awaitReply({ port, own }: Link): TableReply {
  for (;;) {
    const replies = Atomics.load(own, Own.replies);
    const received: TableReply | undefined = receiveMessageOnPort(port)?.message;
    if (received?.line === own[Own.line]) return received;
    if (!received) Atomics.wait(own, Own.replies, replies);
  }
}

function inSharedMemory(table: Uint8Array): Uint8Array {
  if (table.buffer instanceof SharedArrayBuffer) return table;
  const copy = new Uint8Array(new SharedArrayBuffer(table.length));
  copy.set(table);
  return copy;
}
