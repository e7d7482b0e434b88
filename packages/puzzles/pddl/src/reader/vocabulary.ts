// The names that a task declares: types, objects, predicates and functions.
import { countOf } from "@statespace/puzzle-kit/words";
import { LIMITS } from "../limits.ts";
import {
  asList,
  asWord,
  type Expression,
  fault,
  headOf,
  type List,
  type Place,
  placed,
  quote,
  unknown,
  unsupported,
  type Word,
} from "./expression.ts";
import type { Atom, Term, Variable } from "./lifted-task.ts";

const ROOT_TYPE = "object";
const MOST_WARNINGS = 5;

interface Signature {
  symbol: number;
  declaration: List;
  /** For each argument, the types that it may have. */
  types: string[][];
}

/** The variables that may be used, by name. An inner one hides an outer one of the same name. */
export type Scope = readonly (Variable & { name: string; types: string[] })[];

/** `a b - t c` as each entry with its types, of which `either` gives several. */
function typedList(items: readonly Expression[]): { entry: Expression; types: Word[] }[] {
  const entries: { entry: Expression; types: Word[] }[] = [];
  let untypedFrom = 0;
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (/^[–—−]/.test(item.text ?? "")) throw fault(item, `"${quote(item)}" has a long dash. Type a plain "-".`);
    if (!item.text?.startsWith("-")) {
      entries.push({ entry: item, types: [] });
      continue;
    }
    // "-bird" is not in the grammar, but it can only mean "- bird".
    const type = item.text === "-" ? items[++at] : { ...item, text: item.text.slice(1) };
    if (!type) throw fault(item, 'a type must follow "-".');
    const types = (headOf(type) === "either" ? (type.items?.slice(1) ?? []) : [type]).map((one) => nameIn(one, "type"));
    if (types.length === 0) throw fault(type, "(either) needs at least one type.");
    for (; untypedFrom < entries.length; untypedFrom++) entries[untypedFrom].types = types;
  }
  return entries;
}

export function nameIn(expression: Expression, what: string): Word {
  const word = asWord(expression, `the name of ${what === "object" || what === "action" ? "an" : "a"} ${what}`);
  if (/^[?:-]|[,\p{C}]/u.test(word.text)) {
    const advice = word.text.includes(",") ? " Names are separated by spaces, not commas." : "";
    throw fault(word, `"${quote(word)}" can't be the name of any ${what}.${advice}`);
  }
  return word;
}

export class Vocabulary {
  readonly objects = new Map<string, number>();
  readonly symbols: string[] = [];
  readonly predicates = new Map<string, Signature>();
  readonly functions = new Map<string, Signature>();
  private readonly subtypes = new Map<string, Set<string>>([[ROOT_TYPE, new Set()]]);
  /** The objects that were declared with each type itself. */
  private readonly declared = new Map<string, number[]>();
  private readonly extents = new Map<string, { types: Set<string>; objects: Set<number> }>();
  private readonly doubts = new Set<string>();

  get warnings(): string[] {
    const more = this.doubts.size - MOST_WARNINGS;
    return [
      ...[...this.doubts].slice(0, MOST_WARNINGS),
      ...(more > 0 ? [`${countOf(more, "more doubt")} besides.`] : []),
    ];
  }

  warn(place: Place, message: string): void {
    this.doubts.add(placed(place, message));
  }

  declareTypes(items: readonly Expression[]): void {
    const declare = (name: string): Set<string> => {
      if (!this.subtypes.has(name)) this.subtypes.set(name, new Set());
      this.subtypes.get(ROOT_TYPE)?.add(name);
      return this.subtypes.get(name) as Set<string>;
    };
    for (const { entry, types } of typedList(items)) {
      const { text } = nameIn(entry, "type");
      declare(text);
      for (const parent of types) declare(parent.text).add(text);
    }
  }

  /** All of them come before any use of a type's objects. */
  declareObjects(items: readonly Expression[]): void {
    for (const { entry, types } of typedList(items)) {
      const { text } = nameIn(entry, "object");
      if (
        this.objects.has(text) &&
        types.some((type) => !this.declared.get(type.text)?.includes(this.objects.get(text) ?? -1))
      )
        this.warn(entry, `"${quote(entry)}" is declared again with another type, so it has both.`);
      const object = this.objects.get(text) ?? this.objects.size;
      this.objects.set(text, object);
      for (const type of this.known(types)) {
        if (!this.declared.has(type)) this.declared.set(type, []);
        this.declared.get(type)?.push(object);
      }
    }
  }

  declarePredicates(items: readonly Expression[]): void {
    for (const item of items) this.declareSymbol(item, "predicate", this.predicates);
  }

  declareFunctions(items: readonly Expression[]): void {
    for (const { entry, types } of typedList(items)) {
      if (types.some(({ text }) => text !== "number")) throw unsupported(entry, "object fluents", quote(entry));
      this.declareSymbol(entry, "function", this.functions);
    }
  }

