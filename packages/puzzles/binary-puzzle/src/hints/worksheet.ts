import { BLANK, copyOf, countIn, type Grid, isFinished, type Line, linesOf, placeOf } from "../grid.ts";
import { easiestIn, HARD, type Ranked } from "./techniques.ts";

/** A line's easiest finding. Of two by one technique, that in the line with fewer blanks is the easier to see. */
interface Reading {
  ranked: Ranked | undefined;
  blanks: number;
}

/** A grid that is being filled in by reasoning. It reads a line again only when something about it has changed. */
export class Worksheet {
  readonly grid: Grid;

  constructor(
    grid: Grid,
    readonly lines: readonly Line[] = linesOf(grid),
    private readonly readings = new Map<Line, Reading>(),
    private readonly unread: ReadonlySet<Line> = new Set(),
  ) {
    this.grid = copyOf(grid);
  }

  copy(): Worksheet {
    return new Worksheet(this.grid, this.lines, new Map(this.readings), this.unread);
  }

  /** A copy that says nothing about the lines through these cells. */
  avoiding(cells: readonly number[]): Worksheet {
    return new Worksheet(this.grid, this.lines, new Map(), new Set(cells.flatMap((cell) => this.linesThrough(cell))));
  }

  /** Returns the lines about which there may now be something new to say. */
  fill(cell: number, digit: number): Line[] {
    const { grid, unread } = this;
    grid.cells[cell] = digit;
    const touched: Line[] = [];
    for (const line of this.linesThrough(cell))
      if (!grid.allowRepeats && isFinished(grid, line)) touched.push(...line.parallel);
      else touched.push(line);
    for (const line of touched) this.readings.delete(line);
    return touched.filter((line) => !unread.has(line));
  }

  easiest(): Ranked | undefined {
    let best: Ranked | undefined;
    let fewest = Infinity;
    for (const line of this.lines) {
      const { ranked, blanks } = this.read(line);
      if (!ranked || (best && (ranked.rank - best.rank || blanks - fewest) >= 0)) continue;
      best = ranked;
      fewest = blanks;
    }
    return best;
  }

  private linesThrough(cell: number): Line[] {
    const { row, column } = placeOf(this.grid, cell);
    return [this.lines[row - 1], this.lines[this.grid.height + column - 1]];
  }

  private read(line: Line): Reading {
    let reading = this.readings.get(line);
    if (!reading) {
      const blanks = countIn(this.grid, line, BLANK);
      const isSilent = blanks === 0 || this.unread.has(line);
      reading = { blanks, ranked: isSilent ? undefined : easiestIn(this.grid, line, HARD) };
      this.readings.set(line, reading);
    }
    return reading;
  }
}
