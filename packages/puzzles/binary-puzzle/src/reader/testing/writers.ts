// Each writer turns rows of 0, 1 and _ into one of the forms that people use. None shares code with the reader.

const spell = (rows, [zero, one, blank]) =>
  rows.map((row) => [...row].map((cell) => ({ 0: zero, 1: one, _: blank })[cell]));
const lines = (rows, between, before = "", after = "") =>
  rows.map((row) => before + row.join(between) + after).join("\n");
const letter = (index) => String.fromCharCode(65 + index);

export const notations = [
  ...[..."_.-?*xX"].map((blank) => ["0", "1", blank]),
  ["O", "X", "."],
  ["o", "x", "_"],
  ["W", "B", "-"],
  ["w", "b", "x"],
  ["1", "2", "?"],
];

const list = (rows, open, close, between = ", ") =>
  open + rows.map((row) => open + row.join(", ") + close).join(between) + close;
const numbered = (rows, first) => rows.map((row, index) => [index + first, ...row]);
const markdown = (rows) =>
  lines([rows[0].map((_, index) => letter(index)), rows[0].map(() => "---"), ...rows], " | ", "| ", " |");
const boxed = (rows) => {
  const rule = `+${"---+".repeat(rows[0].length)}`;
  return [rule, ...rows.flatMap((row) => [`| ${row.join(" | ")} |`, rule])].join("\n");
};

/** These take any notation. */
export const tables = {
  "no separator": (rows) => lines(rows, ""),
  spaces: (rows) => lines(rows, " ", "  "),
  commas: (rows) => lines(rows, ","),
  "commas and spaces": (rows) => lines(rows, ", ", "", ","),
  semicolons: (rows) => lines(rows, ";", "", ";"),
  tabs: (rows) => lines(rows, "\t"),
  "quoted CSV": (rows) => lines(rows, '","', '"', '"'),
  bars: (rows) => lines(rows, "|"),
  "a frame": (rows) => lines(rows, " ", "| ", " |"),
  boxes: boxed,
  markdown,
  "numbered rows": (rows) => rows.map((row, index) => `${String(index + 1).padStart(2)}: ${row.join("")}`).join("\n"),
  "labelled rows and columns": (rows) =>
    lines([[" ", ...rows[0].map((_, index) => letter(index))], ...numbered(rows, 1)], " "),
  "a data frame": (rows) => lines([["", ...rows[0].keys()], ...numbered(rows, 0)], ","),
  "slashes on one line": (rows) => rows.map((row) => row.join("")).join("/"),
  "spaces on one line": (rows) => rows.map((row) => row.join("")).join(" "),
  "a Prolog fact": (rows) => `puzzle(1, ${list(rows, "[", "]", ",\n  ")}).`,
  "Python tuples": (rows) => `grid = ${list(rows, "(", ")")}`,
  "a C array": (rows) => list(rows, "{", "}", ",\n"),
  "a list on each line": (rows) => lines(rows, ", ", "[", "]"),
  "JSON strings": (rows) => JSON.stringify(rows.map((row) => row.join(""))),
  "a JSON object": (rows) =>
    JSON.stringify({ name: "Sunday", size: [rows.length, rows[0].length], grid: rows }, null, 2),
  MATLAB: (rows) => `[${rows.map((row) => row.join(" ")).join("; ")}]`,
};

export const inNotation = (table, notation) => (rows) => table(spell(rows, notation));

const digits = (table, blank) => inNotation(table, ["0", "1", blank]);

/** In these a blank is nothing at all, so only the shape tells an empty row from a margin. */
export const spreadsheets = {
  CSV: digits((rows) => lines(rows, ","), ""),
  "CSV with semicolons": digits((rows) => lines(rows, ";"), ""),
  TSV: digits((rows) => lines(rows, "\t"), ""),
  "CSV of O and X": inNotation((rows) => lines(rows, ","), ["O", "X", ""]),
  "CSV of decimals": inNotation((rows) => lines(rows, ","), ["0.0", "1.0", ""]),
  "spaces between bars": digits((rows) => lines(rows, "|", "|", "|"), " "),
  "spaces in a frame": digits((rows) => lines(rows, "", "|", "|"), " "),
  "spaces in boxes": digits(boxed, " "),
  "spaces in markdown": digits(markdown, " "),
};

export const words = {
  JSON: (rows) => JSON.stringify(spell(rows, [0, 1, null]), null, 1),
  Python: digits((rows) => list(rows, "[", "]"), "None"),
  NumPy: digits((rows) => `np.array(${list(rows, "[", "]", ",\n")}, dtype=int)`, "-1"),
  "-1 between spaces": digits((rows) => lines(rows, " "), "-1"),
  "null in CSV": digits((rows) => lines(rows, ","), "NULL"),
  "an Unruly id": (rows) => {
    const body = `${rows.join("")}0`.replace(/(_*)([01])/g, (_, blanks, digit) => {
      const code = "Z".repeat(Math.floor(blanks.length / 25)) + letter(blanks.length % 25);
      return digit === "1" ? code : code.toLowerCase();
    });
    return `${rows[0].length}x${rows.length}:${body}`;
  },
};

export const squares = {
  "JSON strings with spaces": digits(tables["JSON strings"], " "),
  "one line": (rows) => rows.join(""),
  "one line with commas": (rows) => [...rows.join("")].join(","),
  "one line with spaces": (rows) => [...rows.join("")].join(" "),
  "a flat list": (rows) => JSON.stringify(spell(rows, [0, 1, null]).flat()),
  "run lengths": (rows) => rows.join("").replace(/_{1,26}/g, (run) => letter(run.length - 1).toLowerCase()),
};

export const surroundings = [
  (text) => text,
  (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => `# from the paper\n\n${text}\n\n// the end\n`,
  (text) => `Puzzle 12 (hard)\n\n${text}\n\nGood luck!`,
  (text) => `Binairo, 3 May\n=======\n${text.replaceAll("\n", "\n\n")}`,
  (text, rows) => `${rows.length} ${rows[0].length}\n${text}`,
  (text, rows) => `Sunday's puzzle\n${rows[0].length}x${rows.length}\n${text}\n`,
];
