import "./compare.css";
import { catalog } from "@statespace/catalog";
import { contenders, defaultAlgorithms } from "@statespace/compare/browser";
import { algorithmIds } from "@statespace/puzzle-runner/instance";
import { type AlgorithmId, algorithms } from "@statespace/search";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../puzzle/view-props.ts";
import { type CompareRoute, navigate } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Failure } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { csvOf, Report } from "./report.tsx";
import { useRuns, type Work } from "./use-runs.ts";

const TIME_LIMITS_S = [0.5, 2, 10, 60];

const algorithmName = (id: AlgorithmId): string => algorithms[id].name;

export function CompareEverything({ route }: { route: CompareRoute }): VNode {
  useTitle("Compare");
  const puzzles = route.puzzles ?? Object.keys(catalog);
  const chosen = route.algorithms ?? defaultAlgorithms;
  return (
    <div class="stack">
      <div class="heading">
        <h1>Compare algorithms</h1>
        <p>
          Each algorithm runs on the ready-made instances of each puzzle. See where each one wins, and what it pays.
        </p>
      </div>
      <Comparison work={{ subjects: puzzles.map((id) => ({ source: { id } })), contenders: contenders(chosen) }}>
        <Checkboxes
          legend="Puzzles"
          all={Object.keys(catalog)}
          chosen={puzzles}
          labelOf={String}
          onChange={(ids) => navigate({ ...route, puzzles: ids })}
        />
        <Checkboxes
          legend="Algorithms"
          all={algorithmIds}
          chosen={chosen}
          labelOf={algorithmName}
          onChange={(ids) => navigate({ ...route, algorithms: ids })}
        />
      </Comparison>
    </div>
  );
}

export function ComparePuzzle({ source, info, route, params }: ViewProps): VNode {
  const searches = route.searches.length > 0 ? route.searches : contenders(defaultAlgorithms);
  const chosen = searches.map((search) => search.algorithm);
  const heuristics = searches.flatMap((search) => search.heuristic ?? []);
  const choose = (ids: AlgorithmId[], names: string[]): void =>
    navigate({ ...route, searches: contenders(ids, names) });
  return (
    <Comparison work={{ subjects: [{ source, params }], contenders: searches }}>
      <Checkboxes
        legend="Algorithms"
        all={algorithmIds}
        chosen={chosen}
        labelOf={algorithmName}
        onChange={(ids) => choose(ids, heuristics)}
      />
      {info.heuristics.length > 1 && chosen.some((id) => algorithms[id].usesHeuristic) && (
        <Checkboxes
          legend="Heuristics, in place of the usual one"
          all={info.heuristics}
          chosen={heuristics}
          labelOf={String}
          onChange={(names) => choose(chosen, names)}
        />
      )}
    </Comparison>
  );
}

function Comparison({ work, children }: { work: Work; children: ComponentChildren }): VNode {
  const [seconds, setSeconds] = useState(TIME_LIMITS_S[1]);
  const { rows, total, isRunning, error, start, stop } = useRuns();
  const isEmpty = work.subjects.length === 0 || work.contenders.length === 0;
  return (
    <div class="stack">
      <div class="panel stack">
        {children}
        <div class="row">
          <Button
            icon={isRunning ? "stop" : "play"}
            primary
            disabled={isEmpty && !isRunning}
            onClick={isRunning ? stop : () => start(work, seconds * 1000)}
          >
            {isRunning ? "Stop comparing" : "Run the comparison"}
          </Button>
          <label class="row">
            Limit for each run
            <select value={seconds} onChange={(event) => setSeconds(Number(event.currentTarget.value))}>
              {TIME_LIMITS_S.map((limit) => (
                <option key={limit} value={limit}>
                  {limit} s
                </option>
              ))}
            </select>
          </label>
          <Button
            icon="download"
            disabled={rows.length === 0}
            onClick={() => download("comparison.csv", "text/csv", csvOf(rows))}
          >
            Download CSV
          </Button>
          {total > 0 && (
            <label class="row progress">
              <progress max={total} value={rows.length} />
              {rows.length} of {total} runs{!isRunning && rows.length < total && ", stopped"}
            </label>
          )}
        </div>
      </div>
      {error !== undefined && <Failure error={error} />}
      {rows.length > 0 && <Report rows={rows} />}
    </div>
  );
}

interface CheckboxesProps<Id> {
  legend: string;
  all: readonly Id[];
  chosen: readonly Id[];
  labelOf(id: Id): string;
  onChange(chosen: Id[]): void;
}

function Checkboxes<Id extends string>({ legend, all, chosen, labelOf, onChange }: CheckboxesProps<Id>): VNode {
  const toggle = (id: Id): void => onChange(all.filter((other) => chosen.includes(other) !== (other === id)));
  return (
    <fieldset class="row chips">
      <legend>{legend}</legend>
      {all.map((id) => (
        <label key={id}>
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
          {labelOf(id)}
        </label>
      ))}
    </fieldset>
  );
}
