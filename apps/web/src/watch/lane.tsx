import { countOf } from "@statespace/puzzle-kit/words";
import type { Pass } from "@statespace/puzzle-runner/trace";
import type { VNode } from "preact";
import { SceneView } from "../scenes/scene-view.tsx";
import type { ListedAlgorithm } from "../shell/plugged-in.ts";
import { Counters } from "../ui/counters.tsx";
import { Boundary, Failure } from "../ui/failure.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import type { Ending, Frame } from "../worker/playback.ts";
import { Outcome } from "./outcome.tsx";
import { Legend, StateGraph } from "./state-graph.tsx";

const PASSES_LISTED = 12;

interface Props {
  algorithm: ListedAlgorithm;
  /** After an error, the last that there was, if any. */
  frame?: Frame;
  error?: unknown;
  /** How the search beside it ended. */
  rival?: Ending;
  onSelect(id: number): void;
}

/** One search: its graph, with the frontier, a state's picture and the counters beside it. */
export function Lane({ algorithm, frame, error, rival, onSelect }: Props): VNode | null {
  const { name, summary, usesHeuristic } = algorithm;
  const failure = error !== undefined && <Failure error={error} />;
  if (!frame)
    return failure ? (
      <div class="lane">
        <div class="panel stack drawing">
          <h2>{name}</h2>
          {failure}
        </div>
      </div>
    ) : null;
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
        {failure}
        <StateGraph frame={frame} onSelect={onSelect} />
        {passes.length > 0 && <Passes passes={passes} expanded={stats.expanded} />}
        <div role="status" class="stack">
          {ending && <Outcome ending={ending} rival={rival} isExplained={frame.impossible !== undefined} />}
          {ending && <Warnings texts={ending.warnings.filter((text) => text !== frame.warning)} />}
          {ending?.tables && (
            <p class="muted">
              Its heuristic was derived from the rules: {countOf(ending.tables.count, "table")}, with{" "}
              {countOf(ending.tables.entries, "entry", "entries")}.
            </p>
          )}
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
          <Boundary>
            <SceneView scene={frame.shown.scene} route={frame.route} />
          </Boundary>
        </div>
        <Frontier name={name} frame={frame} onSelect={onSelect} />
      </div>
    </div>
  );
}

/** Each restart, with its bound and the work that it took. */
function Passes({ passes, expanded }: { passes: Pass[]; expanded: number }): VNode {
  const first = Math.max(0, passes.length - PASSES_LISTED);
  return (
    <ol class="row passes" aria-label="Passes">
      {first > 0 && <li>{numberText(first)} earlier</li>}
      {passes.slice(first).map(({ bound, expandedBefore }, index, listed) => (
        <li key={first + index}>
          <strong>Bound {numberText(bound)}</strong>
          {numberText((listed[index + 1]?.expandedBefore ?? expanded) - expandedBefore)} expanded
        </li>
      ))}
    </ol>
  );
}

function Frontier({ name, frame, onSelect }: Pick<Props, "onSelect"> & { name: string; frame: Frame }): VNode {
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
