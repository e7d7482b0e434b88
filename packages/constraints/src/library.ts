import { ProblemError } from "@statespace/search";
import type { Constraint, Variable } from "./constraint.ts";

function oneEach(name: string, numbers: readonly number[], variables: readonly Variable[]): void {
  if (numbers.length !== variables.length || !numbers.every(Number.isInteger))
    throw new ProblemError(`The ${name} must be whole numbers, one for each of the ${variables.length} variables.`);
}

/** No two of the variables are equal, once each has had its offset added. */
export function allDifferent(
  variables: readonly Variable[],
  offsets: readonly number[] = variables.map(() => 0),
): Constraint {
  oneEach("offsets", offsets, variables);
  return {
    variables,
    propagate(domains) {
      let least = Infinity;
      let greatest = -Infinity;
      for (let i = 0; i < variables.length; i++) {
        const min = domains.min(variables[i]) + offsets[i];
        const max = domains.max(variables[i]) + offsets[i];
        least = Math.min(least, min);
        greatest = Math.max(greatest, max);
        if (min < max) continue;
        for (let j = 0; j < variables.length; j++)
          if (j !== i && !domains.remove(variables[j], min - offsets[j])) return false;
      }
      // More pigeons than holes would take a search exponential time to see.
      return variables.length === 0 || greatest - least + 1 >= variables.length;
    },
  };
}

/** The variables, each times its coefficient, add up to `total`. */
export function sum(
  variables: readonly Variable[],
  total: number,
  coefficients: readonly number[] = variables.map(() => 1),
): Constraint {
  oneEach("coefficients", coefficients, variables);
  return {
    variables,
    propagate(domains) {
      const ends = variables.map((variable, i) => [
        coefficients[i] * domains.min(variable),
        coefficients[i] * domains.max(variable),
      ]);
      const lows = ends.map((pair) => Math.min(...pair));
      const highs = ends.map((pair) => Math.max(...pair));
      const roomAbove = lows.reduce((room, low) => room - low, total);
      const roomBelow = highs.reduce((room, high) => room + high, -total);
      if (!(roomAbove >= 0 && roomBelow >= 0)) return false;
      return variables.every((variable, i) =>
        domains.values(variable).every((value) => {
          const term = coefficients[i] * value;
          return (term <= lows[i] + roomAbove && term >= highs[i] - roomBelow) || domains.remove(variable, value);
        }),
      );
    },
  };
}

/** `test` accepts the variables' values. It is asked once all of them but one are fixed. */
export function satisfies(variables: readonly Variable[], test: (...values: number[]) => boolean): Constraint {
  const distinct = [...new Set(variables)];
  return {
    variables,
    idempotent: true,
    propagate(domains) {
      const open = distinct.filter((variable) => domains.size(variable) > 1);
      if (open.length > 1) return true;
      const [last] = open;
      const accepts = (value: number): boolean =>
        test(...variables.map((variable) => (variable === last ? value : domains.min(variable))));
      if (open.length === 0) return accepts(0);
      return domains.values(last).every((value) => accepts(value) || domains.remove(last, value));
    },
  };
}
