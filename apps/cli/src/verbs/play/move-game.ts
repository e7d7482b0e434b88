import { countOf } from "@statespace/puzzle-kit/words";
import { hintSearchOptions } from "@statespace/puzzle-runner/hints";
import { type Instance, movesFrom, startingAt } from "@statespace/puzzle-runner/instance";
import { searchInstance } from "@statespace/puzzle-runner/search";
import type { SearchOptions } from "@statespace/search";
import { cheaper } from "@statespace/search/internal";
import { drawScene, sceneKey } from "../../draw/scene.ts";
import { drawHint, hintsFor, remarkOnHints } from "../../hints.ts";
import { watch } from "../../searching.ts";
import { costText, movesText } from "../../terminal/figures.ts";
import { indent, oneLine, shelves } from "../../terminal/layout.ts";
import { colors, outputWidth, print } from "../../terminal/output.ts";
import { commandIn, type Game } from "./game.ts";

const MOST_LISTED = 60;

interface Move {
  text: string;
  state: unknown;
  cost: number;
}

/** A puzzle that is played by choosing among the moves that a search would try. */
export class MoveGame implements Game {
  readonly instructions = "Type a move, or its number.";

  private readonly made: Move[] = [];

  constructor(
    private readonly instance: Instance,
    private readonly options: SearchOptions,
  ) {}

  show(): void {
    const { instance, made } = this;
    const scene = instance.scene(this.stateAfter(made.length));
    const before = made.length > 0 ? instance.scene(this.stateAfter(made.length - 1)) : undefined;
    print("", ...indent([...drawScene(scene, { before }), ...(before ? [] : sceneKey(scene))]), "");
    if (this.isWon()) return;
    const moves = this.moves();
    if (moves.length > 0) print(`Move ${made.length + 1}:`, ...indent(menu(moves)));
    else print("No move can be made from here. Type undo, or quit.");
  }

  move(line: string): boolean {
    const move = this.moveMeantBy(line);
    if (move === undefined) return false;
    this.made.push(move);
    this.show();
    return true;
  }

  undo(): boolean {
    if (!this.made.pop()) return false;
    this.show();
    return true;
  }

  hint(): void {
    // What the puzzle knows about its start, such as its own hints, doesn't hold for a later position.
    const puzzle = { ...this.instance.puzzle, review: undefined, ...(this.made.length > 0 && { hints: undefined }) };
    const hints = hintsFor(startingAt({ ...this.instance, puzzle }, this.state), this.options);
    if (hints.status === "unsolvable")
      print(`It can't be solved from here.${this.made.length > 0 ? " Type undo." : ""}`);
    else if (hints.steps.length > 0) print(...drawHint({ ...hints.steps[0], scene: undefined }));
    else remarkOnHints(hints);
  }

  isWon(): boolean {
    return this.instance.problem.isGoal(this.state);
  }

  congratulate(): void {
    const { instance, made } = this;
    const cost = made.reduce((sum, move) => sum + move.cost, 0);
    print(colors.green(`Solved in ${movesText(made.length, cost)}.`));
    const search = hintSearchOptions({ ...instance, puzzle: { ...instance.puzzle, hints: undefined } }, this.options);
    const best = watch(search, (watched) => searchInstance(instance, watched));
    if (best.status !== "solved") print("The search for the best solution stopped before it had one.");
    else {
      const isByMoves = cost === made.length && best.cost === best.actions.length;
      const isProved = best.guarantee === "cheapest" || (isByMoves && best.guarantee === "fewest-moves");
      const score = isByMoves ? countOf(best.cost, "move") : `a cost of ${costText(best.cost)}`;
      const praise = isProved && !cheaper(best.cost, cost) ? " You matched it!" : "";
      print(`The best ${isProved ? "possible" : "that the search found"} is ${score}.${praise}`);
    }
  }

  private get state(): unknown {
    return this.stateAfter(this.made.length);
  }

  private stateAfter(moves: number): unknown {
    return moves === 0 ? this.instance.problem.initial : this.made[moves - 1].state;
  }

  private moves(): Move[] {
    return movesFrom(this.instance, this.state).map(({ action, state, cost }) => ({
      text: oneLine(this.instance.moveText(action, state)),
      state,
      cost,
    }));
  }

  /** By its place in the menu, its text, or a word that no other move has. A boatload's letters go in any order. */
  private moveMeantBy(line: string): Move | undefined {
    const moves = this.moves();
    const place = (hasNumberedMoves(moves) ? /^#(\d+)$/ : /^#?(\d+)$/).exec(line)?.[1];
    if (place !== undefined) return moves[Number(place) - 1];
    const typed = line.toLowerCase();
    const only = (fits: (text: string) => boolean): Move | undefined => {
      const fitting = moves.filter(({ text }) => fits(text.toLowerCase()));
      return fitting.length === 1 ? fitting[0] : undefined;
    };
    const inOrder = (text: string): string => [...text].sort().join("");
    const isBoatload = this.instance.scene(this.state).kind === "river";
    const whole = moves.find(({ text }) => text === line) ?? only((text) => text === typed);
    if (whole || commandIn(line)) return whole;
    return (
      only((text) => text.endsWith(` ${typed}`)) ??
      only((text) => (isBoatload && inOrder(text) === inOrder(typed)) || text.split(" ").includes(typed))
    );
  }
}

/** Where a move is itself a number, a place in the menu is written #2 to tell the two apart. */
function hasNumberedMoves(moves: Move[]): boolean {
  return moves.some(({ text }) => /^\d+$/.test(text));
}

function menu(moves: Move[]): string[] {
  const prefix = hasNumberedMoves(moves) ? "#" : "";
  const hasCosts = moves.some(({ cost }) => cost !== 1);
  const entries = moves
    .slice(0, MOST_LISTED)
    .map(({ text, cost }, index) => [
      `${colors.cyan(`${prefix}${index + 1})`)} ${text}${hasCosts ? colors.dim(` (cost ${costText(cost)})`) : ""}`,
    ]);
  const more = moves.length > MOST_LISTED ? [`and ${moves.length - MOST_LISTED} more`] : [];
  return [...shelves(entries, outputWidth() - 2).filter(Boolean), ...more];
}
