import type { RiverScene } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { standings } from "../scenes/river-layout.ts";
import {
  ambush,
  arrange,
  board,
  crossed,
  follow,
  land,
  loadedFor,
  type Places,
  sameBanks,
  withLoad,
} from "../scenes/river-places.ts";
import { bankNames, RiverView } from "../scenes/river-view.tsx";
import { Button } from "../ui/button.tsx";
import type { Position } from "../worker/position.ts";
import { Stage } from "./stage.tsx";
import type { Game } from "./use-game.ts";
import { useInTurn } from "./use-queue.ts";

/** A little longer than the boat takes in river.css. */
const CROSSING_MS = 850;

export function RiverBoard({ game, position }: { game: Game; position: Position }): VNode {
  const scene = position.scene as RiverScene;
  const [seated, setPlaces] = useState(() => arrange(scene));
  const places = follow(seated, scene);
  useLayoutEffect(() => setPlaces((before) => follow(before, scene)), [scene]);

  // Once the boat has landed, everyone gets out at the end, and "show me" seats the next load.
  const shownNext = game.help === "show" && game.advice ? position.moves[game.advice.move].scene : undefined;
  useEffect(() => {
    if (!position.isGoal && shownNext?.kind !== "river") return;
    const reseat = (now: Places): Places =>
      shownNext ? (loadedFor(now, shownNext as RiverScene) ?? now) : withLoad(now, []);
    const timer = setTimeout(() => setPlaces(reseat), CROSSING_MS);
    return () => clearTimeout(timer);
  }, [position.isGoal, shownNext]);

  const isOver = position.isGoal || game.loss !== undefined;
  const pick = useInTurn(game.queue, (key: string) => {
    const standing = standings(places).find((other) => other.key === key);
    if (isOver || !standing) return;
    const { figure, bank, seat } = standing;
    const refusal = seat < 0 ? whyNotAboard(places, bank) : undefined;
    game.say(refusal);
    if (!refusal) setPlaces(seat < 0 ? board(places, figure) : land(places, seat));
  });
  const cross = useInTurn(game.queue, () => {
    if (isOver) return;
    const after = crossed(places);
    const move = position.moves.findIndex((next) => next.scene?.kind === "river" && sameBanks(next.scene, after.scene));
    const loss = lossText(after);
    if (move >= 0) game.play(move);
    else if (scene.danger && !places.seats.some(Boolean)) game.say("The boat won't go with nobody in it.");
    else if (loss) game.lose(loss);
    else game.say("The rules don't allow that crossing.");
  });

  const shown = game.loss ? crossed(places) : places;
  return (
    <div class="board">
      <Stage kind="river">
        <RiverView
          places={shown}
          ambushAt={game.loss ? ambush(shown)?.where : undefined}
          onPick={({ key }) => pick(key)}
        />
      </Stage>
      <div class="row centred large">
        <Button icon={shown.scene.boat.bank === 0 ? "right" : "left"} primary once disabled={isOver} onClick={cross}>
          Cross the river
        </Button>
      </div>
    </div>
  );
}

function whyNotAboard({ scene, seats }: Places, bank: number): string | undefined {
  if (bank !== scene.boat.bank) return "The boat is at the other bank.";
  return seats.includes(undefined) ? undefined : "The boat is full.";
}

function lossText(after: Places): string | undefined {
  const { danger, groups } = after.scene;
  const found = ambush(after);
  if (!danger || !found) return undefined;
  const { name, plural } = groups[danger.prey];
  const where = found.where === "boat" ? "in the boat" : `on ${bankNames[found.where]}`;
  return `Oh no! The ${groups[danger.predator].plural} ate ${countOf(found.victims, name, plural)} ${where}. Undo, and try another way.`;
}
