import { MOST_LEVELS } from "../space/value-equality.ts";
import { Decoder } from "./decoder.ts";
import { createDialect } from "./dialect.ts";
import { Encoder } from "./encoder.ts";

/** What a compact search would hand back for a state that is only data. */
export function compactCopy<State>(state: State): State {
  const dialect = createDialect();
  const encoder = new Encoder(dialect, true);
  const decoder = new Decoder(dialect);
  encoder.write(state, MOST_LEVELS);
  decoder.open(encoder.words, 0, 0);
  return decoder.read() as State;
}
