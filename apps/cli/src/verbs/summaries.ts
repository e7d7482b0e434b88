interface Summary {
  summary: string;
  /** It works on one puzzle, so a domain command's help lists it. */
  takesPuzzle?: true;
}

const summaries = {
  list: { summary: "list the built-in puzzles and the algorithms" },
  solve: { summary: "find a solution", takesPuzzle: true },
  play: { summary: "play it yourself, with undo and hints", takesPuzzle: true },
  hint: { summary: "give the next move", takesPuzzle: true },
  generate: { summary: "make a new instance", takesPuzzle: true },
  count: { summary: "count the cheapest solutions", takesPuzzle: true },
  explore: { summary: "survey every reachable state", takesPuzzle: true },
  doctor: { summary: "look for the mistakes that make a puzzle or an algorithm silently wrong", takesPuzzle: true },
  new: { summary: "write a short working puzzle or algorithm for you to edit" },
  compare: { summary: "compare algorithms across puzzles" },
  worker: { summary: "do the runs that compare puts on a queue" },
  web: { summary: "serve the web app, with any files of your own, or write it as a site" },
} as const;

export type Verb = keyof typeof summaries;

/** What help says of each verb. It is apart from their code, which itself gives help. */
export const verbs: Readonly<Record<Verb, Summary>> = summaries;
