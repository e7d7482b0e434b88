/**
 * A file's bytes as text, however an editor saved them: UTF-8 or UTF-16, with or without a byte-order mark, or else
 * Windows-1252. No library does this: those that follow the web's rules miss UTF-16 that has no mark, and those that
 * guess from statistics (chardet, jschardet) go wrong on a file of a few lines.
 */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((head[0] === 0xff && head[1] === 0xfe) || zerosAt(1) > head.length / 4)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((head[0] === 0xfe && head[1] === 0xff) || zerosAt(0) > head.length / 4)
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 takes a short cut through Latin-1, which lacks the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
