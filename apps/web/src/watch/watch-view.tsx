import "./watch.css";
import { type AlgorithmId, algorithms } from "@statespace/search";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../puzzle/view-props.ts";
import { navigate, type SearchChoice } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import { Lane } from "./lane.tsx";
import { usePlayback } from "./use-playback.ts";

const MOST_LANES = 2;
/** Steps a second. */
const SPEEDS = [1, 2, 5, 15, 60, 1000, 20_000, Infinity];

export function WatchView({ source, info, route, params }: ViewProps): VNode {
  const [speedIndex, setSpeedIndex] = useState(1);
  const searches = route.searches.length > 0 ? route.searches.slice(0, MOST_LANES) : [{ algorithm: info.algorithm }];
  const choose = (chosen: SearchChoice[]): void => navigate({ ...route, searches: chosen });
  const rival: AlgorithmId = searches[0].algorithm === "bfs" ? "astar" : "bfs";
  return (
    <div class="watch">
      <div class="row pickers">
        {searches.map((search, lane) => (
          <SearchPicker
            key={lane}
            prefix={lane === 0 ? "" : "Second "}
            search={search}
            heuristics={info.heuristics}
            onChange={(changed) => choose(searches.with(lane, changed))}
          />
        ))}
        <Button
          icon={searches.length < MOST_LANES ? "plus" : "close"}
          onClick={() => choose(searches.length < MOST_LANES ? [...searches, { algorithm: rival }] : [searches[0]])}
        >
          {searches.length < MOST_LANES ? "Side by side" : "Just one"}
        </Button>
      </div>
      <Player key={JSON.stringify(searches)} {...{ source, params, searches, speedIndex, setSpeedIndex }} />
    </div>
  );
}

interface PickerProps {
  prefix: string;
  search: SearchChoice;
  heuristics: string[];
  onChange(search: SearchChoice): void;
}

function SearchPicker({ prefix, search, heuristics, onChange }: PickerProps): VNode {
  const pickAlgorithm = (algorithm: AlgorithmId): void =>
    onChange({ algorithm, heuristic: algorithms[algorithm].usesHeuristic ? search.heuristic : undefined });
  return (
    <div class="row picker">
      {prefix && <span class="muted">against</span>}
      <select
        aria-label={`${prefix}Algorithm`}
        value={search.algorithm}
        onChange={(event) => pickAlgorithm(event.currentTarget.value as AlgorithmId)}
      >
        {Object.entries(algorithms).map(([id, { name }]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {algorithms[search.algorithm].usesHeuristic && (
        <select
          aria-label={`${prefix}Heuristic`}
          value={search.heuristic ?? ""}
          onChange={(event) => onChange({ ...search, heuristic: event.currentTarget.value || undefined })}
        >
          <option value="">Usual heuristic</option>
          {heuristics.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
    </div>
  );
}

interface PlayerProps extends Pick<ViewProps, "source" | "params"> {
  searches: SearchChoice[];
  speedIndex: number;
  setSpeedIndex(index: number): void;
}

function Player({ source, params, searches, speedIndex, setSpeedIndex }: PlayerProps): VNode {
  const [isFinishing, setFinishing] = useState(false);
  const speed = SPEEDS[speedIndex];
  const playback = usePlayback(source, params, searches, isFinishing ? Infinity : speed);
  const { frames, step, hasEnded, isPlaying, isWaiting, error } = playback;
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
      {error !== undefined && <Failure error={error} />}
      {frames?.[0].impossible && <Notice tone="info">{frames[0].impossible}</Notice>}
      <Warnings texts={[frames?.[0].warning]} />
      <div class={searches.length > 1 ? "lanes paired" : "lanes"}>
        {frames?.map((frame, lane) => (
          <Lane
            key={lane}
            algorithm={searches[lane].algorithm}
            frame={frame}
            onSelect={(id) => playback.select(lane, id)}
          />
        ))}
      </div>
      {frames?.[0].note && <p class="muted">{frames[0].note}</p>}
    </>
  );
}
