import { FieldWatch } from "./field-watch.ts";
import { Shapes } from "./shapes.ts";
import { Vocabulary } from "./vocabulary.ts";

/** What the encoders and the decoder of one table have learnt of its states. */
export interface Dialect {
  vocabulary: Vocabulary;
  shapes: Shapes;
  fieldWatch: FieldWatch;
}

export function createDialect(): Dialect {
  return { vocabulary: new Vocabulary(), shapes: new Shapes(), fieldWatch: new FieldWatch() };
}
