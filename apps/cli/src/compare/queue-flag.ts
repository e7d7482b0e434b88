import { InputError } from "@statespace/puzzle-kit";
import type { Flag } from "../command.ts";
import { textFlag } from "../flags.ts";

export function queueFlag(description: string): Flag<string> {
  return textFlag("<url>", `${description}, such as redis://HOST:PORT`);
}

/** The message for a stray argument would repeat it, password and all. */
export function refuseStrayAddress(args: readonly string[]): void {
  const isQueueFlag = (arg = ""): boolean => /^--(statespace-)?queue$/.test(arg);
  const isStray = (arg: string, at: number): boolean =>
    /rediss?:\/\//i.test(arg) && !isQueueFlag(args[at - 1]) && !isQueueFlag(arg.split("=")[0]);
  if (args.some(isStray)) throw new InputError("The address of Redis goes after --queue.", { parameter: "queue" });
}
