import { Codes } from "./codes.ts";
import { FieldWatch } from "./field-watch.ts";
import { Shapes } from "./shapes.ts";
import { Vocabulary } from "./vocabulary.ts";

/** What the encoders and the decoder of one table share: chiefly, what they have learnt of its states. */
export interface Dialect {
  vocabulary: Vocabulary;
  shapes: Shapes;
  fieldWatch: FieldWatch;
  codes: Codes;
}

export function createDialect(): Dialect {
  const vocabulary = new Vocabulary();
  return { vocabulary, shapes: new Shapes(), fieldWatch: new FieldWatch(), codes: new Codes(vocabulary) };
}
