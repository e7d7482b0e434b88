// Renamings of a model's variables and values that leave its rules and its goal as they are (Pochter, Zohar and
// Rosenschein, 2011). They are found as graph automorphisms are: give each fact a colour, split the colours by what the
// rules do with them, and single out one fact after another until no two are alike. Colours are hashes, which only guide
// the search: each renaming is checked against the rules themselves.
import type { Facts } from "../model/facts.ts";
import { type Model, range } from "../model/model.ts";

/** The fact that each fact becomes. */
export type Permutation = Int32Array;

/** A variable, the goal or a rule, as the facts that it mentions and the role of each. */
interface Mention {
  kind: number;
  facts: number[];
  roles: number[];
}

/** In facts mentioned. What has been found by then is kept. */
const MOST_WORK = 20_000_000;
/** With more, that work would be spent before the first symmetry was found. */
const MOST_RULES = 100_000;

/** Generators of some of the symmetries. A model that copies, or has conditional effects, is given none. */
export function findSymmetries(model: Model, facts: Facts): Permutation[] {
  if (model.rules.length > MOST_RULES) return [];
  if (model.rules.some(({ copy, also }) => copy.length + also.length > 0)) return [];
  const mentions = mentionsIn(model, facts);
  const { count } = facts;
  const size = mentions.reduce((sum, mention) => sum + mention.facts.length, count);
  let work = 0;

  function refined(start: Int32Array): Int32Array {
    let colours = start;
    for (let known = new Set(colours).size; work < MOST_WORK; work += size) {
      const next = colours.map((colour) => mix(colour, 1));
      for (const { kind, facts, roles } of mentions) {
        let sum = kind;
        for (let at = 0; at < facts.length; at++) sum = (sum + mix(colours[facts[at]], roles[at])) | 0;
        for (let at = 0; at < facts.length; at++) next[facts[at]] += mix(sum, roles[at]);
      }
      colours = next;
      const found = new Set(colours).size;
      if (found <= known) break;
      known = found;
    }
    work += size;
    return colours;
  }
  const singledOut = (colours: Int32Array, fact: number): Int32Array =>
    refined(colours.with(fact, mix(colours[fact], 2)));

  // Swapping two variables that never change gains nothing.
  const isConstant = (fact: number): boolean => model.sizes[facts.variableOf[fact]] === 1;
  const path = [refined(Int32Array.from(range(count), (fact) => (isConstant(fact) ? mix(fact, 3) : 0)))];
  const chosen: number[] = [];
  for (let fact = firstAlike(path[0]); fact >= 0; fact = firstAlike(path[chosen.length])) {
    if (work > MOST_WORK / 2) return [];
    path.push(singledOut(path[chosen.length], fact));
    chosen.push(fact);
  }

  /** Follows the first path's choices from another beginning. */
  function renamingVia(level: number, other: number): Permutation | undefined {
    let colours = singledOut(path[level], other);
    for (let depth = level + 1; work < MOST_WORK; depth++) {
      const guess = matching(path[depth], colours);
      if (!guess) return undefined;
      if (isSymmetry(guess)) return guess;
      if (depth === chosen.length) return undefined;
      colours = singledOut(colours, guess[chosen[depth]]);
    }
    return undefined;
  }

  let written: Set<string> | undefined;
  function isSymmetry(image: Permutation): boolean {
    written ??= new Set(mentions.map((mention) => spelt(mention)));
    return mentions.every((mention) => {
      work += mention.facts.length;
      return mention.facts.every((fact) => image[fact] === fact) || written?.has(spelt(mention, image));
    });
  }

  const generators: Permutation[] = [];
  for (let level = chosen.length - 1; level >= 0; level--) {
    let orbit = orbitOf(chosen[level], generators);
    for (let other = 0; other < count && work < MOST_WORK; other++) {
      if (path[level][other] !== path[level][chosen[level]] || orbit.has(other)) continue;
      const found = renamingVia(level, other);
      if (!found) continue;
      generators.push(found);
      orbit = orbitOf(chosen[level], generators);
    }
  }
  return generators;
}

function mentionsIn({ sizes, goal, rules }: Model, { offsets }: Facts): Mention[] {
  const kinds = new Map<number | string, number>();
  const mention = (kind: number | string, ...byRole: number[][]): Mention => {
    if (!kinds.has(kind)) kinds.set(kind, kinds.size);
    const roles = byRole.flatMap((facts, role) => facts.map(() => role));
    return { kind: kinds.get(kind) as number, facts: byRole.flat(), roles };
  };
  const allowed = (tests: Model["goal"]): number[] =>
    tests.flatMap(({ variable, values }) => values.map((value) => offsets[variable] + value));
  const possible = rules.filter(({ when }) => when.every(({ values }) => values.length > 0));
  return [
    ...sizes.map((size, variable) => mention("variable", allowed([{ variable, values: range(size) }]))),
    mention("goal", allowed(goal)),
    ...possible.map(({ cost, when, set }) =>
      mention(
        cost,
        allowed(when),
        set.map(({ variable, value }) => offsets[variable] + value),
      ),
    ),
  ];
}

function spelt({ kind, facts, roles }: Mention, image?: Permutation): string {
  return `${kind}:${Int32Array.from(facts, (fact, at) => 2 * (image ? image[fact] : fact) + roles[at]).sort()}`;
}

/** The first fact that has another's colour, or -1. */
function firstAlike(colours: Int32Array): number {
  const last = new Map(Array.from(colours, (colour, fact) => [colour, fact]));
  return colours.findIndex((colour, fact) => last.get(colour) !== fact);
}

/** Pairs each fact with one of its colour: itself if it can, as most symmetries move little. */
function matching(from: Int32Array, to: Int32Array): Permutation | undefined {
  const free = new Map<number, number[]>();
  for (let fact = to.length - 1; fact >= 0; fact--)
    if (from[fact] !== to[fact] && !free.get(to[fact])?.push(fact)) free.set(to[fact], [fact]);
  const image = from.map((colour, fact) => (colour === to[fact] ? fact : (free.get(colour)?.pop() ?? -1)));
  return image.includes(-1) ? undefined : image;
}

function orbitOf(fact: number, generators: readonly Permutation[]): Set<number> {
  const orbit = new Set([fact]);
  for (const member of orbit) for (const image of generators) orbit.add(image[member]);
  return orbit;
}

function mix(value: number, salt: number): number {
  let hash = Math.imul(value + Math.imul(salt + 1, 0x9e3779b9), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  return hash ^ (hash >>> 13);
}