  /** The scope with these variables at its end. */
  within(outer: Scope, list: Expression): Scope {
    const scope = [...outer];
    for (const { word, types } of this.variablesIn(asList(list, "variables, such as (?x - block),").items)) {
      if (scope.slice(outer.length).some(({ name }) => name === word.text))
        throw fault(word, `${quote(word)} is listed twice.`);
      if (scope.length === LIMITS.variables)
        throw fault(word, `more than ${LIMITS.variables} variables are in use at once, which is the limit.`);
      scope.push({ name: word.text, types, slot: scope.length, objects: this.extentOf(types).objects });
    }
    return scope;
  }

  atom(list: List, scope: Scope, what: "predicate" | "function" = "predicate"): Atom {
    const table = what === "predicate" ? this.predicates : this.functions;
    if (list.items.length === 0) throw fault(list, `expected a ${what} between the brackets of ().`);
    const name = asWord(list.items[0], `a ${what}`);
    const signature = table.get(name.text);
    if (!signature) {
      if (this.functions.has(name.text)) throw unsupported(list, "numeric fluents", `${quote(list)} is a function`);
      throw unknown(what, name, table.keys(), `Declare it under :${what}s in the domain.`);
    }
    const given = list.items.slice(1);
    const terms = given.map((item) => this.term(item, scope));
    if (terms.length !== signature.types.length)
      throw fault(
        list,
        `"${quote(name)}" takes ${countOf(signature.types.length, "argument")}, as in ` +
          `${quote(signature.declaration)}, but ${quote(list)} has ${terms.length}.`,
      );
    // Published domains break their own signatures, so this is no error.
    const misfit = terms.findIndex((term, at) => !this.mayBe(term, scope, signature.types[at]));
    if (misfit >= 0)
      this.warn(
        list,
        `in ${quote(list)}, ${quote(given[misfit])} is not of the type ${signature.types[misfit].join(" or ")}.`,
      );
    return { symbol: signature.symbol, terms };
  }

  term(expression: Expression, scope: Scope): Term {
    const word = asWord(expression, "an object or a variable");
    const variable = scope.findLast(({ name }) => name === word.text);
    const term = variable ? ~variable.slot : this.objects.get(word.text);
    if (term !== undefined) return term;
    const names = scope.map(({ name }) => name);
    if (word.text[0] === "?") {
      const advice = word.part === "domain" ? "Add it to the action's :parameters." : "Name an object in its place.";
      // Any two short variables are a letter apart, so the nearest is no guess at all.
      if (word.text.length > 3) throw unknown("variable", word, names, advice);
      const choices = names.length > 0 ? ` The choices are ${names.join(", ")}.` : "";
      throw fault(word, `there is no variable "${word.text}". ${advice}${choices}`, "unknown");
    }
    if (names.includes(`?${word.text}`)) throw unknown("object", word, [`?${word.text}`]);
    const section = word.part === "domain" ? ":constants" : ":objects";
    throw unknown("object", word, this.objects.keys(), `Declare it under ${section}.`);
  }

  private declareSymbol(item: Expression, what: string, table: Map<string, Signature>): void {
    const declaration = asList(item, `a ${what}`);
    const [first = declaration, ...rest] = declaration.items;
    const { text } = nameIn(first, what);
    const types = this.variablesIn(rest).map((variable) => variable.types);
    if (types.length > LIMITS.variables)
      throw fault(item, `"${text}" has more than ${LIMITS.variables} arguments, which is the limit.`);
    const earlier = table.get(text);
    if (!earlier) table.set(text, { symbol: this.symbols.push(text) - 1, declaration, types });
    else if (earlier.types.length !== types.length)
      throw fault(item, `"${text}" is already declared on line ${earlier.declaration.line}, with other arguments.`);
  }

  private variablesIn(items: readonly Expression[]): { word: Word; types: string[] }[] {
    return typedList(items).map(({ entry, types }) => {
      const word = asWord(entry, "a variable");
      if (!/^\?[^,]+$/.test(word.text))
        throw fault(word, `expected a variable, but found "${quote(word)}". Write them as in ?x ?y - block.`);
      return { word, types: this.known(types) };
    });
  }

  private known(types: readonly Word[]): string[] {
    for (const type of types)
      if (!this.subtypes.has(type.text))
        throw unknown("type", type, this.subtypes.keys(), "Declare it under :types in the domain.");
    return types.length > 0 ? types.map(({ text }) => text) : [ROOT_TYPE];
  }

  private mayBe(term: Term, scope: Scope, wanted: string[]): boolean {
    const { types, objects } = this.extentOf(wanted);
    if (term >= 0) return objects.has(term);
    return [...this.extentOf(scope[~term].types).types].some((type) => types.has(type));
  }

  /** These types with all that are beneath them, and their objects. */
  private extentOf(names: readonly string[]): { types: Set<string>; objects: Set<number> } {
    const key = names.join(" ");
    let extent = this.extents.get(key);
    if (!extent) {
      const types = new Set(names);
      for (const type of types) for (const subtype of this.subtypes.get(type) ?? []) types.add(subtype);
      const objects = [...types].flatMap((type) => this.declared.get(type) ?? []).sort((a, b) => a - b);
      extent = { types, objects: new Set(objects) };
      this.extents.set(key, extent);
    }
    return extent;
  }
}
