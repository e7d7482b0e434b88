import "./compare.css";
import { type Contender, contenders, defaultAlgorithms } from "@statespace/compare/browser";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../puzzle/view-props.ts";
import { type PluggedIn, usePluggedIn } from "../shell/plugged-in.ts";
import { type CompareRoute, navigate } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Failure } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Notice } from "../ui/notice.tsx";
import type { Source } from "../worker/source.ts";
import { csvOf, Report } from "./report.tsx";
import { useRuns, type Work } from "./use-runs.ts";

const TIME_LIMITS_S = [0.5, 2, 10, 60];

type Algorithms = PluggedIn["algorithms"];

/** The usual built-in ones, and all of the user's own. */
function usualChoice(algorithms: Algorithms): string[] {
  return [...defaultAlgorithms, ...[...algorithms].flatMap(([id, { source }]) => (source ? [id] : []))];
}

function contendersOf(algorithms: Algorithms, ids: readonly string[], heuristics?: string[]): Contender[] {
  const entrants = [...algorithms]
    .filter(([id]) => ids.includes(id))
    .map(([algorithm, { usesHeuristic, options }]) => ({ algorithm, usesHeuristic, tunings: options }));
  return contenders(entrants, heuristics);
}

export function CompareEverything({ route }: { route: CompareRoute }): VNode {
  useTitle("Compare");
  const { puzzles: sources, algorithms } = usePluggedIn();
  const puzzles = route.puzzles ?? [...sources.keys()];
  const chosen = route.algorithms ?? usualChoice(algorithms);
  const subjects = puzzles.map((id) => ({ source: sources.get(id) as Source }));
  return (
    <div class="stack">
      <div class="heading">
        <h1>Compare algorithms</h1>
        <p>
          Each algorithm runs on the ready-made instances of each puzzle. See where each one wins, and what it pays.
        </p>
      </div>
      <Comparison name="" work={{ subjects, contenders: contendersOf(algorithms, chosen) }}>
        <Checkboxes
          legend="Puzzles"
          all={[...sources.keys()]}
          chosen={puzzles}
          labelOf={String}
          onChange={(ids) => navigate({ ...route, puzzles: ids })}
        />
        <Checkboxes
          legend="Algorithms"
          all={[...algorithms.keys()]}
          chosen={chosen}
          labelOf={(id) => algorithms.get(id)?.name ?? id}
          onChange={(ids) => navigate({ ...route, algorithms: ids })}
        />
      </Comparison>
    </div>
  );
}

export function ComparePuzzle({ source, info, route, params }: ViewProps): VNode {
  const { algorithms } = usePluggedIn();
  // In a link, no algorithms stands for the usual ones, so the page itself must know that all were unticked.
  const [wasEmptied, setEmptied] = useState(false);
  const usual = wasEmptied ? [] : contendersOf(algorithms, usualChoice(algorithms));
  const searches = route.searches.length > 0 ? route.searches : usual;
  const chosen = searches.map((search) => search.algorithm);
  const heuristics = searches.flatMap((search) => search.heuristic ?? []);
  const choose = (ids: string[], names: string[]): void => {
    setEmptied(ids.length === 0);
    navigate({ ...route, searches: contendersOf(algorithms, ids, names) });
  };
  const name = JSON.stringify([route.puzzle, source.id, params]);
  return (
    <Comparison name={name} work={{ subjects: [{ source, params }], contenders: searches }}>
      <Checkboxes
        legend="Algorithms"
        all={[...algorithms.keys()]}
        chosen={chosen}
        labelOf={(id) => algorithms.get(id)?.name ?? id}
        onChange={(ids) => choose(ids, heuristics)}
      />
      {info.heuristics.length > 1 && chosen.some((id) => algorithms.get(id)?.usesHeuristic) && (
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

/** Its results are kept under its `name`. */
function Comparison({ name, work, children }: { name: string; work: Work; children: ComponentChildren }): VNode {
  const [seconds, setSeconds] = useState(TIME_LIMITS_S[1]);
  const { rows, total, isRunning, error, isOutdated, isKept, start, stop } = useRuns(name, work);
  const isEmpty = work.subjects.length === 0 || work.contenders.length === 0;
  return (
    <div class="stack">
      <div class="panel stack">
        {children}
        <div class="row">
          <Button
            icon={isRunning ? "stop" : "play"}
            primary
            once
            disabled={isEmpty && !isRunning}
            onClick={isRunning ? stop : () => start(seconds * 1000)}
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
      {isOutdated && <Notice tone="info">The code has changed since these runs. Run the comparison again.</Notice>}
      {!isKept && <Notice tone="info">These results are too large to keep. Download them before you leave.</Notice>}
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
