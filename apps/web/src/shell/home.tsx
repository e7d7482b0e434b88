import { catalog } from "@statespace/catalog";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useOnce } from "../connection/hooks.ts";
import { SceneView } from "../scenes/scene-view.tsx";
import { Failure } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { linkTo, OWN, puzzleRoute } from "./route.ts";

const SKETCH = `export default definePuzzle({
  id: "mine",
  problem: () => ({
    initial,
    isGoal,
    successors,
  }),
});`;

export function Home(): VNode {
  useTitle();
  return (
    <>
      <div class="hero">
        <h1>Every puzzle is a maze of states.</h1>
        <p>
          Find the way through yourself, or watch a search find it, one step at a time. Then{" "}
          <a href={linkTo({ page: "compare" })}>race the algorithms</a> against each other.
        </p>
      </div>
      <ul class="gallery">
        {Object.keys(catalog).map((id) => (
          <PuzzleCard key={id} id={id} />
        ))}
        <li class="card">
          <div class="cover">
            <pre aria-hidden="true">{SKETCH}</pre>
          </div>
          <h2>Write your own</h2>
          <p>
            Describe a puzzle in a few lines of TypeScript. Then play it, watch it being solved and have it checked.
          </p>
          <div class="row">
            <a class="button primary" href={linkTo(puzzleRoute(OWN))}>
              <Icon name="pencil" /> Open the editor
            </a>
          </div>
        </li>
      </ul>
    </>
  );
}

function PuzzleCard({ id }: { id: string }): VNode {
  const source = useMemo(() => ({ id }), [id]);
  const { value, error } = useOnce(source, async (puzzle) => {
    const info = await puzzle.info();
    return { ...info, cover: await puzzle.cover(info.opening) };
  });
  const title = value?.title ?? id;
  return (
    <li class="card">
      <a class="cover" href={linkTo(puzzleRoute(id))} tabIndex={-1}>
        <span class="unseen">{title}</span>
        {value && <SceneView scene={value.cover} isThumbnail />}
      </a>
      <h2>{title}</h2>
      {error ? <Failure error={error} /> : <p>{value?.rules}</p>}
      <div class="row">
        <a class="button primary" href={linkTo(puzzleRoute(id))} aria-label={`Play ${title}`}>
          <Icon name="play" /> Play
        </a>
        <a class="button" href={linkTo(puzzleRoute(id, "watch"))} aria-label={`Watch the search: ${title}`}>
          <Icon name="eye" /> Watch the search
        </a>
      </div>
    </li>
  );
}
