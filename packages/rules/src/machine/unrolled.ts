// A small model's moves as straight-line code, which holds nothing but whole numbers that were worked out here.
import { generate } from "@statespace/search/internal";
import type { Effect, Rule, Test } from "../model/model.ts";
import type { DecisionTree } from "./decision-tree.ts";
import type { Effects } from "./effects.ts";
import type { Layout } from "./layout.ts";

/** With more, a decision tree is quicker than making every test. */
const MOST_TESTS = 128;
const MOST_WRITES = 1024;
const MOST_WORDS = 8;
/** Each start of a batch compiles the same rules, and need not warm their code up again. */
const MOST_KEPT = 16;
const kept = /* @__PURE__ */ new Map<string, unknown>();

function functionOf<Made>(source: string): Made | undefined {
  if (!kept.has(source)) {
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(source, generate(source));
  }
  return kept.get(source) as Made | undefined;
}

function isSmall(rules: readonly Rule[], { words, sizes }: Layout): boolean {
  return words <= MOST_WORDS && rules.length <= MOST_WRITES && sizes.every((size) => size <= 32);
}

function loads({ words }: Layout, from: string): string {
  return Array.from({ length: words }, (_, word) => `const w${word} = states[${from} + ${word}];`).join(" ");
}

function fieldOf(variable: number, { word, shift, mask }: Layout): string {
  return `((w${word[variable]} >> ${shift[variable]}) & ${mask[variable]})`;
}

/** 1 if the tests pass and 0 if not. */
function passes(tests: readonly Test[], layout: Layout): string {
  const bits = ({ values }: Test): number => values.reduce((bits, value) => bits | (1 << value), 0);
  return `(${[...tests.map((test) => `(${bits(test)} >> ${fieldOf(test.variable, layout)})`), 1].join(" & ")})`;
}

/** As a decision tree's `match`, into `matches`. Nothing, if the model is too large or code can't be generated. */
export function unrolledMatch(
  rules: readonly Rule[],
  layout: Layout,
): ((states: Int32Array, at: number, matches: DecisionTree["matches"]) => number) | undefined {
  if (!isSmall(rules, layout) || rules.reduce((tests, { when }) => tests + when.length, 0) > MOST_TESTS)
    return undefined;
  const conditions = rules.map(({ when }) => passes(when, layout));
  // Rules that follow each other often have one condition.
  const lines = conditions.map((condition, move) => {
    const opening = condition === conditions[move - 1] ? "" : `if ${condition} {`;
    return `${opening} matches[count++] = ${move}; ${condition === conditions[move + 1] ? "" : "}"}`;
  });
  return functionOf(
    `(states, at, matches) => { ${loads(layout, "at")} let count = 0;\n${lines.join("\n")}\nreturn count; }`,
  );
}

/** As `Effects.apply`, on the same terms. */
export function unrolledApply(rules: readonly Rule[], layout: Layout): Effects["apply"] | undefined {
  if (!isSmall(rules, layout)) return undefined;
  const effects = rules.flatMap((rule) => [rule, ...rule.also]);
  if (effects.reduce((writes, { set, copy }) => writes + set.length + copy.length, 0) > MOST_WRITES) return undefined;
  const { word, shift, mask } = layout;
  const write = (variable: number, value: string | number): string =>
    `n${word[variable]} = (n${word[variable]} & ${~(mask[variable] << shift[variable])}) | (${value} << ${shift[variable]});`;
  const writes = ({ set, copy }: Effect): string =>
    [
      ...set.map(({ variable, value }) => write(variable, value)),
      ...copy.map(({ variable, source }) => write(variable, fieldOf(source, layout))),
    ].join(" ");
  const cases = rules.map((rule, move) => {
    const conditional = rule.also.map((effect) => `if (${passes(effect.when, layout)}) { ${writes(effect)} }`);
    return `case ${move}: ${writes(rule)} ${conditional.join(" ")} break;`;
  });
  const each = (line: (word: number) => string): string =>
    Array.from({ length: layout.words }, (_, at) => line(at)).join(" ");
  return functionOf(`(move, states, from, to) => { ${loads(layout, "from")} ${each((at) => `let n${at} = w${at};`)}
switch (move) {\n${cases.join("\n")}\n}
${each((at) => `states[to + ${at}] = n${at};`)} }`);
}
