import type { VNode } from "preact";
import { useOnce } from "../connection/hooks.ts";
import { SceneView } from "../scenes/scene-view.tsx";
import { Boundary, Failure } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import type { Source } from "../worker/source.ts";
import { usePluggedIn } from "./plugged-in.ts";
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
  const { puzzles, algorithms } = usePluggedIn();
  const own = [...algorithms].flatMap(([id, { source }]) => (source ? [{ ...source, id }] : []));
  return (
    <>
      <div class="hero">
        <h1>Every puzzle is a maze of states.</h1>
        <p>
          Find the way through yourself, or watch a search find it, one step at a time. Then{" "}
          <a href={linkTo({ page: "compare" })}>race the algorithms</a> against each other.
        </p>
        {own.length > 0 && <p>Watch and Compare also have {own.map(({ id }) => id).join(", ")}.</p>}
      </div>
      {own.map(
        ({ id, fault }) =>
          fault && (
            <Notice key={id} tone="bad">
              {fault}
            </Notice>
          ),
      )}
      <ul class="gallery">
        {Array.from(puzzles.values(), (source) => (
          <PuzzleCard key={`${source.id} ${source.edition}`} source={source} />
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

function PuzzleCard({ source }: { source: Source }): VNode {
  const { id } = source;
  const { value, error } = useOnce(source, async (puzzle) => {
    const info = await puzzle.info();
    // A puzzle with no instance to show yet still has a title.
    return { ...info, cover: await puzzle.cover(info.opening).catch(() => undefined) };
  });
  const title = value?.title ?? id;
  return (
    <li class="card">
      <a class="cover" href={linkTo(puzzleRoute(id))} tabIndex={-1}>
        <span class="unseen">{title}</span>
        <Boundary>{value?.cover && <SceneView scene={value.cover} isThumbnail />}</Boundary>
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
