import { faultAt, type Located, quote } from "./written-graph.ts";

// A currency, the number, and a unit.
const AMOUNT =
  /^(\p{Sc}?) ?([-+\u2212]?) ?(\p{Sc}?)((?:\d|[.,]\d)(?:[\d.,]|['\u2019 ](?=\d{3}\b))*)(e[-+]?\d+)? ?([\p{L}\p{Sc}%]{0,12})$/iu;
const INFINITY = /^(inf|infinity|\u221e)$/i;
const WITH_POINT = /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$/;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/;

export function isNumber(text: string): boolean {
  return AMOUNT.test(text) || INFINITY.test(text);
}

export interface NumberColumn {
  source: string;
  /** Such as "cost". */
  what: string;
  /** The file is of a kind that is usually written with decimal commas, so that 1.234 may be over a thousand. */
  expectsCommas?: boolean;
  allowsInfinity?: boolean;
}

/** Reads a column of amounts together, as one value may show whether a comma in another marks decimals or thousands. */
export function readNumbers(cells: readonly Located[], column: NumberColumn): number[] {
  const { source, what } = column;
  const amounts = cells.map((cell) => parseAmount(cell, column));
  const measured = amounts.filter(({ unit }) => unit !== "");
  const odd = measured.find(({ unit }) => unit !== measured[0].unit);
  if (odd) throw faultAt(source, odd.line, `${quote(odd.text)} and ${quote(measured[0].text)} are in different units.`);
  if (measured.length > 0 && 2 * measured.length < amounts.length)
    throw faultAt(
      source,
      measured[0].line,
      `The ${what} ${quote(measured[0].text)} is not a plain number like the rest.`,
    );

  const hasPoints = amounts.some(({ withComma }) => withComma === undefined);
  const hasCommas = amounts.some(({ withPoint }) => withPoint === undefined);
  return amounts.map(({ text, line, withPoint, withComma }) => {
    if (withPoint === undefined || withComma === undefined || withPoint === withComma)
      return (withPoint ?? withComma) as number;
    if (hasPoints !== hasCommas) return hasPoints ? withPoint : withComma;
    if (!hasCommas && !column.expectsCommas && !text.includes(",")) return withPoint;
    const [small, large] = [withPoint, withComma].sort((a, b) => a - b);
    throw faultAt(
      source,
      line,
      `The ${what} ${quote(text)} may mean ${large} or ${small}. Write ${large} or ${small.toFixed(4)}.`,
    );
  });
}

/** The value if decimals follow a point, and if they follow a comma. At least one of the two is possible. */
interface Amount extends Located {
  unit: string;
  withPoint?: number;
  withComma?: number;
}

function parseAmount({ text, line }: Located, { source, what, allowsInfinity }: NumberColumn): Amount {
  if (/^\d{1,15}$/.test(text) || (allowsInfinity && INFINITY.test(text))) {
    const value = INFINITY.test(text) ? Infinity : Number(text);
    return { text, line, unit: "", withPoint: value, withComma: value };
  }
  if (text === "") throw faultAt(source, line, `This line has no ${what}, though others have.`);
  const [, before, sign, between, spaced = "?", exponent = "", after] = AMOUNT.exec(text) ?? [];
  const digits = spaced.replace(/['\u2019 ]/g, "");
  const withPoint = WITH_POINT.test(digits) ? Number(digits.replaceAll(",", "") + exponent) : undefined;
  const withComma = WITH_COMMA.test(digits)
    ? Number(digits.replaceAll(".", "").replace(",", ".") + exponent)
    : undefined;
  const value = withPoint ?? withComma;
  if (!Number.isFinite(value)) throw faultAt(source, line, `The ${what} ${quote(text)} is not a number.`);
  if (sign !== "" && sign !== "+" && value !== 0)
    throw faultAt(source, line, `The ${what} ${quote(text)} is negative. It must be 0 or more.`);
  return { text, line, unit: (before + between + after).toLowerCase(), withPoint, withComma };
}
