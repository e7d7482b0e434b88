const LINE_LENGTH = 16;
/** A longer name is cut. */
const LONGEST_NAME = 48;
const PIECE = 20;

/** The lines that each name is drawn as. A name that must be cut keeps the part that tells it from the others. */
export function nameLines(names: readonly string[]): string[][] {
  const letters = names.map((name) => [...name]);
  return letters.map((name) => wrapped(name.length > LONGEST_NAME ? cut(name, letters) : name.join("")));
}

function cut(name: string[], all: string[][]): string {
  const differences = all
    .filter((other) => other !== name)
    .map((other) => name.findIndex((letter, at) => letter !== other[at]))
    .map((at) => (at < 0 ? name.length - 1 : at));
  const isKept = (at: number): boolean =>
    at < PIECE || at >= name.length - PIECE / 2 || differences.some((place) => Math.abs(place - at) < PIECE / 4);
  return name.map((letter, at) => (isKept(at) ? letter : isKept(at - 1) ? "…" : "")).join("");
}

/** Lines end after a space or a mark where they can. */
function wrapped(text: string): string[] {
  const line = new RegExp(`.{1,${LINE_LENGTH}}$|.{3,${LINE_LENGTH - 1}}[\\s_/\\\\.,:…-]|.{1,${LINE_LENGTH}}`, "gsu");
  return (text.match(line) ?? [""]).map((part) => part.trim());
}
