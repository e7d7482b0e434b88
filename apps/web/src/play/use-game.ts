import { type Advice, adviceAt } from "@statespace/puzzle-runner/advice";
import type { RecordedMove } from "@statespace/puzzle-runner/move-game";
import type { Plan } from "@statespace/puzzle-runner/plan";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useConnection, useOnce, useSearch } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import { useStored } from "../shell/use-stored.ts";
import type { Position } from "../worker/position.ts";
import type { Source } from "../worker/source.ts";
import { entryName } from "./saved-games.ts";
import { moveShelf, recordToResume, withRecord } from "./saved-moves.ts";
import { type Queue, useInTurn, useQueue } from "./use-queue.ts";

export type Help = "hint" | "show";

/** What holds only until the next move, and so isn't stored. */
interface Moment {
  /** What went wrong on a move that the rules don't have. Only undo or restart goes on from here. */
  loss?: string;
  /** Why the player's last action did nothing. */
  remark?: string;
  help?: Help;
  /** The moves that a restart took back, for undo to make again. */
  abandoned?: RecordedMove[];
}

/** A game that is played in moves. The rules and the searches have their own workers, so a search delays no move. */
export interface Game extends Moment {
  /** The last that could be worked out. It outlasts an error. */
  position?: Position;
  error?: unknown;
  retry(): void;
  moveCount: number;
  /** How many of the stored moves the puzzle no longer has. */
  movesLost: number;
  /** From the start. Undefined while it is sought. */
  best?: Plan;
  /** With `help`: the next move, or else why there is none. */
  advice?: Advice;
  noAdvice?: Verdict;
  warnings: (string | undefined)[];
  isThinking: boolean;
  canUndo: boolean;
  canRestart: boolean;
  /** A position takes a moment to come from its worker. What the player does meanwhile waits here. */
  queue: Queue;
  /** These three are for an action that has waited for its turn. */
  play(move: number): void;
  lose(how: string): void;
  say(remark: string | undefined): void;
  undo(): void;
  restart(): void;
  ask(help: Help | undefined): void;
}

/** `paceMs` is how long "show me" takes over a move. */
export function useGame(source: Source, params: Texts, paceMs: (position: Position) => number): Game {
  const [saved, store] = useStored(entryName(moveShelf, source, params), moveShelf.isValid);
  const record = recordToResume(saved, source);
  const stored = record.moves;
  const key = JSON.stringify(stored);
  const [latest, setLatest] = useState<{ key?: string; moment: Moment }>({ moment: {} });
  const moment = latest.key === key ? latest.moment : {};
  const stay = (next: Moment): void => setLatest({ key, moment: { abandoned: moment.abandoned, ...next } });
  const goTo = (moves: RecordedMove[], next: Moment = {}): void => {
    store(withRecord(saved, { start: position?.record.start, moves }, source));
    setLatest({ key: JSON.stringify(moves), moment: next });
  };

  const rules = useConnection(source);
  const answer = useAnswer(rules, (puzzle) => puzzle.position(params, record), [key, record.start]);
  const lastPosition = useRef<Position | undefined>(undefined);
  lastPosition.current = answer.value ?? lastPosition.current;
  const position = lastPosition.current;
  const settled = answer.isPending ? undefined : answer.value;
  const made = settled?.record.moves ?? stored;
  useEffect(() => {
    if (!settled || !saved || settled.isGoal === Boolean(saved.isSolved)) return;
    store((now) =>
      now && JSON.stringify(now.moves) === key ? { ...now, isSolved: settled.isGoal, edition: source.edition } : now,
    );
  }, [settled]);

  const { help } = moment;
  const helper = useHelper(source, params, help && settled && !settled.isGoal ? made : undefined);
  const { advice } = helper;
  const play = (index: number, next?: Moment): void => {
    if (position) goTo([...position.record.moves, { index, text: position.moves[index].text }], next);
  };
  const showNext = useRef(() => {});
  showNext.current = () => advice && play(advice.move, advice.movesAfter > 0 ? { help } : {});
  useEffect(() => {
    if (help !== "show" || !advice || !position) return;
    const timer = setTimeout(() => showNext.current(), paceMs(position));
    return () => clearTimeout(timer);
  }, [help, key, advice?.move]);

  const retry = (): void => {
    helper.retry();
    if (answer.error === undefined) return;
    rules.stop();
    answer.retry();
  };
  const queue = useQueue(!answer.isPending);
  const canRestart = stored.length > 0 || moment.loss !== undefined;
  return {
    ...moment,
    ...helper,
    position,
    error: answer.error ?? helper.error,
    retry,
    moveCount: (position?.record.moves.length ?? 0) + (moment.loss ? 1 : 0),
    movesLost: stored.length - made.length,
    warnings: [position?.warning, ...helper.warnings],
    canUndo: canRestart || moment.abandoned !== undefined,
    canRestart,
    queue,
    play: (index) => play(index),
    lose: (loss) => stay({ loss }),
    say: (remark) => stay({ remark, help: help === "hint" ? help : undefined }),
    undo: useInTurn(queue, () => (moment.loss ? stay({}) : goTo(moment.abandoned ?? made.slice(0, -1)))),
    restart: useInTurn(queue, () => goTo([], { abandoned: stored.length > 0 ? stored : moment.abandoned })),
    ask: useInTurn(queue, (wanted) => {
      if (wanted) retry();
      stay({ help: wanted });
    }),
  };
}

type Helper = Pick<Game, "best" | "advice" | "noAdvice" | "warnings" | "isThinking" | "error" | "retry">;

/** The searches behind a game. Advice is sought only while there are `made` moves to give it after. */
function useHelper(source: Source, params: Texts, made: RecordedMove[] | undefined): Helper {
  const best = useOnce(source, (puzzle) => puzzle.plan(params, []));
  const [detour, setDetour] = useState<Plan | undefined>(undefined);
  const path = made?.map(({ index }) => index);
  const advice = path && (adviceAt(path, best.value) ?? adviceAt(path, detour));
  const isAnsweredByBest = path?.length === 0 || best.value?.verdict.status === "unsolvable";
  const needsSearch = path && !advice && !isAnsweredByBest;
  const search = useSearch(source, needsSearch ? (puzzle) => puzzle.plan(params, path) : undefined, [String(path)]);
  const found = isAnsweredByBest ? best : search;
  useEffect(() => {
    if (search.value?.verdict.status === "solved") setDetour(search.value);
  }, [search.value]);
  const verdict = path && found.value?.verdict;
  return {
    best: best.value,
    advice,
    noAdvice: verdict?.status === "solved" ? undefined : verdict,
    warnings: [best.value, detour].flatMap((plan) => plan?.verdict.warnings),
    isThinking: path !== undefined && !advice && found.isPending,
    error: search.error ?? best.error,
    retry() {
      for (const failed of [best, search].filter(({ error }) => error !== undefined)) {
        // A worker whose puzzle failed to load would only fail again.
        failed.stop();
        failed.retry();
      }
    },
  };
}
