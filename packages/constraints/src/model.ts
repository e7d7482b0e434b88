import { type InPlaceProblem, ProblemError } from "@statespace/search";
import { NONE } from "./agenda.ts";
import { Brancher, type Preferences } from "./brancher.ts";
import { ChoiceTree } from "./choice-tree.ts";
import type { Constraint, Domains, Variable } from "./constraint.ts";
import { copyWords } from "./copy-words.ts";
import { LARGEST_VALUE, MOST_VARIABLES } from "./decision.ts";
import { labelling } from "./labelling.ts";
import { Network } from "./network.ts";

export interface LabellingOptions extends Preferences {
  /** What moves call a variable. The default is `x0`, `x1` and so on. */
  name?(variable: Variable): string;
  /** Each variable's value in this problem alone, or -1 to leave it open. One model then serves many sets of clues. */
  clues?: ArrayLike<number>;
}

interface Declarations {
  /** Pairs, one for each variable: its least value and its greatest. */
  ranges: number[];
  constraints: Constraint[];
  /** Kept until the model changes. */
  compiled?: Compiled;
}

/** The model's network, and the words of its domains before any propagation. */
interface Compiled {
  network: Network;
  start: Int32Array;
}

let declarationsOf: (model: Model) => Declarations;

/** Variables and the constraints on them. */
export class Model {
  readonly #declarations: Declarations = { ranges: [], constraints: [], compiled: undefined };

  static {
    declarationsOf = (model) => model.#declarations;
  }

  /** A new variable, which takes a whole number from `min` to `max`. Both lie between 0 and 1023. */
  variable(min: number, max: number): Variable {
    const { ranges } = this.#declarations;
    if (!(Number.isInteger(min) && Number.isInteger(max) && min >= 0 && min <= max && max <= LARGEST_VALUE))
      throw new ProblemError(
        `A variable needs whole numbers with 0 <= min <= max <= ${LARGEST_VALUE}, not ${min} and ${max}.`,
      );
    if (ranges.length === 2 * MOST_VARIABLES)
      throw new ProblemError(`A model has at most ${MOST_VARIABLES} variables.`);
    this.#declarations.compiled = undefined;
    return (ranges.push(min, max) >> 1) - 1;
  }

  variables(count: number, min: number, max: number): Variable[] {
    return Array.from({ length: count }, () => this.variable(min, max));
  }

  add(constraint: Constraint): void {
    const { ranges, constraints } = this.#declarations;
    const { variables } = constraint;
    for (let at = 0; at < variables.length; at++)
      if (variables[at] >>> 0 !== variables[at] || 2 * variables[at] >= ranges.length)
        throw new ProblemError(`A constraint names ${variables[at]}, which is not one of this model's variables.`);
    constraints.push(constraint);
    this.#declarations.compiled = undefined;
  }

  /** The model as it now stands, for any of the engine's algorithms. Each solution is the last state of one path. */
  problem(options: LabellingOptions = {}): InPlaceProblem<Domains, string> {
    const { name = (variable) => `x${variable}`, order } = options;
    const { network, start } = compile(this, options.clues);
    if (order && !(order.length === network.variableCount && isPermutation(order)))
      throw new ProblemError("order must list each of the model's variables once.");
    return labelling(network, start, new ChoiceTree(new Brancher(network, options)), name);
  }
}

function isPermutation(numbers: readonly number[]): boolean {
  const seen = new Uint8Array(numbers.length);
  for (const number of numbers) seen[number] = 1;
  return !seen.includes(0);
}

export function compile(model: Model, clues?: ArrayLike<number>): Compiled {
  const declarations = declarationsOf(model);
  declarations.compiled ??= compileAfresh(declarations);
  const { network } = declarations.compiled;
  const start = copyWords(declarations.compiled.start);
  if (clues) fixClues(start, network, clues);
  return { network, start };
}

function fixClues(words: Int32Array, { variableCount, shift }: Network, clues: ArrayLike<number>): void {
  if (clues.length !== variableCount) throw new ProblemError("clues must have an entry for each of the variables.");
  for (let variable = 0; variable < variableCount; variable++) {
    const value = clues[variable];
    if (value === NONE) continue;
    const first = variable << shift;
    if (value >>> 0 !== value || value >>> 5 >= 1 << shift || (words[first + (value >> 5)] & (1 << value)) === 0)
      throw new ProblemError(
        `The clue for variable ${variable} is ${value}, which is neither one of its values nor -1.`,
      );
    for (let word = 0; word < 1 << shift; word++) words[first + word] = word === value >> 5 ? 1 << value : 0;
  }
}

function compileAfresh({ ranges, constraints }: Declarations): Compiled {
  const count = ranges.length / 2;
  let largest = 0;
  for (let at = 1; at < ranges.length; at += 2) if (ranges[at] > largest) largest = ranges[at];
  const network = new Network(count, largest, [...constraints]);
  const start = new Int32Array(count << network.shift);
  for (let variable = 0; variable < count; variable++)
    for (let value = ranges[2 * variable]; value <= ranges[2 * variable + 1]; value++)
      start[(variable << network.shift) + (value >> 5)] |= 1 << value;
  return { network, start };
}
