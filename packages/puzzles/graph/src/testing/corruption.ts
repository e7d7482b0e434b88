import fc from "fast-check";

const CHARACTERS = [..."ABx017 \t\n,;|.:-<>=#%\"'{}[]/"];

/** The text with one character changed, added or dropped, or with one line dropped, repeated or added. */
export function corrupted(text: string): fc.Arbitrary<string> {
  const lines = text.split("\n");
  const [place, line] = [text.length, lines.length].map((length) => fc.noBias(fc.nat(length - 1)));
  const character = fc.noBias(fc.constantFrom(...CHARACTERS));
  const added = fc.constantFrom(...lines, "oops", "7", "A", "A B", "A,B", "1 2 3 4", "see page 90");
  return fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(place, character).map(([at, put]) => text.slice(0, at) + put + text.slice(at + 1)),
    },
    { weight: 2, arbitrary: fc.tuple(place, character).map(([at, put]) => text.slice(0, at) + put + text.slice(at)) },
    place.map((at) => text.slice(0, at) + text.slice(at + 1)),
    line.map((at) => lines.toSpliced(at, 1).join("\n")),
    fc.tuple(line, added).map(([at, put]) => lines.toSpliced(at, 0, put).join("\n")),
  );
}
