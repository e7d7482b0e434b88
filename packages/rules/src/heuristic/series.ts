import type { NextRound, TableSize } from "@statespace/search/internal";
import type { Compiled } from "../compiled.ts";
import type { Machine } from "../machine/machine.ts";
import { writtenBy } from "../model/model.ts";
import type { Estimator, Family, Scope, Sum } from "./family.ts";
import { fingerprint } from "./fingerprint.ts";
import { Landmarks } from "./landmarks.ts";
import { WORK_PER_STATE } from "./portfolio.ts";
import { Projections } from "./projections/projections.ts";
import { seededRandom } from "./random.ts";
import { drawSamples } from "./samples.ts";
import { readRound, type StoredRound, tablesIn, writeRound } from "./stored-round.ts";
import { findTokens } from "./tokens/token-model.ts";
import { Tokens } from "./tokens/tokens.ts";
import { finish, type Steps, Work } from "./work.ts";

/** Raise it whenever a round's contents would change, so that cached ones aren't used. */
const TABLES_VERSION = 1;
/** The work of each round: from about a millisecond's, to about a minute's. */
const BUDGETS = [4e4, 4e6, 3e7, 2.4e8, 2e9];
const MOST_WORK = 4e9;
const SAMPLES = [12, 100, 300, 1000, 1000];
/** A round with less work than this is not worth a file. */
const LEAST_SAVED = 1e7;
/** Before a round that takes many seconds, the search has at least this share of that work in which to finish. */
const LONG_ROUND = 1.5e9;
const LONG_PATIENCE = 0.4;
/** It also has at least this many times its usual patience, as tables that large are slow to build for their work. */
const LONG_FACTOR = 4;
/** The least patience while nothing shows that larger tables help: at first, and after a round that gained nothing. */
const DOUBTFUL_PATIENCE = 0.6;
/** In rules and variables together. */
const LARGE_MODEL = 2000;
/** With more rules, even a table of one token is slow to set up. */
const MOST_TOKEN_RULES = 10_000;
/** Where LM-cut has beaten the tables, larger ones are less likely to help, so the search is given longer. */
const LANDMARK_FACTOR = 5;
/** A family is dropped unless it gives the highest estimate to this share of the samples. */
const LEAST_WINS = 0.1;

interface Part {
  family: Family;
  sums: readonly Sum[];
}

/** The heuristic as it stands after some round. */
export interface Stage {
  number: number;
  parts: readonly Part[];
  branching: number;
  estimate: Estimator;
  /** The work of an estimate by LM-cut, or 0 if the tables do without it. */
  landmarkWork: number;
  size: TableSize;
  /** Whether its round beat the one before. If not, it has the same tables. */
  isBetter: boolean;
}

export interface NextStage extends Omit<NextRound<never>, "load"> {
  load(bytes: Uint8Array): Stage;
}

/**
 * A model's rounds of tables. Each is a function of the model, its number and (where they matter) the starts, and of
 * nothing else, which is what lets a cache stand in for building it.
 */
export class Series {
  private built: Stage | undefined;
  private readonly nothing: Stage;
  private readonly families: Family[];
  /** The goal state, if every state that has a solution can be reached from it. Tables then need know no start. */
  private readonly goal: Int32Array | undefined;
  /** The variables that no rule changes and the goal leaves open, whose values in that state are from `initial`. */
  private readonly fixed: number[];

  private readonly direction: Pick<Scope, "isFromGoal" | "isReversible">;
  private readonly machine: Machine;
  private readonly initial: Int32Array;
  private readonly tokens: Tokens | undefined;
  private readonly landmarks: Landmarks;

