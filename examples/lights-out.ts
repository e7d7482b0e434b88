// Rules whose effects depend on the state: each entry of `also` happens only where its own `when` holds.
import { definePuzzle, fromRules, InputError, z } from "statespace";

const CORNERS = "##.##/#...#/...../#...#/##.##";
const LONGEST_SIDE = 10;

function readLights(text: string): boolean[][] {
  const rows: boolean[][] = [];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries())
    for (const written of line.split("/")) {
      const cells = written.replace(/[\s,]/g, "");
      const refuse = (why: string): InputError => new InputError(`lights, line ${index + 1}: ${why}.`);
      const stray = /[^#1.0]/u.exec(cells);
      if (stray) throw refuse(`"${stray[0]}" is neither a light that is on (# or 1) nor one that is off (. or 0)`);
      if (cells === "") continue;
      if (rows.length > 0 && cells.length !== rows[0].length)
        throw refuse(`this row is ${cells.length} long, but the first is ${rows[0].length}`);
      if (cells.length > LONGEST_SIDE || rows.length === LONGEST_SIDE)
        throw refuse(`a side has at most ${LONGEST_SIDE} lights. Put each row on a line, or part the rows with /`);
      rows.push([...cells].map((cell) => "#1".includes(cell)));
    }
  if (rows.length === 0) throw new InputError("lights is empty. Give rows of # for on and . for off.");
  return rows;
}

const press = (row: number, column: number): string => `press ${row + 1},${column + 1}`;

export default definePuzzle({
  id: "lights-out",
  title: "Lights Out",
  rules: "Put out all the lights. Pressing one switches it, and those above, below and beside it.",
  params: z.object({ lights: z.string().default(CORNERS).describe("rows of # or 1 for on, and . or 0 for off") }),
  problem({ lights }) {
    const rows = readLights(lights);
    const cells = rows.flatMap((line, row) => line.map((_, column) => ({ row, column })));
    const toggle = (light: number) => [true, false].map((on) => ({ when: { [light]: on }, set: { [light]: !on } }));
    return fromRules({
      initial: rows.flat(),
      goal: cells.map(() => false),
      rules: cells.map(({ row, column }) => ({
        action: press(row, column),
        also: cells.flatMap((other, light) =>
          Math.abs(other.row - row) + Math.abs(other.column - column) <= 1 ? toggle(light) : [],
        ),
      })),
    });
  },
  stateText(isOn, { lights }) {
    let light = 0;
    return readLights(lights)
      .map((line) => line.map(() => (isOn[light++] ? "#" : ".")).join(""))
      .join("/");
  },
  scene: (isOn, { lights }) => ({
    kind: "grid",
    rows: readLights(lights).map((line, row) =>
      line.map((_, column) => ({ text: isOn[row * line.length + column] ? "●" : "", move: press(row, column) })),
    ),
  }),
  presets: {
    "all-on": { params: { lights: "###/###/###" }, cost: 5 },
    impossible: { params: { lights: "#../..." }, cost: null, description: "as three in four boards of this size are" },
  },
});
