// Small random tasks as text.

/** A whole number from 0 to `below - 1`. */
export type Random = (below: number) => number;

const TYPES = ["object", "left", "right", "twig", "(either twig right)"];
const PREDICATES = { flag: 0, mark: 1, at: 2, held: 1, link: 2, fixed: 1 };
const CHANGING = ["flag", "mark", "at", "held"];

/**
 * With `adl` it uses every connective. Many actions move a token, so that there are invariants to find, and some of them
 * break one. With `alike`, the goal and the fixed facts treat some objects the same, so that there are symmetries.
 */
export function randomTask(random: Random, { adl = false, alike = false }): { domain: string; problem: string } {
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)];
  const some = (most: number, make: () => string): string => Array.from({ length: random(most + 1) }, make).join(" ");
  const atom = (terms: string[], names = Object.keys(PREDICATES)): string => {
    const name = pick(names) as keyof typeof PREDICATES;
    return `(${[name, ...Array.from({ length: PREDICATES[name] }, () => pick(terms))].join(" ")})`;
  };
  const literal = (terms: string[], names?: string[]): string =>
    random(3) === 0 ? `(not ${atom(terms, names)})` : atom(terms, names);
  const quantified = (word: string, terms: string[], body: (terms: string[]) => string): string => {
    const variable = pick(["?q", "?r", "?x"]);
    return `(${word} (${variable} - ${pick(TYPES)}) ${body([...terms, variable, variable])})`;
  };
  const condition = (terms: string[], depth: number): string => {
    const inner = (within = terms): string => condition(within, depth - 1);
    if (!adl || depth === 0) return random(6) === 0 ? `(not (= ${pick(terms)} ${pick(terms)}))` : literal(terms);
    return pick([
      () => condition(terms, 0),
      () => `(and ${some(2, inner.bind(null, terms))})`,
      () => `(or ${inner()} ${some(2, inner.bind(null, terms))})`,
      () => `(not ${inner()})`,
      () => `(imply ${inner()} ${inner()})`,
      () => quantified(pick(["forall", "exists"]), terms, inner),
    ])();
  };
  const effect = (terms: string[], depth: number): string => {
    const inner = (within = terms): string => effect(within, depth - 1);
    if (!adl || depth === 0) return literal(terms, random(3) === 0 ? CHANGING : ["flag", "mark"]);
    const [thing, from, to] = [pick(terms), pick(terms), pick(terms)];
    return pick([
      () => effect(terms, 0),
      () => `(when ${condition(terms, random(3))} (and ${inner()} ${some(1, inner.bind(null, terms))}))`,
      () => `(when (at ${thing} ${from}) (and (not (at ${thing} ${from})) (at ${thing} ${to})))`,
      () => quantified("forall", terms, inner),
    ])();
  };
  const moves = [
    ["(at ?x ?y)", "(not (at ?x ?y)) (at ?x ?z)"],
    ["(at ?x ?y)", "(not (at ?x ?y)) (held ?x)"],
    ["(held ?x)", "(at ?x ?y) (not (held ?x))"],
    ["(at ?x ?y) (at ?z k)", "(not (at ?x ?y)) (not (at ?z k)) (at ?x k) (at ?z ?y)"],
    ["", ""],
  ];
  const actions = Array.from({ length: 2 + random(3) }, (_, number) => {
    const [needs, does] = pick(moves);
    const variables = does.includes("?z") ? ["?x", "?y", "?z"] : does ? ["?x", "?y"] : ["?x", "?y"].slice(random(3));
    const terms = [...variables, ...variables, "k"];
    const cost = pick(["0", "1", "2", "0.5", `(price ${pick(terms)})`]);
    return `(:action act${number}
      :parameters (${variables.map((variable) => `${variable} - ${random(2) ? "object" : pick(TYPES)}`).join(" ")})
      :precondition (and ${needs} ${some(random(3), () => condition(terms, 3))})
      :effect (and ${does} ${some(2, () => effect(terms, 3))} (increase (total-cost) ${cost})))`;
  });
  const objects = ["k", "a", "b", "c"];
  const forAlike = (text: string): string =>
    alike
      ? ["abc", "acb", "bac", "bca", "cab", "cba"]
          .map((to) => text.replace(/\b[abc]\b/g, (name) => to["abc".indexOf(name)]))
          .join(" ")
      : text;
  const prices = alike ? [1, 3, 3, 3] : objects.map(() => random(4));
  const goal =
    random(4) === 0 ? condition(objects, 3) : `${atom(objects, CHANGING)} ${some(2, () => literal(objects, CHANGING))}`;
  return {
    domain: `(define (domain random) (:types twig - left right) (:constants k - ${pick(TYPES.slice(0, 4))})
      (:predicates (flag) (mark ?a) (at ?a ?b) (held ?a) (link ?a ?b) (fixed ?a))
      (:functions (total-cost) (price ?a))
      ${actions.join("\n")})`,
    problem: `(define (problem one) (:domain random) (:objects ${alike ? "a b c - twig" : "a - left b - right c - twig"})
      (:init ${objects.map((thing) => (random(4) ? `(at ${thing} ${pick(objects)})` : "")).join(" ")}
        ${some(2, () => atom(objects, CHANGING))} ${forAlike(some(6, () => atom(objects, ["link", "fixed"])))}
        ${objects.map((thing, at) => (alike || random(8) ? `(= (price ${thing}) ${prices[at]})` : "")).join(" ")})
      (:goal (and ${alike && random(2) ? forAlike(pick(["(at a k)", "(held a)", "(mark a)"])) : goal}))
      ${random(2) ? "(:metric minimize (total-cost))" : ""})`,
  };
}
