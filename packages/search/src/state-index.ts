import type { Problem } from "./problem.ts";
import { openSpace } from "./space/open-space.ts";
import type { Space } from "./space/space.ts";
import { No, type StateTable } from "./storage/state-table.ts";

/** Numbers a problem's states from 0, telling them apart just as a search does. */
export class StateIndex<State> {
  private readonly space: Space<State, unknown>;
  private readonly table: StateTable<State, unknown>;

  constructor(problem: Problem<State, unknown>) {
    this.space = openSpace(problem, () => {});
    this.table = this.space.createTable();
  }

  get size(): number {
    return this.table.size;
  }

  /** The state's number. A new state gets the next one. */
  add(state: State): number {
    this.space.place(state);
    return this.table.intern();
  }

  find(state: State): number | undefined {
    this.space.place(state);
    const id = this.table.find();
    return id === No.State ? undefined : id;
  }
}
