import { unlessAborted } from "@statespace/compare/workers";
import { InputError } from "@statespace/puzzle-kit";
import { Redis, type RedisOptions } from "ioredis";

export const QUEUE_NAME = "statespace";

const CONNECT_MS = 4000;
const LONGEST_RETRY_MS = 2000;

export interface Address {
  /** The host and port, which are safe to show. */
  name: string;
  options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

/** The message for a bad address never repeats it, as it may hold a password. */
export function parseAddress(text: string): Address {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    // A password with a bare / ? or # is parsed as a host and a path, and that host must not be contacted or shown.
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname + search + hash)) {
      const options = {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        tls: protocol === "rediss:" ? {} : undefined,
      };
      return { name: `${hostname}:${options.port}`, options };
    }
  } catch {
    // Refused below.
  }
  throw new InputError(
    "The queue's address must have the form redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, " +
      "with any punctuation in the password percent-encoded.",
  );
}

/** The words of an error, without the password, which Redis quotes in some of its replies. */
export function causeOf(error: unknown, { options: { password } }: Address): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (message?.startsWith("NOAUTH")) return "it needs a password, as in redis://:PASSWORD@HOST:PORT";
  const cause = (message || code || String(error)).replace(/\.$/, "");
  return password ? cause.replaceAll(password, "***") : cause;
}

/** Fails within seconds if Redis isn't there. Once made, the connection is made again whenever it is lost. */
export async function connect(address: Address, onNotice: (message: string) => void): Promise<Redis> {
  let state: "new" | "up" | "down" = "new";
  let firstError: unknown;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    // How long a closed connection may keep the process alive.
    disconnectTimeout: 200,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (state === "new" ? null : Math.min(attempt * 100, LONGEST_RETRY_MS)),
  });
  redis.on("error", (error) => {
    firstError ??= error;
  });
  try {
    const answered = redis.connect().then(() => redis.ping());
    await unlessAborted(answered, AbortSignal.timeout(CONNECT_MS));
    // Such as a database that doesn't exist, which ioredis reports and then carries on without.
    if (firstError) throw firstError;
  } catch (error) {
    redis.disconnect();
    const isSilent = !firstError && (error as Error).name === "TimeoutError";
    const cause = isSilent ? `no answer came in ${CONNECT_MS / 1000} seconds` : causeOf(firstError ?? error, address);
    throw new InputError(`Can't connect to Redis at ${address.name}: ${cause}.`);
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") onNotice(`The connection to Redis at ${address.name} is lost. Trying again.`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") onNotice(`The connection to Redis at ${address.name} is back.`);
    state = "up";
  });
  return redis;
}
