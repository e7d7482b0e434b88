import { faultAt, type Located, quote, type Source } from "./faults.ts";

// A currency, the number, and a unit.
const AMOUNT =
  /^(\p{Sc}?) ?([-+\u2212]?) ?(\p{Sc}?)((?:\d|[.,]\d)(?:[\d.,]|['\u2019 ](?=\d{3}\b))*)(e[-+]?\d+)? ?([\p{L}\p{Sc}%]{0,12})$/iu;
const INFINITY = /^(inf|infinity|\u221e)$/i;
const WITH_POINT = /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$/;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/;

export function isNumber(text: string): boolean {
  return AMOUNT.test(text) || INFINITY.test(text);
}

/** Whether the text is a way of writing this number, or the number in this other text. */
export function mayMean(text: string, other: number | string): boolean {
  if (text === other) return true;
  const values = typeof other === "number" ? [other] : valuesOf(other);
  return valuesOf(text).some((value) => values.includes(value));
}

function valuesOf(text: string): number[] {
  const { withPoint, withComma, isNegative } = amountIn(text);
  return isNegative ? [] : [withPoint, withComma].filter((value) => value !== undefined);
}

interface NumberColumn {
  source: Source;
  /** Such as "cost". */
  what: string;
  /** The file is of a kind that is usually written with decimal commas, so that 1.234 may be over a thousand. */
  expectsCommas?: boolean;
  allowsInfinity?: boolean;
  /** What to say after refusing a value that is missing, or is no amount. */
  advice?: string;
}

/** Reads a column of amounts together, as one value may show whether a comma in another marks decimals or thousands. */
export function readNumbers(cells: readonly Located[], column: NumberColumn): { numbers: number[]; doubt?: string } {
  const { source, what } = column;
  const amounts = cells.map((cell) => checkedAmount(cell, column));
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
  const numbers = amounts.map(({ text, line, withPoint, withComma }) => {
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
  // What looks like a unit may be a slip for a digit.
  const bare = measured.length > 0 && amounts.find(({ unit }, index) => unit === "" && numbers[index] !== 0);
  if (!bare) return { numbers };
  const [{ text, line }] = measured;
  return {
    numbers,
    doubt: `The ${what} ${quote(text)} on line ${line} has a unit and ${quote(bare.text)} on line ${bare.line} has none. They were read as the same.`,
  };
}

/** The size if decimals follow a point, and if they follow a comma. A text that is no amount has neither. */
interface Amount {
  unit: string;
  withPoint?: number;
  withComma?: number;
  isNegative: boolean;
}

function amountIn(text: string): Amount {
  if (/^\d{1,15}$/.test(text)) return { unit: "", withPoint: Number(text), withComma: Number(text), isNegative: false };
  const [, before = "", sign, between = "", spaced = "?", exponent = "", after = ""] = AMOUNT.exec(text) ?? [];
  const digits = spaced.replace(/['\u2019 ]/g, "");
  const withPoint = WITH_POINT.test(digits) ? Number(digits.replaceAll(",", "") + exponent) : undefined;
  const withComma = WITH_COMMA.test(digits)
    ? Number(digits.replaceAll(".", "").replace(",", ".") + exponent)
    : undefined;
  const isNegative = Boolean(sign) && sign !== "+" && (withPoint ?? withComma) !== 0;
  return { unit: (before + between + after).toLowerCase(), withPoint, withComma, isNegative };
}

function checkedAmount({ text, line }: Located, column: NumberColumn): Omit<Amount, "isNegative"> & Located {
  const { source, what, allowsInfinity, advice } = column;
  if (allowsInfinity && INFINITY.test(text)) return { text, line, unit: "", withPoint: Infinity, withComma: Infinity };
  const { unit, withPoint, withComma, isNegative } = amountIn(text);
  const value = withPoint ?? withComma;
  if (Number.isFinite(value) && !isNegative) return { text, line, unit, withPoint, withComma };
  const cause =
    text === ""
      ? `This line has no ${what}, though others have.`
      : `The ${what} ${quote(text)} is ${value === undefined ? "not a number" : isNegative ? "negative. It must be 0 or more" : "too large"}.`;
  throw faultAt(source, line, advice ? `${cause} ${advice}` : cause);
}
