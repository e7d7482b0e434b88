import { afresh } from "../generate.ts";
import { depthFirstLoop, type LoopParts, type PassEvent } from "./depth-first-loop.ts";

const WARM_UP_PACE = 2 ** 15;
/** By this many expansions, compiling a loop for one search alone is likely to pay. */
const LONG_SEARCH = 2 ** 18;
/** A search that follows one this long is likely to be long too, and a wrong guess costs little beside that one. */
const VERY_LONG_SEARCH = 2 ** 21;
/** A shorter search neither gets a loop of its own, nor says anything about the next. */
const SIZEABLE_SEARCH = 2 ** 10;

/** V8 compiles a closure for its own variables only while it is the one of its kind. */
let loopsMade = 0;
/** The expansions that the loop's first copy, which all searches begin with, has made in this process. */
const firstLoopUse = { expansions: 0 };
let latestSizeable = { expanded: 0 };

/** Runs the depth-first loop for one search, so that V8 compiles it well. The steps are the same whichever copy runs. */
export class DepthFirstRunner {
  private loop: (budget: number) => PassEvent;
  private loopUse = firstLoopUse;
  private isSizeable = false;
  /** The count of expansions at which the search gets a copy of the loop. The first in a process needs none. */
  private copyAt = ++loopsMade === 1 ? Infinity : LONG_SEARCH;

  constructor(private readonly parts: LoopParts) {
    this.loop = depthFirstLoop(parts);
  }

  advance(budget: number): PassEvent {
    const { stats } = this.parts;
    this.chooseLoop();
    // If V8 finishes compiling the loop in the middle of a long call, it makes a second, slower version to switch to,
    // and may never leave that. So calls are short until the loop has had much use.
    const longestCall = 1 + Math.floor(this.loopUse.expansions / WARM_UP_PACE);
    const before = stats.expanded;
    const pauseAt = before + budget;
    let event: PassEvent;
    do event = this.loop(Math.min(longestCall, pauseAt - stats.expanded) | 0);
    while (event === "paused" && stats.expanded < pauseAt);
    this.loopUse.expansions += stats.expanded - before;
    return event;
  }

  private chooseLoop(): void {
    const { stats } = this.parts;
    if (!this.isSizeable && stats.expanded >= SIZEABLE_SEARCH) {
      if (latestSizeable.expanded >= VERY_LONG_SEARCH) this.copyAt = 0;
      latestSizeable = stats;
      this.isSizeable = true;
    }
    if (stats.expanded < this.copyAt) return;
    this.loop = afresh(depthFirstLoop, this.parts);
    this.loopUse = { expansions: 0 };
    this.copyAt = Infinity;
  }
}
