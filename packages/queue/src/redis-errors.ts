// A Redis error has no field for its code, which is a word in capitals: the first, or a later one if a script failed.

const refusals = {
  OOM: "it is out of memory (OOM)",
  READONLY: "it is a read-only replica (READONLY)",
  MISCONF: "it can't save to its disk (MISCONF)",
  NOREPLICAS: "it has too few replicas (NOREPLICAS)",
};

/** The code of an error by which a working Redis refuses writes for the time being. */
export type Refusal = keyof typeof refusals;

function hasCode(error: unknown, code: string): boolean {
  const { name, message } = error as Error;
  return name === "ReplyError" && message.split(/\W/).includes(code);
}

export function refusalOf(error: unknown): Refusal | undefined {
  return (Object.keys(refusals) as Refusal[]).find((code) => hasCode(error, code));
}

export function refusalNotice(refusal: Refusal, redisName: string): string {
  return `Redis at ${redisName} refuses writes: ${refusals[refusal]}. Trying again.`;
}

/** The words of an error, without the password, which Redis quotes in some of its replies. */
export function causeOf(error: unknown, password: string | undefined): string {
  const refusal = refusalOf(error);
  if (refusal) return refusals[refusal];
  if (hasCode(error, "NOAUTH")) return "it needs a password, as in redis://:PASSWORD@HOST:PORT";
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = (message || code || String(error)).replace(/\.$/, "");
  return password ? cause.replaceAll(password, "***") : cause;
}
