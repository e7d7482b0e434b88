import { extraFields } from "../space/value-kinds.ts";

const enum Watch {
  /** Every array is looked at until this many have had no field. */
  Trial = 250_000,
  /** After that, the arrays of one state in this many are. It is prime, so that it falls on each kind of move in turn. */
  Stride = 251,
}

/** The first field came after the trial, so others may have passed unseen. */
export class LateField extends Error {}

/**
 * Looks out for fields beside an array's members. JavaScript has no quick way to ask for them: it takes several times as
 * long as all the rest of storing a state. So a problem that has shown none in a long trial is only sampled after that.
 */
export class FieldWatch {
  /** Whether the present state's arrays are looked at. */
  isLooking = true;
  private untilNext = 1;
  private trialLeft: number = Watch.Trial;
  private hasMetFields = false;

  startState(): void {
    this.isLooking = --this.untilNext === 0;
    if (this.isLooking) this.untilNext = this.hasMetFields || this.trialLeft > 0 ? 1 : Watch.Stride;
  }

  fieldsOf(list: object): Record<string, unknown> | undefined {
    return this.isLooking ? this.inspect(list) : undefined;
  }

  private inspect(list: object): Record<string, unknown> | undefined {
    const fields = extraFields(list);
    if (fields !== undefined && !this.hasMetFields) {
      if (this.trialLeft === 0) throw new LateField();
      this.hasMetFields = true;
    }
    if (this.trialLeft > 0) this.trialLeft--;
    return fields;
  }
}
