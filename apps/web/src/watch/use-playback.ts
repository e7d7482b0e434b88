import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Connection, Stopped } from "../connection/connection.ts";
import type { ListedAlgorithm } from "../shell/plugged-in.ts";
import type { SearchChoice, Texts } from "../shell/route.ts";
import type { Frame } from "../worker/playback.ts";
import type { Source } from "../worker/source.ts";

const FRAMES_PER_SECOND = 20;
/** A stride grows or shrinks so that a frame takes about this long at most, and Pause answers at once. */
const SLOWEST_FRAME_MS = 120;

interface Request {
  step: number;
  /** For each search, the state that the user picked. */
  selected: (number | undefined)[];
}

interface LaneState {
  frame?: Frame;
  error?: unknown;
  /** The step that was asked for when the error came. */
  failedAt?: number;
}

export interface Playback {
  /** One for each search, all at the same step unless they have ended or failed. */
  lanes: LaneState[];
  step: number;
  hasEnded: boolean;
  isPlaying: boolean;
  isWaiting: boolean;
  setPlaying(isPlaying: boolean): void;
  seek(step: number): void;
  /** Selecting a state again lets it go. */
  select(lane: number, id: number): void;
  /** Ends the workers, whatever they are doing, and goes back to the start. */
  stop(): void;
}

/** Runs the searches in step with each other, each in its own worker, at `speed` steps a second. */
export function usePlayback(
  source: Source,
  params: Texts,
  searches: SearchChoice[],
  algorithms: ListedAlgorithm[],
  speed: number,
): Playback {
  const connections = useMemo(() => algorithms.map((algorithm) => new Connection(source, algorithm.source)), []);
  const endWorkers = (): void => {
    for (const connection of connections) connection.stop();
  };
  useLayoutEffect(() => endWorkers, []);

  const [request, setRequest] = useState<Request>({ step: 0, selected: [] });
  const [reply, setReply] = useState<{ request?: Request; lanes: LaneState[]; tookMs: number }>({
    lanes: [],
    tookMs: 0,
  });
  const [wantsToPlay, setPlaying] = useState(false);
  const latest = useRef<LaneState[]>([]);
  const advance = async (lane: number, { step, selected }: Request): Promise<LaneState> => {
    const before = latest.current[lane] ?? {};
    if (step >= (before.failedAt ?? Infinity)) return before;
    try {
      return {
        frame: await connections[lane].ask((puzzle) => puzzle.frame(params, searches[lane], step, selected[lane])),
      };
    } catch (error) {
      if (error instanceof Stopped) return before;
      // A search that was broken into can't go on, so a step back begins it again in a fresh worker.
      connections[lane].stop();
      return { frame: before.frame, error, failedAt: step };
    }
  };
  // One request at a time, and none that has been overtaken: each step back is a whole search.
  const queue = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      const asked = performance.now();
      latest.current = await Promise.all(searches.map((_, lane) => advance(lane, request)));
      if (isWanted) setReply({ request, lanes: latest.current, tookMs: performance.now() - asked });
    });
    return () => {
      isWanted = false;
    };
  }, [request]);

  const { lanes, tookMs } = reply;
  const isWaiting = reply.request !== request;
  const hasEnded = !isWaiting && lanes.every(({ frame, failedAt }) => frame?.ending || failedAt !== undefined);
  const step = hasEnded ? Math.max(...lanes.map(({ frame, failedAt }) => failedAt ?? frame?.step ?? 0)) : request.step;
  const isPlaying = wantsToPlay && !hasEnded;

  const stride = useRef(1);
  useEffect(() => {
    if (!isPlaying || isWaiting) return;
    const affordable = Math.ceil(stride.current * Math.min(2, SLOWEST_FRAME_MS / tookMs));
    stride.current = Math.min(affordable, Math.ceil(speed / FRAMES_PER_SECOND));
    const timer = setTimeout(
      () => setRequest((before) => ({ ...before, step: step + stride.current })),
      (1000 * stride.current) / speed - tookMs,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, isWaiting, reply, speed]);

  const seek = (to: number): void => {
    setPlaying(false);
    setRequest({ step: to, selected: [] });
  };
  return {
    lanes,
    step,
    hasEnded,
    isPlaying,
    isWaiting,
    setPlaying(wanted) {
      setPlaying(wanted);
      if (wanted) setRequest({ step, selected: [] });
    },
    seek,
    select: (lane, id) =>
      setRequest({
        step,
        selected: searches.map((_, at) =>
          at !== lane ? request.selected[at] : id === request.selected[at] ? undefined : id,
        ),
      }),
    stop() {
      endWorkers();
      latest.current = [];
      seek(0);
    },
  };
}
