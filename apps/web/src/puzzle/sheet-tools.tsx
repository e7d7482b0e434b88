import type { SheetCells } from "@statespace/puzzle-kit";
import { type Change, markedRows, type Notation } from "@statespace/puzzle-runner/sheet-progress";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useConnection } from "../connection/hooks.ts";
import { BrokenRules, rulesToShow } from "../play/broken-rules.tsx";
import { SheetGrid } from "../play/sheet-grid.tsx";
import { useOpenEntry } from "../play/use-open-entry.ts";
import type { Texts } from "../shell/route.ts";
import { isText } from "../shell/storage.ts";
import { useStored } from "../shell/use-stored.ts";
import { Button } from "../ui/button.tsx";
import { labelText } from "../ui/text.ts";
import type { SheetStart } from "../worker/sheet-start.ts";
import type { Source } from "../worker/source.ts";
import { InstanceForm, type ToolProps } from "./instance-form.tsx";

const SIDES = Array.from({ length: 29 }, (_, index) => index + 2);

/** The symbols are kept by place, apart from the size, so that changing the size loses none. */
interface Typing {
  rows: number;
  columns: number;
  symbols: Record<string, string>;
}

function isTyping(data: unknown): data is Typing {
  const { rows, columns, symbols } = (data ?? {}) as Typing;
  return SIDES.includes(rows) && SIDES.includes(columns) && Object.values(symbols ?? [null]).every(isText);
}

function cellsOf({ rows, columns, symbols }: Typing): SheetCells {
  return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => symbols[`${y} ${x}`] ?? ""));
}

function typingOf(cells: SheetCells): Typing {
  const symbols = Object.fromEntries(cells.flatMap((row, y) => row.map((text, x) => [`${y} ${x}`, text])));
  return { rows: cells.length, columns: cells[0].length, symbols };
}

/** A grid for copying a puzzle from a newspaper. It is stored until the puzzle is accepted, and then starts clean. */
export function TypeIn(props: ToolProps): VNode {
  const { source, info, route } = props;
  const [typing = { rows: 6, columns: 6, symbols: {} }, setTyping] = useStored(`typing.${route.puzzle}`, isTyping);
  const symbols = info.sheet?.symbols ?? [];
  return (
    <InstanceForm
      {...props}
      action="Play this puzzle"
      choose={(puzzle) => puzzle.withClues(info.opening, cellsOf(typing))}
      onAccept={() => setTyping({ ...typing, symbols: {} })}
    >
      <ClueGrid
        source={source}
        params={info.opening}
        notation={{ symbols, labels: symbols }}
        typing={typing}
        onChange={setTyping}
      >
        Tap the cells to copy in the clues. Or type them, with Space to skip a cell.
      </ClueGrid>
    </InstanceForm>
  );
}

/** The clues of the puzzle on show, to put a slip right. */
export function CorrectClues({ start, ...props }: ToolProps & { start: SheetStart }): VNode {
  const { source, params } = props;
  const [typing, setTyping] = useState(() => typingOf(start.clues));
  return (
    <InstanceForm
      {...props}
      action="Use these clues"
      isCorrection
      choose={(puzzle) => puzzle.withClues(params, cellsOf(typing))}
    >
      <ClueGrid source={source} params={params} notation={start} typing={typing} onChange={setTyping}>
        Tap a cell to change its clue. What you have filled in is kept, except where you put a clue.
      </ClueGrid>
    </InstanceForm>
  );
}

interface Props {
  source: Source;
  /** The instance whose rules the clues must keep. */
  params: Texts;
  notation: Notation;
  typing: Typing;
  onChange(typing: Typing): void;
  /** The instructions. */
  children: string;
}

function ClueGrid({ source, params, notation, typing, onChange, children }: Props): VNode {
  const cells = cellsOf(typing);
  const [open, setOpen] = useOpenEntry();
  // A puzzle may refuse a size that is only on the way to another. If it still does, accepting says why.
  const check = useAnswer(
    useConnection(source),
    async (puzzle) => ({ cells, broken: await puzzle.brokenByClues(params, cells) }),
    [JSON.stringify(cells)],
  );
  const broken = rulesToShow(check.value, cells, open);
  const write = ([y, x, text]: Change, isTap: boolean): void => {
    onChange({ ...typing, symbols: { ...typing.symbols, [`${y} ${x}`]: text } });
    setOpen(isTap ? [y, x] : undefined);
  };
  return (
    <>
      <div class="row sizes">
        {(["rows", "columns"] as const).map((side) => (
          <label key={side} class="row">
            {labelText(side)}
            <select
              value={typing[side]}
              onChange={(event) => onChange({ ...typing, [side]: Number(event.currentTarget.value) })}
            >
              {[...new Set([...SIDES, typing[side]])].map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </label>
        ))}
        <Button
          icon="restart"
          disabled={!cells.flat().some(Boolean)}
          onClick={() => onChange({ ...typing, symbols: {} })}
        >
          Clear
        </Button>
      </div>
      <SheetGrid
        rows={markedRows(cells, cellsOf({ ...typing, symbols: {} }), broken)}
        notation={notation}
        advances
        onTap={(change) => write(change, true)}
        onType={(change) => write(change, false)}
      />
      <div class="clue-remarks" role="status">
        {broken.length > 0 ? <BrokenRules broken={broken} most={1} /> : <p class="muted">{children}</p>}
      </div>
    </>
  );
}
