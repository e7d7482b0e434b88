import { GUARD_GLOBAL } from "@statespace/catalog/guard";
import { draftFile, type Source } from "../source.ts";
import { guard } from "./guard.ts";
import { runBundle } from "./run-bundle.ts";
import { runScript } from "./run-script.ts";

/** Deep enough to reach the user's own line from inside a library that it called. */
const STACK_FRAMES = 50;

/** Runs a user's code, and gives what it exports: its default export, if it has one. */
export async function runUserCode({ id, script = "", bundle, fault }: Source): Promise<unknown> {
  if (fault) throw new Error(fault);
  Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
  Reflect.set(globalThis, GUARD_GLOBAL, guard);
  const exports: { default?: unknown } = await (bundle ? runBundle(bundle) : runScript(script, draftFile(id)));
  return exports.default ?? exports;
}
