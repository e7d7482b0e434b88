import { describeBriefly } from "@statespace/search/internal";
import { wrap } from "comlink";
import type { PuzzleService } from "../worker/service.ts";
import type { Source } from "../worker/source.ts";
import type { Building } from "../worker/table-cache.ts";
import { noteBuilding } from "./building.ts";

/** Comlink's own `Remote` would turn a promise of a union into a union of promises. */
type RemoteService = {
  [Name in keyof PuzzleService]: (
    ...inputs: Parameters<PuzzleService[Name]>
  ) => Promise<Awaited<ReturnType<PuzzleService[Name]>>>;
};

export type Question<Answer> = (puzzle: RemoteService) => Promise<Answer>;

/** What a question ends with if its worker is stopped first. */
export class Stopped extends Error {
  constructor() {
    super("Stopped.");
  }
}

interface Running {
  worker: Worker;
  service: RemoteService;
  loaded: Promise<void>;
}

/**
 * One puzzle in one worker. The worker starts with the first question, and again after a stop. No answer depends on an
 * earlier question, so nothing is lost by stopping.
 */
export class Connection {
  private running: Running | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  /** `algorithm` is one of the user's, for the puzzle's searches. */
  constructor(
    private readonly source: Source,
    private readonly algorithm?: Source,
  ) {}

  ask<Answer>(question: Question<Answer>): Promise<Answer> {
    this.running ??= this.start();
    const { service, loaded } = this.running;
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      loaded
        .then(() => question(service))
        .finally(() => this.waiting.delete(reject))
        .then(resolve, (thrown) =>
          reject(thrown instanceof Error ? thrown : new Error(`The puzzle threw ${describeBriefly(thrown)}.`)),
        );
    });
  }

  /** Ends the worker even if its code is in an endless loop. */
  stop(reason: Error = new Stopped()): void {
    if (this.running) {
      this.running.worker.terminate();
      noteBuilding(this.running.worker, undefined);
    }
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  /** Gives up on unanswered questions, but keeps an idle worker. */
  interrupt(): void {
    if (this.waiting.size > 0) this.stop();
  }

  private start(): Running {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(
        new Error(event.message || "The puzzle couldn't be loaded. Check the connection, then reload the page."),
      );
    });
    worker.addEventListener("message", ({ data }: MessageEvent<Partial<Building>>) => {
      if (data?.building && this.running?.worker === worker) noteBuilding(worker, data.building.share);
    });
    const service = wrap<PuzzleService>(worker);
    return { worker, service, loaded: service.load(this.source, this.algorithm) };
  }
}
