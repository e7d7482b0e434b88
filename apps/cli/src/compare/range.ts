import { MOST_RUNS, tooMany } from "@statespace/compare/plan";
import { InputError } from "@statespace/puzzle-kit";

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})(?:\.\.(${NUMBER})(?::(${NUMBER}))?)?$`);

/** The values of `1..5`, `10..100:10` or `2,4,8`. Nothing, for text that is no attempt at a range. */
export function parseRange(text: string, name: string): number[] | undefined {
  if (!/\.\.|,/.test(text)) return undefined;
  const refuse = (why: string): InputError =>
    new InputError(`${name}: ${JSON.stringify(text.slice(0, 40))} ${why}.`, { parameter: name });
  if (/,0\d/.test(text)) throw refuse("could be one number or a list. Leave the commas out of a number");
  return text.split(",").flatMap((item) => {
    const match = RANGE.exec(item.trim());
    if (!match) throw refuse("is not a range such as 1..5, 10..100:10 or 2,4,8");
    const [first, last, step] = [match[1], match[2] ?? match[1], match[3] ?? 1].map(Number);
    if (last < first || step <= 0) throw refuse("must go upwards, by a step of more than 0");
    // 0.1..0.3:0.1 must reach 0.3, although its steps don't add up to that exactly.
    const count = Math.floor((last - first) / step + 1e-9) + 1;
    if (count > MOST_RUNS) throw tooMany(count, "instance");
    return Array.from({ length: count }, (_, at) => Number((first + at * step).toPrecision(15)));
  });
}
