// After one slip in a good file, the outcome is a message or the graph that the file now gives. Each form's oracle is
// told the form, so it guesses nothing. It gives up on a line that it can't read, and then only a message will do.
import { instance } from "@viz-js/viz";
import fc from "fast-check";
import { expect, test } from "vitest";
import { corrupted } from "../../../../../tests/testing/corruption.ts";
import { movesOf, outcomeOf } from "../testing/reading.ts";

const CHARACTERS = "ABx017 \t\n,;|.:-<>=#%\"'{}[]/";
const EXTRA_LINES = ["oops", "7", "A", "A B", "A,B", "1 2 3 4", "see page 90"];
const graphviz = await instance();

/** A ring with a few more edges, so that no node hangs by one line. */
const graphs = (names) => {
  const edge = (from, to) =>
    fc.tuple(
      from,
      to,
      fc.integer({ min: 2, max: 60 }).map((halves) => halves / 2),
      fc.boolean(),
    );
  const ring = names.map((from, at) => edge(fc.constant(from), fc.constant(names[(at + 1) % names.length])));
  const more = fc.array(edge(fc.constantFrom(...names), fc.constantFrom(...names)), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.tuple(...ring), more).map((parts) => parts.flat());
};
const LETTERS = ["A", "B", "C", "D"];
const NUMBERS = ["1", "2", "3", "4"];
const WORDS = ["Ash", "Birch", "New Cedar", "Dale"];

function need(value) {
  if (!value) throw new SyntaxError();
  return value;
}
const number = (text = "") => Number(need(/^(\d+\.?\d*|\.\d+|-0)$/.test(text.trim()) && text)) + 0;
const name = (text = "") =>
  need(
    text
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^"(.*)"$/, "$1"),
  );
