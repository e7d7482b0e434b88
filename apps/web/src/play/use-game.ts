import { type Advice, adviceAt } from "@statespace/puzzle-runner/advice";
import type { Path } from "@statespace/puzzle-runner/move-game";
import type { Plan } from "@statespace/puzzle-runner/plan";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import { useEffect, useState } from "preact/hooks";
import { useAnswer, useConnection, useOnce, useSearch } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import type { Position } from "../worker/position.ts";
import type { Source } from "../worker/source.ts";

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
  noAdvice?: Verdict;
  warnings: (string | undefined)[];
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
  const [detour, setDetour] = useState<Plan | undefined>(undefined);
  const { path, help } = progress;
  const position = useAnswer(useConnection(source), (puzzle) => puzzle.position(params, path), [path]);
  const best = useOnce(source, (puzzle) => puzzle.plan(params, []));

  const isSettled = !position.isPending && position.value !== undefined;
  const wantsAdvice = help !== undefined && isSettled && !position.value?.isGoal;
  const advice = wantsAdvice ? (adviceAt(path, best.value) ?? adviceAt(path, detour)) : undefined;
  const needsSearch = wantsAdvice && !advice && path.length > 0;
  const search = useSearch(source, needsSearch ? (puzzle) => puzzle.plan(params, path) : undefined, [path]);
  const found = path.length === 0 ? best.value : search.value;
  useEffect(() => {
    if (found?.verdict.status === "solved") setDetour(found);
  }, [found]);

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
    noAdvice: wantsAdvice && found?.verdict.status !== "solved" ? found?.verdict : undefined,
    warnings: [position.value?.warning, ...[best.value, detour].flatMap((plan) => plan?.verdict.warnings)],
    isThinking: wantsAdvice && !advice && !found,
    play: (move) => isSettled && setProgress({ path: [...path, move] }),
    lose: (loss) => isSettled && setProgress({ path, loss }),
    say: (remark) => setProgress({ path, remark, help: help === "hint" ? help : undefined }),
    undo: () => setProgress({ path: progress.loss ? path : path.slice(0, -1) }),
    restart: () => setProgress({ path: [] }),
    ask: (wanted) => setProgress({ path, help: wanted }),
  };
}
