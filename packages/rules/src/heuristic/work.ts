/** Work that yields whenever it has done a millisecond's worth or so, for the driver to check its limits. */
export type Steps<Result> = Generator<void, Result, void>;

const BETWEEN_PAUSES = 2 ** 16;

/** Effort is counted and never timed, so that the same tables come out on any machine. A unit is roughly 10 ns. */
export class Work {
  spent = 0;
  private pauseAt = BETWEEN_PAUSES;

  constructor(readonly budget: number) {}

  get left(): number {
    return this.budget - this.spent;
  }

  /** Returns whether it is time to yield. */
  spend(units: number): boolean {
    this.spent += units;
    if (this.spent < this.pauseAt) return false;
    this.pauseAt = this.spent + BETWEEN_PAUSES;
    return true;
  }
}

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
