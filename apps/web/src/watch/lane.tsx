import { countOf } from "@statespace/puzzle-kit/words";
import { caveat, proviso } from "@statespace/puzzle-runner/claims";
import type { Pass } from "@statespace/puzzle-runner/trace";
import { type AlgorithmId, algorithms, type Guarantee, type StopReason } from "@statespace/search";
import type { VNode } from "preact";
import { SceneView } from "../scenes/scene-view.tsx";
import { Counters } from "../ui/counters.tsx";
import { Notice } from "../ui/notice.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import type { Ending, Frame } from "../worker/playback.ts";
import { Legend, StateGraph } from "./state-graph.tsx";

const PASSES_LISTED = 12;

const promises: Record<Guarantee, string> = {
  cheapest: "No solution is cheaper",
  "fewest-moves": "No solution has fewer moves",
  "within-weight": "A cheaper one may exist",
  none: "A cheaper one may exist",
};

const limits: Partial<Record<StopReason, string>> = {
  memory: "It ran out of memory",
  pruned: "It ran out of states, having dropped some",
};

interface Props {
  algorithm: AlgorithmId;
  frame: Frame;
  onSelect(id: number): void;
}

/** One search: its graph, with the frontier, a state's picture and the counters beside it. */
export function Lane({ algorithm, frame, onSelect }: Props): VNode {
  const { name, summary, usesHeuristic } = algorithms[algorithm];
  const { stats, passes, ending, cappedAt } = frame;
  return (
    <div class="lane">
      <div class="panel stack drawing">
        <div class="row spread">
          <h2>
            {name}{" "}
            <small>
              {summary}
              {usesHeuristic && frame.heuristic && ` (${frame.heuristic})`}
            </small>
          </h2>
          <strong class="tally">{numberText(stats.expanded)} expanded</strong>
          <Legend />
        </div>
        <StateGraph frame={frame} onSelect={onSelect} />
        {passes.length > 0 && <Passes passes={passes} expanded={stats.expanded} />}
        <div role="status" class="stack">
          {ending && <Outcome ending={ending} isExplained={frame.impossible !== undefined} />}
          {ending && <Warnings texts={ending.warnings.filter((text) => text !== frame.warning)} />}
          {cappedAt !== undefined && (
            <p class="muted">
              The drawing is capped at the first {countOf(cappedAt, "expansion")}.{!ending && " The search goes on."}
            </p>
          )}
        </div>
      </div>
      <div class="panel stack beside">
        <Counters
          values={{
            expanded: stats.expanded,
            generated: stats.generated,
            duplicates: stats.duplicates,
            stored: stats.stored,
            reopened: stats.reopened || undefined,
            bound: passes.at(-1)?.bound,
            restarts: passes.length > 0 ? passes.length - 1 : undefined,
          }}
        />
        <div class="shown">
          <SceneView scene={frame.shown.scene} />
        </div>
        <Frontier name={name} frame={frame} onSelect={onSelect} />
      </div>
    </div>
  );
}

/** `isExplained` says that the page already gives the reason why there is no solution. */
function Outcome({ ending, isExplained }: { ending: Ending; isExplained: boolean }): VNode {
  const { solution, reason, guarantee = "none" } = ending;
  if (ending.status === "unsolvable")
    return (
      <Notice tone="info">
        There is no solution: every way has been ruled out.{!isExplained && ` ${reason}`}
        {caveat(ending)}
      </Notice>
    );
  if (!solution) {
    const cause = ending.wasMisled ? "The heuristic ruled out every way to a goal" : limits[reason as StopReason];
    return <Notice tone="info">{cause ?? "It gave up"}. A solution may still exist.</Notice>;
  }
  const cost = solution.cost === solution.moves ? "" : `, at a cost of ${numberText(solution.cost)}`;
  const promise = ending.isBest ? promises.cheapest + proviso(ending) : promises[guarantee];
  return (
    <Notice tone="good">
      <strong>
        Solved in {countOf(solution.moves, "move")}
        {cost}.
      </strong>{" "}
      {promise}.
    </Notice>
  );
}

/** Each restart, with its bound and the work that it took. */
function Passes({ passes, expanded }: { passes: Pass[]; expanded: number }): VNode {
  const first = Math.max(0, passes.length - PASSES_LISTED);
  return (
    <ol class="row passes" aria-label="Passes">
      {first > 0 && <li>{numberText(first)} earlier</li>}
      {passes.slice(first).map(({ bound, expandedBefore }, index, listed) => (
        <li key={bound}>
          <strong>Bound {numberText(bound)}</strong>
          {numberText((listed[index + 1]?.expandedBefore ?? expanded) - expandedBefore)} expanded
        </li>
      ))}
    </ol>
  );
}

function Frontier({ name, frame, onSelect }: Omit<Props, "algorithm"> & { name: string }): VNode {
  const { frontier, shown, hasLongerFrontier } = frame;
  return (
    <Scroller label={`Frontier of ${name}`}>
      <table class="waiting">
        <thead>
          <tr>
            <th scope="col">Frontier, next first</th>
            {Object.entries({ g: "cost so far", h: "estimate of the rest", f: "what it is ordered or bounded by" }).map(
              ([letter, meaning]) => (
                <th key={letter} scope="col" class="number">
                  <abbr title={meaning}>{letter}</abbr>
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {frontier.map(({ id, label, backward, g, h, f }, place) => (
            <tr key={place}>
              <td>
                <button type="button" title={label} aria-pressed={id === shown.id} onClick={() => onSelect(id)}>
                  {backward && "← "}
                  {label || "(no text)"}
                </button>
              </td>
              {[g, h, f].map((value, at) => (
                <td key={at} class="number">
                  {numberText(value)}
                </td>
              ))}
            </tr>
          ))}
          {(hasLongerFrontier || frontier.length === 0) && (
            <tr>
              <td colSpan={4} class="muted">
                {hasLongerFrontier ? "and more" : "empty"}
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </Scroller>
  );
}
