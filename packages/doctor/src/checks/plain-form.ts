import type { Successor } from "@statespace/search";
import { describeBriefly, equalValues, keyOf } from "@statespace/search/internal";
import { Fault } from "../findings.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Survey } from "../survey.ts";

/** Watches a plain problem's functions for changes to a state, for whims, and for a key that splits a state in two. */
export class PlainWatch {
  /** Each state as it was when it was first seen. */
  private readonly prints: string[] = [];
  private readonly idsByPrint = new Map<string, number>();

  constructor(private readonly survey: Survey) {}

  noteNew(id: number): void {
    const { plain, nodes } = this.survey;
    const print = fingerprint(nodes[id].state);
    this.prints[id] = print;
    const twin = this.idsByPrint.get(print);
    this.idsByPrint.set(print, id);
    // An instance of a class may differ in private fields, which a fingerprint can't see.
    if (twin === undefined || !plain.key || !equalValues(nodes[id].state, nodes[twin].state)) return;
    const keys = [twin, id].map((at) => describeBriefly(keyOf(plain, nodes[at].state)));
    throw new Fault(
      "key",
      `The key splits equal states: ${this.survey.name(twin)} has the key ${keys[0]}, but ${this.survey.name(id)} has ${keys[1]}. ` +
        "The search will take them for two states.",
    );
  }

  checkedSuccessors(id: number): Successor<unknown, unknown>[] {
    const { survey } = this;
    const { plain } = survey;
    const { state } = survey.nodes[id];
    this.unchanged(id, "The code that made another state", () => {});
    const key = this.unchanged(id, "key", () => keyOf(plain, state));
    if (!equalValues(key, keyOf(plain, state)))
      throw new Fault("key", `The key splits equal states: two calls give different keys for ${survey.name(id)}.`);
    if (!this.unchanged(id, "isGoal", () => plain.isGoal(state)) !== !plain.isGoal(state))
      throw new Fault("determinism", `isGoal differs between calls for ${survey.name(id)}.`);
    if (plain.heuristic) this.unchanged(id, "heuristic", () => plain.heuristic?.(state));
    const first = this.unchanged(id, "successors", () => survey.movesFrom(state));
    const summary = (list: Successor<unknown, unknown>[]): string[] =>
      list.map((next) => fingerprint([next.action, next.cost ?? 1, keyOf(plain, next.state)]));
    const before = summary(first);
    const second = survey.movesFrom(state);
    const after = summary(second);
    if (equalValues(before, after)) return first;
    const at = Math.max(
      0,
      before.findIndex((item, index) => item !== after[index]),
    );
    const sameValues = first.length === second.length && equalValues(first[at].state, second[at].state);
    if (
      sameValues &&
      plain.key &&
      fingerprint(keyOf(plain, first[at].state)) !== fingerprint(keyOf(plain, second[at].state))
    )
      throw new Fault(
        "key",
        `The key splits equal states: two copies of ${survey.nameState(first[at].state)} get different keys.`,
      );
    const show = (list: Successor<unknown, unknown>[]): string =>
      describeBriefly(list.slice(first.length === second.length ? at : 0));
    throw new Fault(
      "determinism",
      `The successors of ${survey.name(id)} differ between calls: first ${show(first)}, then ${show(second)}.`,
    );
  }

  private unchanged<Result>(id: number, culprit: string, call: () => Result): Result {
    const { state } = this.survey.nodes[id];
    const name = culprit === "successors" ? describeBriefly(state) : undefined;
    const result = call();
    if (fingerprint(state) === this.prints[id]) return result;
    throw new Fault(
      "mutation",
      `${culprit} changes a state that the search keeps: ${name ?? "it"} has become ${this.survey.name(id)}. ` +
        "Make a new state instead of modifying the old one.",
    );
  }
}
