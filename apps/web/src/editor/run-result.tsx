import type { AlgorithmTraits } from "@statespace/catalog/site-files";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useOnce } from "../connection/hooks.ts";
import { Workbench } from "../puzzle/workbench.tsx";
import { addFromEditor, usePluggedIn } from "../shell/plugged-in.ts";
import { linkTo, navigate, OWN, type PuzzleRoute, puzzleRoute } from "../shell/route.ts";
import { Failure } from "../ui/failure.tsx";
import { Working } from "../ui/notice.tsx";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";

interface Props {
  source: Source;
  route: PuzzleRoute;
  /** The puzzle that an algorithm is tried on. It outlasts a run. */
  trial: { puzzle: string; choose(id: string): void };
}

/** The views of the code that was run, which may be a puzzle or an algorithm. */
export function RunResult({ source, route, trial }: Props): VNode {
  const { value, error, isPending } = useOnce(source, (loaded) => loaded.algorithm());
  if (error) return <Failure error={error} />;
  if (isPending) return <Working>Running…</Working>;
  if (value) return <AlgorithmTrial source={source} route={route} trial={trial} algorithm={value} />;
  return <Workbench source={source} route={route} Heading={Heading} />;
}

function Heading({ info }: { info: PuzzleInfo }): VNode {
  return (
    <div class="heading">
      <h2>{info.title}</h2>
      {info.rules && <p>{info.rules}</p>}
    </div>
  );
}

const NoHeading = (): null => null;

function AlgorithmTrial({
  source,
  route,
  trial,
  algorithm,
}: Props & { algorithm: AlgorithmTraits & { id: string } }): VNode | null {
  const { id, ...traits } = algorithm;
  useLayoutEffect(() => {
    // The address may still name the algorithm of an earlier run.
    if (route.searches.every((search) => search.algorithm !== id)) location.replace(linkTo({ ...route, searches: [] }));
    addFromEditor(id, source, traits);
  }, []);
  const { puzzles, algorithms } = usePluggedIn();
  const puzzle = puzzles.get(trial.puzzle) ?? [...puzzles.values()][0];
  const shown = useMemo((): PuzzleRoute => {
    if (route.view === "compare") return route;
    const searches = route.searches.filter((search) => algorithms.has(search.algorithm));
    return { ...route, view: "watch", searches: searches.length > 0 ? searches : [{ algorithm: id }] };
  }, [route, algorithms]);
  if (algorithms.get(id)?.source !== source) return null;
  const tryOn = (other: string): void => {
    trial.choose(other);
    navigate(puzzleRoute(OWN, shown.view));
  };
  return (
    <>
      <div class="heading">
        <h2>{id}</h2>
        <p>Until this page is reloaded, it is in Watch and Compare for every puzzle, yours too.</p>
      </div>
      <label class="row">
        Try it on
        <select value={puzzle.id} onChange={(event) => tryOn(event.currentTarget.value)}>
          {Array.from(puzzles.keys(), (name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <Workbench
        key={`${puzzle.id} ${puzzle.edition}`}
        source={puzzle}
        route={shown}
        Heading={NoHeading}
        tabs={["watch", "compare"]}
      />
    </>
  );
}
