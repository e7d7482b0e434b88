// The sections of a domain and a problem. They are read together, as some published domains name a problem's objects.
import { readBrackets } from "./brackets.ts";
import {
  asList,
  asWord,
  type Expression,
  fault,
  headOf,
  type List,
  numberIn,
  operandsOf,
  type Part,
  quote,
  textOf,
  unknown,
  unsupported,
} from "./expression.ts";
import { ALWAYS, readCondition, readEffects, TOTAL_COST } from "./formulas.ts";
import type { LiftedTask, Schema } from "./lifted-task.ts";
import { nameIn, Vocabulary } from "./vocabulary.ts";

const SECTIONS: Record<Part, string[]> = {
  domain: [":requirements", ":types", ":constants", ":predicates", ":functions", ":action"],
  problem: [":domain", ":requirements", ":objects", ":init", ":goal", ":metric"],
};

const UNSUPPORTED_SECTIONS = new Map([
  [":derived", "derived predicates"],
  [":axiom", "derived predicates"],
  [":durative-action", "durative actions"],
  [":constraints", "trajectory constraints"],
  [":process", "processes"],
  [":event", "events"],
  [":task", "hierarchical tasks"],
  [":method", "hierarchical tasks"],
  [":htn", "hierarchical tasks"],
]);

const ACTION_PARTS = [":parameters", ":precondition", ":effect"];

interface Definition {
  whole: List;
  name: string;
  sections(keyword: string): List[];
  /** What all the sections with this keyword hold. */
  contents(keyword: string): Expression[];
  /** The section that may be given only once. */
  only(keyword: string): List | undefined;
}

/** What a task uses decides whether it is supported, so its :requirements are not consulted. */
export function readTask(texts: Record<Part, string>, checkLimits: () => void = () => {}): LiftedTask {
  const domain = readDefinition(readBrackets(texts.domain, "domain", checkLimits));
  const problem = readDefinition(readBrackets(texts.problem, "problem", checkLimits));
  const words = new Vocabulary();
  const [named] = problem.contents(":domain");
  if (named && named.text !== domain.name)
    words.warn(named, `it is for the domain "${quote(named)}", but the one given is "${domain.name}".`);
  words.declareTypes(domain.contents(":types"));
  for (const { items } of [...domain.sections(":constants"), ...problem.sections(":objects")])
    words.declareObjects(items.slice(1));
  words.declarePredicates(domain.contents(":predicates"));
  words.declareFunctions(domain.contents(":functions"));

  const names = new Set<string>();
  const schemas = domain.sections(":action").map((section) => {
    checkLimits();
    const schema = readAction(words, section);
    if (names.has(schema.name)) words.warn(section, `a second action is called "${schema.name}". Both are used.`);
    names.add(schema.name);
    return schema;
  });
  const start = readInit(words, problem.contents(":init"), checkLimits);
  const goalSection = problem.only(":goal");
  if (!goalSection) throw fault(problem.whole, "it has no (:goal ...).");
  const [wanted] = operandsOf(goalSection, 1, "(:goal CONDITION)");
  const goal = readCondition(words, wanted, []);
  const goalTexts = (headOf(wanted) === "and" ? (wanted.items?.slice(1) ?? []) : [wanted]).map(textOf);
  const metric = problem.only(":metric");
  const hasCosts = schemas.some(({ effects }) => effects.some(({ costs }) => costs.length > 0));
  const minimizesCost = metric !== undefined && readMetric(metric) === TOTAL_COST;
  if (hasCosts && !metric)
    words.warn(problem.whole, "with no (:metric minimize (total-cost)), every action counts 1, whatever its cost.");
  if (minimizesCost && !hasCosts) words.warn(metric, "no action increases total-cost, so every plan costs 0.");
  const { objects, symbols, warnings } = words;
  return { objects: [...objects.keys()], symbols, schemas, ...start, goal, goalTexts, minimizesCost, warnings };
}

