/** The tests shorten these. */
export interface Timings {
  /** A worker renews its lock on a job well within this. Once the lock lapses, the job counts as stalled. */
  lockMs: number;
  /** How often stalled jobs are put back on the queue. */
  stallCheckMs: number;
  /** How often the coordinator collects rows. */
  pollMs: number;
  /** How long the coordinator waits for a Redis that has stopped answering, or refuses writes. */
  outageMs: number;
  /** How long a worker rests after an error. */
  retryMs: number;
}

export const usualTimings: Timings = {
  lockMs: 20_000,
  stallCheckMs: 5000,
  pollMs: 250,
  outageMs: 30_000,
  retryMs: 1000,
};
