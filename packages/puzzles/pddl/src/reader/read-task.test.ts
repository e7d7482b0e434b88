import { InputError } from "@statespace/puzzle-kit";
import { solvePuzzle } from "@statespace/puzzle-runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pddl } from "../index.ts";

const clean = {
  domain: `(define (domain house)
  (:requirements :typing)
  (:types room key)
  (:predicates (in ?r - room) (door ?a ?b - room) (has ?k - key))
  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (in ?from)
                       (door ?from ?to))
    :effect (and (not (in ?from))
                 (in ?to)))
  (:action rest
    :parameters ()
    :effect (and)))`,
  problem: `(define (problem morning)
  (:domain house)
  (:objects hall kitchen cellar - room brass - key)
  (:init (in hall)
         (door hall kitchen))
  (:goal (in kitchen)))`,
};

function edited(part, from, to) {
  expect(clean[part]).toContain(from);
  return { ...clean, [part]: clean[part].replace(from, to) };
}

function refusalOf(texts) {
  try {
    solvePuzzle(pddl, texts);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("It was accepted.");
}

test.each([
  ["domain", "(door ?from", "(dor ?from", 8, 'no predicate "dor". Did you mean "door"?'],
  ["domain", "(in ?to)", "(in ?too)", 10, 'no variable "?too". Did you mean "?to"?'],
  ["domain", "(in ?to)", "(in ?x)", 10, "The choices are ?from, ?to."],
  ["domain", "(in ?to)", "(in to)", 10, 'Did you mean "?to"?'],
  ["domain", "?to - room", "?to - rom", 6, 'no type "rom". Did you mean "room"?'],
  ["domain", "?from ?to - room", "?from, ?to - room", 6, "expected a variable"],
  ["domain", "?from ?to - room", "?from ?from - room", 6, "listed twice"],
  ["domain", "?to - room", "?to – room", 6, "long dash"],
  ["domain", "(door ?from ?to)", "(door ?from)", 8, "takes 2 arguments"],
  ["domain", ":precondition", ":preconditions", 7, 'Did you mean ":precondition"?'],
  ["domain", ":predicates", ":predicate", 4, 'Did you mean ":predicates"?'],
  ["domain", "(and (in ?from)", "((in ?from)", 7, 'Is an "and" missing?'],
  ["domain", "(and (in ?from)", "(and (in ?from", 7, '")" is missing after "(in ?from"'],
  ["domain", "(not (in ?from))", "(not (in ?from)", 9, '")" is missing after "(not"'],
  ["domain", "(door ?from ?to))", "(door ?from ?to)", 7, "before the :effect on line 9"],
  ["domain", "(in ?to)))", "(in ?to))", 5, "before the :action on line 11"],
  ["domain", "(door ?from ?to))", "(door ?from ?to)))", 8, '")" too many'],
  ["domain", "(not (in ?from))", "(not (in ?from)))", 10, '")" too many'],
  ["domain", "(in ?to)", "(or (in ?to))", 10, '"or" can\'t be used here'],
  ["domain", "(:action rest", "(:derived (has ?k) (and)) (:action rest", 11, "derived predicates are not supported"],
  ["domain", "(:action rest", "(:durative-action rest", 11, "durative actions are not supported"],
  ["domain", "(in ?to)", "(decrease (fuel) 1)", 10, "numeric fluents"],
  ["domain", "(door ?from ?to)", "(> (fuel) 1)", 8, "numeric fluents"],
  ["domain", "(in ?to)", "(increase (total-cost) -1)", 10, "can't be negative"],
  ["domain", "(in ?to)", `${"(and ".repeat(200)}${")".repeat(200)}`, 10, "nested more than 100"],
  ["problem", "hall kitchen))", "hall kitchn))", 5, 'no object "kitchn". Did you mean "kitchen"?'],
  ["problem", "(in hall)", "(in hall", 4, '")" is missing after "(in hall"'],
  ["problem", "(in hall)", "(in hall) (not (in hall))", 4, "contradicts"],
  ["problem", "(in hall)", "(at 10 (in hall))", 4, "timed initial literals"],
  ["problem", "hall kitchen cellar", "hall, kitchen cellar", 3, "not commas"],
  ["problem", "(in kitchen)", "(in kitchen) (in hall)", 6, "Join several with (and ...)"],
  ["problem", "(in kitchen)", "(in ?r)", 6, "Name an object"],
  ["problem", "(:goal (in kitchen))", "", 1, "no (:goal"],
  ["problem", "kitchen)))", "kitchen)) (:metric maximize (total-cost)))", 6, "maximize"],
  ["problem", "kitchen)))", "kitchen))", 6, "before the end of the text"],
])("in the %s, %s as %s is refused at its line", (part, from, to, line, cause) => {
  const { message, parameter } = refusalOf(edited(part, from, to));
  expect(message).toContain(`${part}, line ${line}: `);
  expect(message).toContain(cause);
  expect(parameter).toBe(part);
});

test("files in the wrong order, or both in one, are told apart", () => {
  expect(refusalOf({ domain: clean.problem, problem: clean.domain }).message).toContain("Give the domain first");
  expect(refusalOf({ ...clean, domain: clean.domain + clean.problem }).message).toContain("one in each file");
});

test.each([
  ["capitals", (text) => text.toUpperCase()],
  ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\x1a`],
  ["old line endings after comments", (text) => text.replaceAll("\n", " ; a (note\r")],
  ["a web page's spaces", (text) => text.replaceAll(" ", "\u00a0\u200b")],
  ["no space after a dash or before a variable", (text) => text.replaceAll("- ", "-").replaceAll(" ?", "?")],
])("%s make no difference", (_name, change) => {
  const { answer, warning } = solvePuzzle(pddl, { domain: change(clean.domain), problem: change(clean.problem) });
  expect([answer, warning]).toEqual(["(walk hall kitchen)", undefined]);
});

test.each([
  ["problem", "(in hall)", "(in hall) (has hall)", "hall is not of the type key"],
  ["problem", "(:domain house)", "(:domain mouse)", 'for the domain "mouse"'],
  ["domain", "(in ?to)", "(in ?to) (increase (total-cost) 5)", "every action counts 1"],
  ["domain", "(:action rest", "(:action walk", 'a second action is called "walk"'],
])("in the %s, %s as %s is solved with a warning", (part, from, to, doubt) => {
  expect(solvePuzzle(pddl, edited(part, from, to))).toMatchObject({ cost: 1, warning: expect.stringContaining(doubt) });
});

test.each([
  ["(in kitchen)", "(and (in kitchen) (in cellar))", 'The goal (in cellar) can never be reached: "walk" can never'],
  ["(in kitchen)", "(has brass)", "The goal (has brass) can never be reached: no action adds it."],
  ["(in kitchen)", "(not (door hall kitchen))", "(not (door hall kitchen)) can never be reached: no action deletes"],
  ["(door hall kitchen)", "", '"door" is never true of anything'],
  ["(in kitchen)", "(or (in cellar) (and (in cellar) (in hall)))", "such as (in cellar)"],
  ["(in kitchen)", "(and (in kitchen) (in hall))", "both (in kitchen) and (in hall)"],
])("%s as %s is unsolvable, and the reason names the atom", (from, to, reason) => {
  const report = solvePuzzle(pddl, edited("problem", from, to));
  expect(report).toMatchObject({ status: "unsolvable", reason: expect.stringContaining(reason) });
});

test("whatever word or bracket is lost, doubled or moved, there is a result or a message", () => {
  const slips = fc.tuple(fc.constantFrom("domain", "problem"), fc.nat(), fc.nat(), fc.integer({ min: 0, max: 2 }));
  const { courier, lamps } = pddl.presets;
  fc.assert(
    fc.property(fc.constantFrom(courier.params, lamps.params), slips, (texts, [part, from, to, kind]) => {
      const words = texts[part].replace(/;.*/g, "").match(/[()]|[^\s()]+/g);
      const [word] = kind === 0 ? [words[from % words.length]] : words.splice(from % words.length, 1);
      if (kind < 2) words.splice(to % words.length, 0, word);
      try {
        solvePuzzle(pddl, { ...texts, [part]: words.join(" ") }, { maxExpanded: 10 });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 500 },
  );
});
