// A batch on several threads. They are threads, not processes, so that they can share tables. Each takes the next
// line from a shared counter, so none ever waits for the main thread, which only prints.

import { EventEmitter, once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { blockFor } from "../block.ts";
import type { Invocation } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { textsRead } from "../input/files.ts";
import { withAbortSignal } from "../interrupt.ts";
import { endingText, failure } from "../terminal/json.ts";
import { showStatus, tellRaw } from "../terminal/output.ts";
import { type Batch, headOf, Tally } from "./batch.ts";
import { InOrder } from "./in-order.ts";
import { Common, NO_LINE, Own, type Shift, sharedWords, type WorkerMessage } from "./protocol.ts";
import { type Link, TableBroker } from "./shared-tables.ts";

/** Results are gathered for this long, and printed together. A write for each would cost more than a quick line. */
const GATHER_MS = 5;
/** After Ctrl-C, how long the line that is due has to report its counts. A puzzle's own loop never would. */
const GRACE_MS = 500;

export function answerInParallel(batch: Batch, invocation: Invocation, workers: number): Promise<ExitCode> {
  return withAbortSignal(async (signal) => {
    const pool = new BatchPool(batch, invocation, workers);
    try {
      await pool.printUntil(batch.lines.size, signal);
      if (!signal.aborted) return pool.tally.finish();
      await pool.interrupt();
      throw signal.reason;
    } finally {
      await pool.close();
    }
  });
}

class BatchPool {
  readonly tally: Tally;
  private readonly threads: Tinypool;
  private readonly common = sharedWords(Common);
  private readonly tables = new TableBroker();
  private readonly output = new InOrder();
  private readonly news = new EventEmitter();
  private readonly ports: MessagePort[] = [];
  private isEnding = false;
  /** Why a worker could not start. */
  private fault: Error | undefined;

  constructor(
    private readonly batch: Batch,
    private readonly invocation: Invocation,
    private readonly workers: number,
  ) {
    this.tally = new Tally(batch.lines.size);
    const filename = new URL("batch-worker.js", import.meta.url).href;
    this.threads = new Tinypool({ filename, name: "work", minThreads: workers, maxThreads: workers });
    // A thread that dies while idle has cost nothing.
    this.threads.on("error", () => {});
    for (let started = 0; started < workers; started++) this.startShift();
  }

  /** Until `count` lines have been printed, or the signal fires. */
  async printUntil(count: number, signal: AbortSignal): Promise<void> {
    for (this.output.flush(); this.output.due < count && !signal.aborted; this.output.flush()) {
      if (this.fault) throw this.fault;
      await once(this.news, "news", { signal }).catch(() => {});
      // With a timer, each message would wake this thread, and waking it costs a worker more than a quick line does.
      blockFor(GATHER_MS);
      await nextTurn();
    }
  }

  /** The output ends as it does with one job: with the first unfinished line, stopped. */
  async interrupt(): Promise<void> {
    const line = this.output.due;
    this.output.last = line;
    this.isEnding = true;
    Atomics.store(this.common, Common.isInterrupted, 1);
    if (line >= Math.min(Atomics.load(this.common, Common.nextLine), this.batch.lines.size)) return;
    await this.printUntil(line + 1, AbortSignal.timeout(GRACE_MS));
    this.endLine(line, { status: "stopped", reason: "aborted" }, Exit.interrupted);
    this.output.flush();
  }

  async close(): Promise<void> {
    this.isEnding = true;
    for (const port of this.ports) port.close();
    await this.threads.destroy().catch(() => {});
  }

  private startShift(): void {
    const { invocation, workers, common } = this;
    const { port1, port2: port } = new MessageChannel();
    const link = { port: port1, own: sharedWords(Own) };
    link.own[Own.line] = NO_LINE;
    this.ports.push(port1);
    port1.on("message", (message) => this.receive(link, message));
    const shift: Shift = { invocation, texts: textsRead, workers, common, own: link.own, port };
    this.threads.run(shift, { transferList: [port] }).catch((error) => this.replace(link, error));
  }

  /** For a worker that died. Its line gets the error, and a fresh worker goes on with the rest. */
  private replace(link: Link, error: NodeJS.ErrnoException): void {
    if (this.isEnding) return;
    this.news.emit("news");
    for (let got = receiveMessageOnPort(link.port); got; got = receiveMessageOnPort(link.port))
      this.receive(link, got.message);
    this.tables.withdraw(link);
    const line = Atomics.load(link.own, Own.line);
    if (line === NO_LINE) {
      if (Atomics.load(this.common, Common.nextLine) < this.batch.lines.size)
        this.fault = new Error(`A worker could not start, so try without --jobs. ${error.message}`, { cause: error });
      return;
    }
    const cause = error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "It ran out of memory." : error.message;
    const { place } = this.batch.lines.entry(line);
    this.endLine(line, failure(`${place}: The worker that had this line died. ${cause}`), Exit.fault);
    this.startShift();
  }

  /** Gives a line the ending that its worker didn't. */
  private endLine(line: number, fields: object, exit: ExitCode): void {
    if (this.output.hasEnded(line)) return;
    const text = endingText(headOf(this.batch, this.batch.lines.entry(line)), fields, this.output.hasBegun(line));
    this.output.add(line, { text, hasEnded: true, onPrinted() {} });
    this.tally.add(exit);
  }

  private receive(link: Link, message: WorkerMessage): void {
    if (message.kind === "stderr") tellRaw(message.text);
    else if (message.kind === "wants-table") this.tables.request(message.name, { worker: link, line: message.line });
    else if (message.kind === "built-table") this.tables.settle(message.name, message.table);
    else if (message.kind === "status") {
      if (link.own[Own.line] === this.output.due || this.tables.isBuilding(link)) showStatus(message.text);
    } else {
      const { line, text, exit } = message;
      this.output.add(line, { text, hasEnded: exit !== undefined, onPrinted: (length) => makeRoom(link, length) });
      this.news.emit("news");
      if (exit === undefined) return;
      this.tables.withdraw(link);
      this.tally.add(exit);
      this.tally.showProgress();
    }
  }
}

function makeRoom({ own }: Link, length: number): void {
  Atomics.sub(own, Own.backlog, length);
  Atomics.notify(own, Own.backlog);
}