const linesOf = (text) => text.split("\n").filter((line) => !/^\s*[#%]|^[-\s,;|:=]*$/.test(line));
const fieldsOf = (line, separator) => {
  const words = line
    .replace(/\s#\s.*/, "")
    .replace(/=|:\s/g, " ")
    .trim()
    .split(/\s+/);
  // A line with no tab among tabs makes the file one of words, and a run of tabs lines the columns up.
  const hasWords = separator === " " || (separator === "\t" && !line.includes("\t"));
  const fields = hasWords ? words : separator === "\t" ? line.trim().split(/\t+/) : line.split(separator);
  while (fields.at(-1)?.trim() === "") fields.pop();
  return fields;
};

/** Lines above the first edge are titles or a header, unless they name a node. */
function belowTitles(text, names) {
  const lines = linesOf(text);
  const namesNode = (line) =>
    line
      .trim()
      .split(/[^\w.]+/)
      .some((word) => names.join(" ").split(" ").includes(word));
  return lines.slice(lines.findIndex(namesNode));
}

function table(names, separator, { header, hasCosts = true, point = "." } = {}) {
  const width = hasCosts ? 3 : 2;
  return {
    names,
    write: (edges) => [
      ...(header ? [header] : []),
      ...edges.map(([from, to, cost]) => [from, to, `${cost}`.replace(".", point)].slice(0, width).join(separator)),
    ],
    means: (edges) => edges.map(([from, to, cost]) => [from, to, hasCosts ? cost : 1]),
    oracle: (text) =>
      belowTitles(text, names)
        .filter((line) => line !== header)
        .map((line) => {
          const fields = fieldsOf(line, separator);
          need(fields.length === width);
          return [
            name(fields[0]),
            name(fields[1]),
            hasCosts ? number(fields[2].replace(/ #.*/, "").replace(",", ".")) : 1,
          ];
        }),
  };
}

const gephi = {
  names: WORDS,
  write: (edges) => [
    "Source,Target,Type,Id,Weight",
    ...edges.map(([from, to, cost, both], id) => [from, to, both ? "Undirected" : "Directed", id, cost].join()),
  ],
  oracle: (text) =>
    belowTitles(text, WORDS)
      .filter((line) => !line.startsWith("Source"))
      .map((line) => {
        const [from, to, type, , cost, ...rest] = fieldsOf(line, ",");
        need(rest.length === 0 && ["Directed", "Undirected"].includes(type?.trim()));
        return [name(from), name(to), number(cost), type.trim() === "Undirected"];
      }),
};

const arrows = {
  names: LETTERS,
  write: (edges) =>
    edges.map(([from, to, cost, both], index) =>
      both
        ? `${from} ${index % 2 ? "--" : "<->"} ${to}: ${cost}`
        : index % 2
          ? `${to} <- ${from}: ${cost}`
          : `${from} -> ${to}: ${cost}`,
    ),
  oracle: (text) =>
    belowTitles(text, LETTERS).map((line) => {
      const bare = line.replace(/:\s|=(?!>)/g, " ");
      const [, left, arrow, right, cost] = need(
        /^(.+?)(<-+>|<=>|=>|-+>|<-+|\s-{1,3}\s)(.+?)\s+([\d.,]+)\s*$/.exec(bare),
      );
      const ends = [left, right].map(name);
      return [
        ...(/^<-+$/.test(arrow) ? ends.reverse() : ends),
        number(cost.replace(",", ".")),
        !/^(<-+|[-=]+>)$/.test(arrow),
      ];
    }),
};

const networkx = {
  names: LETTERS,
  write: (edges) => edges.map(([from, to, cost]) => `${from} ${to} {'weight': ${cost}}`),
  means: (edges) => edges.map((edge) => edge.slice(0, 3)),
  oracle: (text) =>
    linesOf(text).map((line) => {
      const [, from, to, cost] = need(
        /^\W*?([^\s,;|]+)[\s,;|]+([^\s,;|]+)[\s,;|]+\{[\s,{]*'\s*weight\s*'\s*:([^,{}]*)[\s,{}]*\}\s*$/.exec(line),
      );
      return [from, to, number(cost)];
    }),
};

/** Checks the counts that a file gives against its edges. */
function counted(edges, nodeCount, edgeCount) {
  need(edges.length === Number(edgeCount));
  const node = (text) => `${need(/^\d+$/.test(text) && Number(text) <= nodeCount && Number(text))}`;
  return edges.map(
    ([from, to, cost, ...rest]) => need(rest.length === 0) && [node(from), node(to), number(cost?.replace(",", "."))],
  );
}

const dimacs = {
  names: NUMBERS,
  write: (edges) => [
    "c roads",
    `p sp 4 ${edges.length}`,
    ...edges.map(([from, to, cost]) => `a ${from} ${to} ${cost}`),
  ],
  means: networkx.means,
  oracle(text) {
    const [[p, sp, ...counts], ...arcs] = linesOf(text)
      .filter((line) => !/^\s*c/.test(line))
      .map((line) => fieldsOf(line, " "));
    need(p === "p" && sp === "sp" && arcs.every(([letter]) => letter === "a"));
    return counted(
      arcs.map((arc) => arc.slice(1)),
      ...counts,
    );
  },
};

const matrixMarket = {
  names: NUMBERS,
  write: (edges) => [
    "%%MatrixMarket matrix coordinate real symmetric",
    `4 4 ${edges.length}`,
    ...edges.map((edge) => edge.slice(0, 3).join(" ")),
  ],
  means: (edges) => edges.map(([from, to, cost]) => [from, to, cost, true]),
  oracle(text) {
    const rows = linesOf(text).map((line) => fieldsOf(line, " "));
    // Without its banner, it is an edge list.
    if (!/symmetric/.test(text)) return rows.map(([from, to, cost]) => [from, to, number(cost)]);
    return counted(rows.slice(1), ...rows[0].slice(1)).map((edge) => [...edge, true]);
  },
};

function matrix(names, separator, options) {
  const isLabelled = names[0] !== "0";
  const cellsOf = (edges) =>
    names.map((from) => names.map((to) => (from !== to && edges.find(([a, b]) => a === from && b === to)?.[2]) || 0));
  const edgesOf = (cells, side, top) =>
    cells
      .flatMap((row, at) => row.map((cost, column) => [side[at], top[column], cost]))
      .filter(([, , cost]) => cost > 0);
  return {
    names,
    options,
    write: (edges) =>
      [
        ...(isLabelled ? [["", ...names]] : []),
        ...cellsOf(edges).map((row, at) => [...(isLabelled ? [names[at]] : []), ...row]),
      ].map((row) => row.join(separator)),
    means: (edges) => edgesOf(cellsOf(edges), names, names),
    oracle(text) {
      const rows = linesOf(text)
        .map((line) => fieldsOf(line, separator))
        .slice(-names.length);
      const isCountedAbove = linesOf(text).length > names.length && text.startsWith("1 2 3 4\n");
      const side = isLabelled ? rows.map((row) => name(row.shift())) : isCountedAbove ? NUMBERS : names;
      // A row above the last four may not be one of cells, and labels along the top are those down the side.
      need(
        linesOf(text)
          .slice(0, -names.length)
          .every((line) => isCountedAbove || !/\d\W+\d/.test(line)),
      );
      need(rows.every((row) => row.length === names.length || (isLabelled && row.length === names.length - 1)));
      need(side.join() === names.join() || !text.includes(names.join(separator)));
      return edgesOf(
        rows.map((row) =>
          row.map((cell) => (/^\s*[-.]?\s*$|^-?0[A-Za-z%]?$/.test(cell) ? 0 : number(cell.replace(",", ".")))),
        ),
        side,
        side,
      );
    },
  };
}

/** The oracle is Graphviz itself. */
const dot = {
  names: WORDS,
  write: (edges) => [
    "digraph roads {",
    ...edges.map(
      ([from, to, cost, both]) =>
        `  "${from}" -> ${to.includes(" ") ? `"${to}"` : to} [cost="${cost}"${both ? ", dir=both" : ""}];`,
    ),
    "}",
  ],
  oracle(text) {
    const { output } = graphviz.render(
      text
        .replace(/(?<=[\s,>[=])\d+[a-z]\w*(?=[\s=\]])/gi, '"$&"')
        .replace(/^digraph \w*:/, "digraph ")
        .replace(/"%/g, '" %')
        .replace(/ "\n/g, ' "'),
      { format: "dot_json" },
    );
    const { objects, edges, directed } = JSON.parse(need(output).replace(/[\n\t]/g, " "));
    return edges.map(({ tail, head, cost, dir }) => [
      name(objects[tail].name),
      name(objects[head].name),
      number(cost?.replace(",", ".")),
      !directed || dir?.trim() === "both",
    ]);
  },
};

test.each(
  Object.entries({
    CSV: table(LETTERS, ","),
    "CSV with a header": table(WORDS, ",", { header: "from,to,cost" }),
    "CSV with no costs": table(WORDS, ",", { hasCosts: false }),
    "semicolons and decimal commas": table(WORDS, ";", { header: "Von;Nach;Kosten", point: "," }),
    TSV: table(WORDS, "\t"),
    spaces: table(LETTERS, " "),
    "numbered nodes": table(NUMBERS, " "),
    SNAP: table(NUMBERS, "\t", { header: "# FromNodeId\tToNodeId", hasCosts: false }),
    Gephi: gephi,
    arrows: arrows,
    networkx: networkx,
    DIMACS: dimacs,
    "Matrix Market": matrixMarket,
    "a matrix": matrix(["0", "1", "2", "3"], " ", { matrix: true }),
    "a labelled matrix": matrix(LETTERS, ","),
    DOT: dot,
  }),
)("one slip in %s is never misread in silence", (_, { names, write, means = (edges) => edges, oracle, options }) => {
  const files = graphs(names).chain((edges) => {
    const good = write(edges).join("\n");
    return fc.tuple(fc.constant(edges), fc.constant(good), corrupted(good, CHARACTERS, EXTRA_LINES));
  });
  fc.assert(
    fc.property(files, ([edges, good, bad]) => {
      expect(outcomeOf(good, options), good).toEqual({ moves: movesOf(means(edges)) });
      const outcome = outcomeOf(bad, options);
      if (outcome.message) return;
      // A title may be taken for an edge, which does no harm if it touches no node.
      const touching = (all) => all.filter((move) => move.split(/[>:]/, 2).some((end) => names.includes(end)));
      const moves = touching(outcome.moves);
      expect(moves, bad).toEqual(touching(movesOf(oracle(bad))));
    }),
    { numRuns: 400 },
  );
});