  /** `renames` says that a move may put a symmetric state in its result's place, which need not have the same tokens. */
  constructor(
    { model, machine, packed, vocabulary }: Compiled<unknown, unknown>,
    renames: boolean,
    private readonly budgets = BUDGETS,
  ) {
    const initial = machine.valuesAt(packed.initial);
    const seeksTokens = !renames && model.rules.length <= MOST_TOKEN_RULES;
    const tokens = seeksTokens ? findTokens(model, vocabulary.domains, initial) : undefined;
    this.machine = machine;
    this.initial = initial;
    this.landmarks = new Landmarks(model);
    this.tokens = tokens && new Tokens(model, tokens);
    this.families = [new Projections(model), ...(this.tokens ? [this.tokens] : [])];
    const written = new Set(machine.model.rules.flatMap(writtenBy));
    const wanted = new Set(machine.model.goal.map(({ variable }) => variable));
    this.fixed = [...initial.keys()].filter((variable) => !written.has(variable) && !wanted.has(variable));
    // Shuffles that are always allowed come back to where they began, if they are repeated.
    const onlyShuffles = tokens?.places.length === written.size && model.rules.every(({ when }) => when.length === 0);
    const goal = packed.inverse || onlyShuffles ? onlyGoal(machine, initial, written) : undefined;
    this.goal = goal && this.families.every((family) => family.covers(goal)) ? goal : undefined;
    const isFromGoal = this.goal !== undefined;
    this.direction = { isFromGoal, isReversible: isFromGoal && packed.inverse !== undefined };
    this.nothing = this.stageOf(
      -1,
      1,
      this.families.map((family) => ({ family, sums: [] })),
    );
  }

  /** The first round, built without a pause. It is safe for any state, and not only those that the start leads to. */
  get first(): Stage {
    if (this.built) return this.built;
    const { machine, nothing } = this;
    const scope = { machine, roots: [this.goal ?? this.initial], ...this.direction };
    const stage = this.load(nothing, finish(this.build(nothing, scope, new Work(this.budgets[0]))));
    const covered = (values: Int32Array): boolean =>
      this.isLikeInitial(values) && stage.parts.every(({ family }) => family.covers(values));
    this.built = { ...stage, estimate: (values) => (covered(values) ? stage.estimate(values) : 0) };
    return this.built;
  }

  /** What a search begins with. Even a first round takes a while for a large model, so it is left to the driver. */
  get opening(): Stage {
    const { rules, sizes } = this.machine.model;
    return rules.length + sizes.length > LARGE_MODEL ? this.nothing : this.first;
  }

  after(stage: Stage, starts: readonly Int32Array[]): NextStage | undefined {
    const { machine, families } = this;
    if (!starts.every((start) => this.isLikeInitial(start))) return undefined;
    const number = stage.number + 1;
    const parts = stage.parts.filter(({ family }) => starts.every((start) => family.covers(start)));
    if (number === this.budgets.length || parts.length === 0) return undefined;
    const paces = parts.map(({ family }) => (!this.goal && family.fromStart) || family);
    const appetite = Math.min(...paces.map((pace) => pace.appetite ?? 1));
    const budget = Math.min(MOST_WORK, appetite * this.budgets[number]);
    const usable = parts.length === stage.parts.length ? stage : this.stageOf(stage.number, stage.branching, parts);
    const scope = { machine, roots: this.goal ? [this.goal] : starts, ...this.direction };
    const workPerExpansion = stage.branching * (WORK_PER_STATE + workToRead(parts) + usable.landmarkWork);
    const usual = Math.max(...paces.map((pace) => pace.patience)) * (usable.landmarkWork > 0 ? LANDMARK_FACTOR : 1);
    const long = budget > LONG_ROUND ? Math.max(LONG_PATIENCE, LONG_FACTOR * usual) : usual;
    const patience = number === 1 || !stage.isBetter ? Math.max(DOUBTFUL_PATIENCE, long) : long;
    const inUse = parts.map(({ family }) => families.indexOf(family));
    const build = this.build.bind(this);
    return {
      patience: number === 0 ? 0 : Math.ceil((patience * budget) / workPerExpansion),
      bytes: budget * Math.max(...parts.map(({ family }) => family.bytesPerWork)),
      isQuick: budget < LEAST_SAVED,
      name: () => {
        const lists = [inUse, this.goal ?? this.initial, ...scope.roots, ...(this.tokens?.basis ?? [])];
        return `rules-${TABLES_VERSION}-${fingerprint(machine.model, lists)}-round-${number + 1}`;
      },
      *build() {
        const work = new Work(budget);
        const steps = build(usable, scope, work);
        for (let step = steps.next(); ; step = steps.next()) {
          if (step.done) return step.value;
          yield Math.min(0.99, work.spent / budget);
        }
      },
      load: (bytes) => this.load(usable, bytes),
    };
  }

  private isLikeInitial(values: Int32Array): boolean {
    return !this.goal || this.fixed.every((variable) => values[variable] === this.initial[variable]);
  }