function readDefinition(whole: List): Definition {
  const { part } = whole;
  const other: Part = part === "domain" ? "problem" : "domain";
  const [, title = whole, ...rest] = whole.items;
  if (headOf(title) === other) throw fault(title, `this is a ${other}. Give the domain first, and then the problem.`);
  if (!title.items || headOf(title) !== part) throw fault(title, `expected (${part} NAME) after "define".`);
  const name = quote(operandsOf(title, 1, `(${part} NAME)`)[0]);
  const all = rest.map((item) => {
    const section = asList(item, `a section, such as (${SECTIONS[part][2]} ...),`);
    const keyword = asWord(section.items[0] ?? section, "a keyword");
    const feature = UNSUPPORTED_SECTIONS.get(keyword.text);
    if (feature) throw unsupported(keyword, feature, keyword.text);
    if (SECTIONS[part].includes(keyword.text)) return section;
    if (SECTIONS[other].includes(keyword.text)) throw fault(keyword, `${keyword.text} belongs in the ${other}.`);
    throw unknown("section", keyword, SECTIONS[part], "Is a bracket out of place?");
  });
  const sections = (keyword: string): List[] => all.filter((section) => headOf(section) === keyword);
  return {
    whole,
    name,
    sections,
    contents: (keyword) => sections(keyword).flatMap(({ items }) => items.slice(1)),
    only(keyword) {
      const [first, second] = sections(keyword);
      if (second) throw fault(second, `there is already a ${keyword}, on line ${first.line}.`);
      return first;
    },
  };
}

function readAction(words: Vocabulary, section: List): Schema {
  const { items, line } = section;
  const name = nameIn(items[1] ?? section, "action").text;
  const parts = new Map<string, Expression>();
  for (let at = 2; at < items.length; at += 2) {
    const keyword = items[at];
    if (keyword.items) throw fault(keyword, `${quote(keyword)} follows no keyword. Join several with (and ...).`);
    if (!ACTION_PARTS.includes(keyword.text)) throw unknown("keyword", keyword, ACTION_PARTS);
    if (parts.has(keyword.text)) throw fault(keyword, `"${name}" has a second ${keyword.text}.`);
    if (!items[at + 1]?.items) throw fault(keyword, `something in brackets must follow ${keyword.text}.`);
    parts.set(keyword.text, items[at + 1]);
  }
  const [parameters, precondition, effect] = ACTION_PARTS.map((keyword) => parts.get(keyword));
  const scope = parameters ? words.within([], parameters) : [];
  return {
    name,
    line,
    parameters: [...scope],
    precondition: precondition ? readCondition(words, precondition, scope) : ALWAYS,
    effects: effect ? readEffects(words, effect, scope) : [],
  };
}

function readInit(
  words: Vocabulary,
  items: Expression[],
  checkLimits: () => void,
): Pick<LiftedTask, "init" | "values"> {
  const start: Pick<LiftedTask, "init" | "values"> = { init: [], values: [] };
  const said = new Map<string, { value: number | boolean; line: number }>();
  const state = (subject: List, value: number | boolean): void => {
    const key = subject.items.map(({ text }) => text).join(" ");
    const earlier = said.get(key) ?? { value, line: subject.line };
    if (earlier.value !== value) throw fault(subject, `this contradicts ${quote(subject)} on line ${earlier.line}.`);
    said.set(key, earlier);
  };
  const read = (item: Expression): void => {
    checkLimits();
    const list = asList(item, "a fact");
    const head = headOf(list);
    if (head === "and") list.items.slice(1).forEach(read);
    else if (head === "not") {
      const atom = asList(operandsOf(list, 1, "(not ATOM)")[0], "an atom");
      words.atom(atom, []);
      state(atom, false);
    } else if (head === "=") {
      const [left, right] = operandsOf(list, 2, "(= (FUNCTION ...) NUMBER)");
      const [term, value] = [asList(left, "a function"), numberIn(right)];
      if (value === undefined) throw fault(right, `expected a number, but found "${quote(right)}".`);
      state(term, value);
      if (headOf(term) !== TOTAL_COST) start.values.push({ ...words.atom(term, [], "function"), value });
      else if (value !== 0) words.warn(list, `a plan's cost is that of its actions, without this ${value}.`);
    } else if (head === "at" && list.items[2]?.items && numberIn(list.items[1]) !== undefined)
      throw unsupported(list, "timed initial literals", quote(list));
    else {
      start.init.push(words.atom(list, []));
      state(list, true);
    }
  };
  items.forEach(read);
  return start;
}

/** What is to be minimized. Where actions take no time of their own, total-time is the length of the plan. */
function readMetric(metric: List): string {
  const [direction, measure] = operandsOf(metric, 2, "(:metric minimize (total-cost))");
  if (/^maximi[sz]e$/.test(direction.text ?? ""))
    throw fault(direction, `a metric to ${direction.text} is not supported. Only "minimize (total-cost)" is.`);
  if (!/^minimi[sz]e$/.test(direction.text ?? ""))
    throw unknown("direction", asWord(direction, "minimize"), ["minimize"]);
  const name = measure.text ?? (measure.items.length === 1 ? headOf(measure) : undefined);
  if (name === TOTAL_COST || name === "total-time") return name;
  throw unsupported(measure, "metrics other than (total-cost)", quote(measure));
}
