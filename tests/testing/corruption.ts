import fc from "fast-check";

/** The text with one character changed, added or dropped, or with one line added, repeated or dropped. */
export function corrupted(text, characters, extraLines) {
  const lines = text.split("\n");
  const withLine = (at, dropped, ...added) => lines.toSpliced(at, dropped, ...added).join("\n");
  const slips = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.nat(text.length), fc.nat(1), fc.constantFrom("", ...characters))
        .map(([at, dropped, added]) => text.slice(0, at) + added + text.slice(at + dropped)),
    },
    fc.nat(lines.length - 1).map((at) => withLine(at, 1)),
    fc.tuple(fc.nat(lines.length), fc.constantFrom(...lines, ...extraLines)).map(([at, line]) => withLine(at, 0, line)),
  );
  // Left to itself, fast-check favours the two ends of the text.
  return fc.noBias(slips);
}