  private *build(before: Stage, scope: Scope, work: Work): Steps<Uint8Array> {
    const number = before.number + 1;
    const random = seededRandom(number);
    const { typicalCost } = this.families[0];
    const sampling = {
      ...scope,
      from: scope.roots,
      estimate: this.stageOf(before.number, before.branching, before.parts).estimate,
      typicalCost,
      workToRead: workToRead(before.parts),
    };
    const { samples, branching } = yield* drawSamples(sampling, SAMPLES[number], work.budget / 10, work, random);
    const parts: Part[] = [];
    let isBetter = number === 0;
    for (const [at, { family, sums: previous }] of before.parts.entries()) {
      const budget = work.left / (before.parts.length - at);
      const choice = yield* family.choose({ ...scope, work, budget, random, samples, previous });
      parts.push({ family, sums: choice.sums });
      isBetter ||= choice.isBetter;
    }
    const stored = (kept: readonly Part[] | undefined, landmarkWork?: number): StoredRound => ({
      branching,
      landmarkWork,
      parts: kept?.map(({ family, sums }) => ({ family: family.name, sums })),
    });
    const bytes = yield* writeRound(stored(isBetter ? parts : undefined), work);
    if (number === 0) return bytes;
    const loaded = this.load(before, bytes).parts;
    const kept = isBetter && parts.length > 1 ? winners(loaded, samples) : loaded;
    const { estimate } = this.stageOf(number, branching, kept);
    const rival = { estimate, workToRead: workToRead(kept), typicalCost };
    const landmarkWork = scope.isFromGoal ? 0 : yield* this.landmarks.weigh(rival, samples, work);
    // While LM-cut leads, better tables beneath it are no reason to start again.
    const isSame = before.landmarkWork > 0 ? landmarkWork > 0 : landmarkWork === 0 && !isBetter;
    if (isSame) return yield* writeRound(stored(undefined), work);
    return isBetter && parts.length === 1 && landmarkWork === 0
      ? bytes
      : yield* writeRound(stored(kept, landmarkWork), work);
  }

  private load(before: Stage, bytes: Uint8Array): Stage {
    const { parts, branching, landmarkWork = parts ? 0 : before.landmarkWork } = readRound(bytes);
    const loaded = parts?.map(({ family, sums }) => ({
      family: this.families.find(({ name }) => name === family) as Family,
      sums,
    }));
    const stage = this.stageOf(before.number + 1, branching, loaded ?? before.parts, landmarkWork);
    return { ...stage, isBetter: parts !== undefined };
  }

  private stageOf(number: number, branching: number, parts: readonly Part[], landmarkWork = 0): Stage {
    const tables = tablesIn(parts);
    const size = {
      count: tables.length,
      entries: tables.reduce((sum, { distances }) => sum + distances.length, 0),
      bytes: tables.reduce((sum, { distances }) => sum + distances.byteLength, 0),
    };
    const estimate = parts.map(estimatorOf).reduce((a, b) => (values) => Math.max(a(values), b(values)));
    const withLandmarks: Estimator = (values) => {
      const byTables = estimate(values);
      return byTables === Infinity ? byTables : Math.max(byTables, this.landmarks.estimate(values));
    };
    return {
      number,
      branching,
      parts,
      size,
      landmarkWork,
      estimate: landmarkWork > 0 ? withLandmarks : estimate,
      isBetter: true,
    };
  }
}

function estimatorOf({ family, sums }: Part): Estimator {
  const { unit } = family;
  const inUnits = family.estimator(sums);
  return unit === 1 ? inUnits : (values) => inUnits(values) * unit;
}

function workToRead(parts: readonly Part[]): number {
  return parts.reduce((work, { family, sums }) => work + family.workToRead(sums), 0);
}

/** The families that are worth growing further. Of two that tie on a sample, the later wins it. */
function winners(parts: readonly Part[], samples: readonly Int32Array[]): Part[] {
  const estimators = parts.map(estimatorOf);
  const won = samples.map((sample) => {
    const estimates = estimators.map((estimate) => estimate(sample));
    return estimates.lastIndexOf(Math.max(...estimates));
  });
  return parts.filter((_, at) => won.filter((winner) => winner === at).length >= LEAST_WINS * samples.length);
}

/** The one goal state, if the goal leaves no choice in any variable that a rule can change. */
function onlyGoal({ model }: Machine, initial: Int32Array, written: Set<number>): Int32Array | undefined {
  const goal = initial.slice();
  const open = new Set(written);
  for (const { variable, values } of model.goal) {
    if (values.length !== 1) return undefined;
    goal[variable] = values[0];
    open.delete(variable);
  }
  return open.size === 0 ? goal : undefined;
}
