import "./watch.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../puzzle/view-props.ts";
import { type ListedAlgorithm, usePluggedIn } from "../shell/plugged-in.ts";
import { navigate, type SearchChoice } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import { Lane } from "./lane.tsx";
import { hasConventions, SearchPicker } from "./search-picker.tsx";
import { usePlayback } from "./use-playback.ts";

const MOST_LANES = 2;
/** Steps a second. */
const SPEEDS = [1, 2, 5, 15, 60, 1000, 20_000, Infinity];

export function WatchView({ source, info, route, params }: ViewProps): VNode {
  const [speedIndex, setSpeedIndex] = useState(1);
  const searches = route.searches.length > 0 ? route.searches.slice(0, MOST_LANES) : [{ algorithm: info.algorithm }];
  const choose = (chosen: SearchChoice[]): void => navigate({ ...route, searches: chosen });
  const known = usePluggedIn().algorithms;
  const algorithms = searches.map(({ algorithm }) => known.get(algorithm) as ListedAlgorithm);
  const [wantsConventions, setWantsConventions] = useState(false);
  const showsConventions = wantsConventions || searches.some(hasConventions);
  const rival = searches[0].algorithm === "bfs" ? "astar" : "bfs";
  return (
    <div class="watch">
      <div class="row pickers">
        {searches.map((search, lane) => (
          <SearchPicker
            key={lane}
            prefix={lane === 0 ? "" : "Second "}
            search={search}
            heuristics={info.heuristics}
            showsConventions={showsConventions}
            onChange={(changed) => choose(searches.with(lane, changed))}
          />
        ))}
        <Button
          icon={searches.length < MOST_LANES ? "plus" : "close"}
          onClick={() => choose(searches.length < MOST_LANES ? [...searches, { algorithm: rival }] : [searches[0]])}
        >
          {searches.length < MOST_LANES ? "Side by side" : "Just one"}
        </Button>
        {!showsConventions && (
          <Button icon="settings" onClick={() => setWantsConventions(true)}>
            Conventions
          </Button>
        )}
      </div>
      <Player
        key={JSON.stringify([searches, algorithms.map((each) => each.source?.edition)])}
        {...{ source, params, searches, algorithms, speedIndex, setSpeedIndex }}
      />
    </div>
  );
}

interface PlayerProps extends Pick<ViewProps, "source" | "params"> {
  searches: SearchChoice[];
  algorithms: ListedAlgorithm[];
  speedIndex: number;
  setSpeedIndex(index: number): void;
}

function Player({ source, params, searches, algorithms, speedIndex, setSpeedIndex }: PlayerProps): VNode {
  const [isFinishing, setFinishing] = useState(false);
  const speed = SPEEDS[speedIndex];
  const playback = usePlayback(source, params, searches, algorithms, isFinishing ? Infinity : speed);
  const { lanes, step, hasEnded, isPlaying, isWaiting } = playback;
  const { impossible, warning, note } = lanes.find(({ frame }) => frame)?.frame ?? {};
  const speedText = speed === Infinity ? "flat out" : `${numberText(speed)}/s`;
  const play = (toTheEnd: boolean): void => {
    setFinishing(toTheEnd);
    playback.setPlaying(true);
  };
  return (
    <>
      <div class="row transport">
        <Button icon="back" disabled={step === 0} onClick={() => playback.seek(step - 1)}>
          Back
        </Button>
        <Button
          icon={isPlaying ? "pause" : "play"}
          primary
          disabled={hasEnded}
          onClick={() => (isPlaying ? playback.setPlaying(false) : play(false))}
        >
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button icon="step" disabled={hasEnded} onClick={() => playback.seek(step + 1)}>
          Step
        </Button>
        <Button icon="finish" disabled={hasEnded} onClick={() => play(true)}>
          Finish
        </Button>
        <Button icon="stop" disabled={step === 0 && !isWaiting} onClick={playback.stop}>
          Reset
        </Button>
        <label class="row speed">
          Speed
          <input
            type="range"
            aria-label="Speed"
            aria-valuetext={speedText}
            max={SPEEDS.length - 1}
            value={speedIndex}
            onInput={(event) => {
              setFinishing(false);
              setSpeedIndex(event.currentTarget.valueAsNumber);
            }}
          />
          <span>{speedText}</span>
        </label>
        {isWaiting && <Working>Working…</Working>}
      </div>
      {impossible && <Notice tone="info">{impossible}</Notice>}
      <Warnings texts={[warning]} />
      <div class={searches.length > 1 ? "lanes paired" : "lanes"}>
        {lanes.map(({ frame, error }, lane) => (
          <Lane
            key={lane}
            algorithm={algorithms[lane]}
            frame={frame}
            error={error}
            rival={lanes[1 - lane]?.frame?.ending}
            onSelect={(id) => playback.select(lane, id)}
          />
        ))}
      </div>
      {note && <p class="muted">{note}</p>}
    </>
  );
}
