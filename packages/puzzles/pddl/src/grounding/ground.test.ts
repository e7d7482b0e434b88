import { solvePuzzle } from "@statespace/puzzle-runner";
import { expect, test } from "vitest";
import { encode } from "../encoding/encode.ts";
import { pddl } from "../index.ts";
import { readTask } from "../reader/read-task.ts";
import { ground } from "./ground.ts";

const names = (count) => Array.from({ length: count }, (_, at) => `o${at}`);

function task(count, actions, init, goal) {
  return {
    domain: `(define (domain d) (:predicates (at ?a) (next ?a ?b) (p ?a) (q ?a) (done)) ${actions})`,
    problem: `(define (problem p) (:domain d) (:objects ${names(count).join(" ")}) (:init ${init}) (:goal ${goal}))`,
  };
}

test("parameters are joined, so the work follows the reachable actions and not the tuples", () => {
  const leap = `(:action leap :parameters (?a ?b ?c ?d ?e)
    :precondition (and (next ?d ?e) (next ?b ?c) (at ?a) (next ?c ?d) (next ?a ?b))
    :effect (and (not (at ?a)) (at ?e)))`;
  const chain = names(400).map((name, at) => `(next ${name} o${at + 1})`);
  let steps = 0;
  const { actions } = ground(readTask(task(401, leap, `(at o0) ${chain.join(" ")}`, "(at o400)")), () => steps++);
  expect(actions).toHaveLength(100);
  expect(steps).toBeLessThan(5000);
});

const vast = task(40, "(:action a :parameters (?a ?b ?c ?d ?e) :effect (done))", "", "(done)");

test.each([
  ["time", { timeoutMs: 1 }],
  ["memory", { maxMemoryMb: 4 }],
])("grounding stops at the limit on %s", (reason, limits) => {
  expect(solvePuzzle(pddl, vast, limits)).toMatchObject({ status: "stopped", reason });
});

test("too many ground actions are refused, with the action that passed the limit", () => {
  expect(() => solvePuzzle(pddl, vast)).toThrow(/more than 500,000 ground actions.*"a"/);
});

test("a condition with too many cases to list is still kept to", () => {
  const actions = `(:action mark :parameters (?a) :precondition (at ?a) :effect (p ?a))
    (:action tick :parameters (?a) :precondition (at ?a) :effect (q ?a))
    (:action finish :precondition (forall (?a) (imply (at ?a) (or (p ?a) (q ?a)))) :effect (done))`;
  const texts = task(
    6,
    actions,
    names(6)
      .map((name) => `(at ${name})`)
      .join(" "),
    "(done)",
  );
  expect(encode(ground(readTask(texts))).operators.at(-1).guard).not.toBe(true);
  expect(solvePuzzle(pddl, texts)).toMatchObject({ cost: 7, guarantee: "cheapest" });
});

test("each crate's place is one variable", () => {
  const { variables } = encode(ground(readTask(pddl.presets.crates.params)));
  expect(variables.atoms.map(({ length }) => length)).toEqual([5, 5, 5, 1, 1, 1, 1]);
});
