import { countOf } from "@statespace/puzzle-kit/words";
import { searchForBest } from "@statespace/puzzle-runner/best-solution";
import { caveat, DISPROVED, proviso, scoreOf } from "@statespace/puzzle-runner/claims";
import { findHints } from "@statespace/puzzle-runner/hints";
import type { Move, MoveGame } from "@statespace/puzzle-runner/move-game";
import type { Judged } from "@statespace/puzzle-runner/verdict";
import type { AnySearchOptions } from "@statespace/search/internal";
import { drawHint, remarkOnHints } from "../../draw/hint.ts";
import { drawScene, sceneKey } from "../../draw/scene.ts";
import { costText, movesText } from "../../terminal/figures.ts";
import { indent, oneLine, shelves } from "../../terminal/layout.ts";
import { colors, outputWidth, print, warnOnce } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/search-progress.ts";
import { commandIn, type Dialogue } from "./dialogue.ts";

const MOST_LISTED = 60;

type NamedMove = Move & { text: string };

/** For a puzzle that is played in moves. */
export class MoveDialogue implements Dialogue {
  readonly instructions = "Type a move, or its number.";

  constructor(
    private readonly game: MoveGame,
    private readonly options: AnySearchOptions,
  ) {}

  show(): void {
    const { game } = this;
    const scene = game.scene();
    const before = game.moveCount > 0 ? game.scene(game.moveCount - 1) : undefined;
    print("", ...indent([...drawScene(scene, { before }), ...(before ? [] : sceneKey(scene))]), "");
    if (game.isWon) return;
    const moves = this.moves();
    if (moves.length > 0) print(`Move ${game.moveCount + 1}:`, ...indent(menu(moves)));
    else print("No move can be made from here. Type undo, or quit.");
  }

  move(line: string): boolean {
    const move = this.moveMeantBy(line);
    if (move === undefined) return false;
    this.game.play(move);
    this.show();
    return true;
  }

  undo(): boolean {
    if (!this.game.undo()) return false;
    this.show();
    return true;
  }

  hint(): void {
    const hints = findHints(this.game.remainder, this.options, withProgress);
    const { verdict, steps } = hints;
    warnOnce(verdict.warnings);
    if (verdict.status === "unsolvable")
      print(`It can't be solved from here.${caveat(verdict)}${this.game.moveCount > 0 ? " Type undo." : ""}`);
    else if (steps.length > 0) print(...drawHint({ ...steps[0], scene: undefined }));
    else remarkOnHints(hints);
  }

  isWon(): boolean {
    return this.game.isWon;
  }

  congratulate(): void {
    const { game } = this;
    print(colors.green(`Solved in ${movesText(game.moveCount, game.cost)}.`));
    const best = searchForBest(game.whole, this.options, withProgress);
    print(scoreText(game, best));
    warnOnce(best.verdict.warnings);
  }

  private moves(): NamedMove[] {
    return this.game.moves().map((move) => ({ ...move, text: oneLine(this.game.textOf(move)) }));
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
    const isBoatload = this.game.scene().kind === "river";
    const whole = moves.find(({ text }) => text === line) ?? only((text) => text === typed || text === `(${typed})`);
    if (whole || commandIn(line)) return whole;
    return (
      only((text) => text.endsWith(` ${typed}`)) ??
      only((text) => (isBoatload && inOrder(text) === inOrder(typed)) || text.split(" ").includes(typed))
    );
  }
}

function scoreText({ cost, moveCount }: MoveGame, { result, verdict }: Judged): string {
  const found = result.status === "solved" ? result : undefined;
  const score = scoreOf(cost, verdict, found?.cost ?? Infinity);
  if (score === "disproved") return DISPROVED;
  if (!found) return "The search for the best solution stopped before it had one.";
  const isByMoves = cost === moveCount && found.cost === found.actions.length;
  const best = isByMoves ? countOf(found.cost, "move") : `a cost of ${costText(found.cost)}`;
  if (score === "unproved") return `The best that the search found is ${best}.`;
  return `The best possible is ${best}${proviso(verdict)}.${score === "matched" ? " You matched it!" : ""}`;
}

/** Where a move is itself a number, a place in the menu is written #2 to tell the two apart. */
function hasNumberedMoves(moves: NamedMove[]): boolean {
  return moves.some(({ text }) => /^\d+$/.test(text));
}

function menu(moves: NamedMove[]): string[] {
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
