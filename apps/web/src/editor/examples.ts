const files = import.meta.glob<string>(["../../../../examples/{,algorithms/}*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The one that a newcomer meets: it is short, and has a picture. */
export const FIRST_EXAMPLE = "wolf-goat-cabbage";
/** The names of the algorithms among the examples begin with this. */
export const ALGORITHMS = "algorithms/";

/** By their paths within the folder of examples, without the extension. */
export const examples: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, code]) => [path.replace(/.*?\/examples\/(.*)\.ts$/, "$1"), code]),
);
