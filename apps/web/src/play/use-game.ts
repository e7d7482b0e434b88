import { useEffect, useState } from "preact/hooks";
import { useAnswer, useConnection, useOnce, useSearch } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import type { Path, Plan, Position } from "../worker/moves.ts";
import type { Source } from "../worker/source.ts";

type Solved = Extract<Plan, { status: "solved" }>;

/** A plan, and the moves that had been made when it was found. */
interface Route {
  from: Path;
  plan: Solved;
}

export interface Advice {
  move: number;
  text: string;
  movesAfter: number;
  isBest: boolean;
}

/** A game that is played in moves. The rules and the searches have their own workers, so a search delays no move. */
export interface Game {
  position?: Position;
  error?: unknown;
  retry(): void;
  moveCount: number;
  /** From the start. Undefined while it is sought. */
  best?: Plan;
  /** What went wrong on a move that the rules don't have. Only undo or restart goes on from here. */
  loss?: string;
  /** Why the player's last action did nothing. */
  remark?: string;
  help?: "hint" | "show";
  /** With `help`: the next move, or else why there is none. */
  advice?: Advice;
  noAdvice?: Exclude<Plan, Solved>;
  isThinking: boolean;
  play(move: number): void;
  lose(how: string): void;
  say(remark: string | undefined): void;
  undo(): void;
  restart(): void;
  ask(help: "hint" | "show" | undefined): void;
}

interface Progress extends Pick<Game, "loss" | "remark" | "help"> {
  path: Path;
}

/** `paceMs` is how long "show me" takes over a move. */
export function useGame(source: Source, params: Texts, paceMs: (position: Position) => number): Game {
  const [progress, setProgress] = useState<Progress>({ path: [] });
  const [detour, setDetour] = useState<Route | undefined>(undefined);
  const { path, help } = progress;
  const position = useAnswer(useConnection(source), (puzzle) => puzzle.position(params, path), [path]);
  const best = useOnce(source, (puzzle) => puzzle.plan(params, []));

  const fromStart = best.value?.status === "solved" ? { from: [], plan: best.value } : undefined;
  const isSettled = !position.isPending && position.value !== undefined;
  const wantsAdvice = help !== undefined && isSettled && !position.value?.isGoal;
  const advice = wantsAdvice ? (adviceAt(path, fromStart) ?? adviceAt(path, detour)) : undefined;
  const needsSearch = wantsAdvice && !advice && path.length > 0;
  const search = useSearch(source, needsSearch ? (puzzle) => puzzle.plan(params, path) : undefined, [path]);
  const found = path.length === 0 ? best.value : search.value;
  useEffect(() => {
    if (found?.status === "solved") setDetour({ from: path, plan: found });
  }, [found, path]);

  useEffect(() => {
    if (help !== "show" || !advice || !position.value) return;
    const next = { path: [...path, advice.move], help: advice.movesAfter > 0 ? help : undefined };
    const timer = setTimeout(() => setProgress(next), paceMs(position.value));
    return () => clearTimeout(timer);
  }, [help, path, advice?.move]);

  return {
    ...progress,
    position: position.value,
    error: position.error ?? best.error ?? search.error,
    retry: position.retry,
    moveCount: path.length + (progress.loss ? 1 : 0),
    best: best.value,
    advice,
    noAdvice: wantsAdvice && found?.status !== "solved" ? found : undefined,
    isThinking: wantsAdvice && !advice && !found,
    play: (move) => isSettled && setProgress({ path: [...path, move] }),
    lose: (loss) => isSettled && setProgress({ path, loss }),
    say: (remark) => setProgress({ path, remark, help: help === "hint" ? help : undefined }),
    undo: () => setProgress({ path: progress.loss ? path : path.slice(0, -1) }),
    restart: () => setProgress({ path: [] }),
    ask: (wanted) => setProgress({ path, help: wanted }),
  };
}

/** The route's next move, if the player is still on it. */
function adviceAt(path: Path, route: Route | undefined): Advice | undefined {
  if (!route) return undefined;
  const { from, plan } = route;
  const done = path.length - from.length;
  const isOnRoute = path.every((move, at) => move === (at < from.length ? from[at] : plan.path[at - from.length]));
  if (!isOnRoute || done < 0 || done >= plan.path.length) return undefined;
  return {
    move: plan.path[done],
    text: plan.texts[done],
    movesAfter: plan.path.length - done - 1,
    isBest: plan.isBest,
  };
}
