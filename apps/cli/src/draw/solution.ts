// A solution move by move: a line for each move where a state fits on one, and otherwise pictures side by side.
import type { Scene, TextScene } from "@statespace/puzzle-kit";
import { countOf, grouped } from "@statespace/puzzle-kit/words";
import { type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import type { Solution } from "@statespace/search";
import { type Block, oneLine, pad, shelves, table } from "../terminal/layout.ts";
import { colors, outputWidth } from "../terminal/output.ts";
import { drawChanges, drawFacts } from "./facts.ts";
import { drawRoute } from "./graph.ts";
import { drawRivers, riverKey } from "./river.ts";
import { drawScene } from "./scene.ts";

const MOST_MOVES = 60;
const MOST_LINES = 150;
/** How many states to keep from each end of a long solution. The first choice that is short enough is taken. */
const ENDS = [
  { head: 9, tail: 4 },
  { head: 1, tail: 1 },
];

interface Frame<Picture extends Scene = Scene> {
  step: number;
  move: string;
  scene: Picture;
  before?: Picture;
}

export function drawSolution(instance: Instance, solution: Solution<unknown, unknown>, inFull: boolean): Block {
  const { actions, states } = solution;
  if (isFilledIn(instance, solution.cost) && !inFull) return drawScene(instance.scene(states.at(-1)));
  const framesOf = (first: number, end: number): Frame[] =>
    states.slice(first, end).map((state, offset) => {
      const step = first + offset;
      if (step === 0) return { step, move: "", scene: instance.scene(state) };
      const move = oneLine(instance.moveText(actions[step - 1], state));
      return { step, move, scene: instance.scene(state), before: instance.scene(states[step - 1]) };
    });
  let lines = inFull || actions.length <= MOST_MOVES ? drawFrames(framesOf(0, states.length)) : undefined;
  for (const { head, tail } of ENDS) {
    const hidden = states.length - head - tail;
    if (lines && (inFull || lines.length <= MOST_LINES)) break;
    if (hidden <= 0) continue;
    const note = `… ${countOf(hidden, "move")} not drawn. --full draws them all, and --format plain lists them.`;
    lines = drawFrames([...framesOf(0, head), ...framesOf(head + hidden, states.length)], { at: head, note });
  }
  return lines ?? [];
}

/** Where frames were left out. */
interface Gap {
  at: number;
  note: string;
}

function areAll<Kind extends Scene["kind"]>(
  frames: Frame[],
  kind: Kind,
): frames is Frame<Extract<Scene, { kind: Kind }>>[] {
  return frames.every(({ scene, before = scene }) => scene.kind === kind && before.kind === kind);
}

function drawFrames(frames: Frame[], gap?: Gap): Block {
  if (areAll(frames, "river")) {
    // The picture shows who crossed, so a move that is no more than their letters is not repeated.
    const letters = frames[0].scene.groups.map(({ letter }) => letter).join("");
    const isTold = frames.every(({ move }) => [...move].every((letter) => letters.includes(letter)));
    const rows = drawRivers(frames).map((line, index) => (isTold ? [line] : [line, frames[index].move]));
    return [riverKey(frames[0].scene), "", ...inRows(frames, rows, gap)];
  }
  if (areAll(frames, "graph"))
    return inRows(
      frames,
      drawRoute(frames).map((line) => [line]),
      gap,
    );
  if (areAll(frames, "text") && frames.every(({ scene }) => scene.facts)) return asChanges(frames, gap);
  const pictures = frames.map(({ scene, before }) => drawScene(scene, { before }));
  if (pictures.some((picture) => picture.length > 1)) return sideBySide(frames, pictures, gap);
  return inRows(
    frames,
    pictures.map(([line], index) => [colors.cyan(frames[index].move), line]),
    gap,
  );
}

function inRows(frames: Frame[], rows: string[][], gap: Gap | undefined): Block {
  const numbered = frames.map(({ step }, index) => [colors.dim(step === 0 ? "start" : grouped(step)), ...rows[index]]);
  const lines = table(numbered, ["right"]);
  return gap ? lines.toSpliced(gap.at, 0, colors.dim(gap.note)) : lines;
}

function asChanges(frames: Frame<TextScene>[], gap: Gap | undefined): Block {
  const margin = Math.max("start".length, grouped(frames.at(-1)?.step ?? 0).length);
  const width = outputWidth() - margin - 4;
  const blocks = frames.map(({ step, move, scene, before }) => {
    const [first = "", ...rest] = before
      ? [colors.cyan(move), ...drawChanges(before, scene, width)]
      : drawFacts(scene, width);
    const label = pad(step === 0 ? "start" : grouped(step), margin, "right");
    return [`${colors.dim(label)}  ${first}`.trimEnd(), ...rest.map((line) => `${pad("", margin)}  ${line}`)];
  });
  return (gap ? blocks.toSpliced(gap.at, 0, [colors.dim(gap.note)]) : blocks).flat();
}

function sideBySide(frames: Frame[], pictures: Block[], gap: Gap | undefined): Block {
  const captioned = frames.map(({ step, move }, index) => [
    step === 0 ? colors.dim("start") : `${colors.dim(`${step}.`)} ${colors.cyan(move)}`,
    ...pictures[index],
  ]);
  const arrange = (blocks: Block[]): Block => shelves(blocks, outputWidth() - 2);
  if (!gap) return arrange(captioned);
  return [...arrange(captioned.slice(0, gap.at)), "", colors.dim(gap.note), "", ...arrange(captioned.slice(gap.at))];
}
