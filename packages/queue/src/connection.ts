import { isIP } from "node:net";
import { unlessAborted } from "@statespace/compare/workers";
import { InputError } from "@statespace/puzzle-kit";
import { Redis, type RedisOptions } from "ioredis";
import { causeOf, refusalOf } from "./redis-errors.ts";

export const QUEUE_NAME = "statespace";

const CONNECT_MS = 4000;
const LONGEST_RETRY_MS = 2000;

export interface Address {
  /** The host, the port and any database, which are safe to show. */
  name: string;
  options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

/** The message for a bad address never repeats it, as it may hold a password. */
export function parseAddress(text: string): Address {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    // A password with a bare / ? or # is parsed as a host and a path, and that host must not be contacted or shown.
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname + search + hash)) {
      const host = hostname.replace(/^\[|\]$/g, "");
      const options = {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        // A hosted service routes by the server's name, which Node sends only if it is told to. An address is no name.
        tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
      };
      return { name: `${hostname}:${options.port}${options.db ? `/${options.db}` : ""}`, options };
    }
  } catch {
    // Refused below.
  }
  throw new InputError(
    "The queue's address must have the form redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, " +
      "with any punctuation in the password percent-encoded.",
    { parameter: "queue" },
  );
}

/** Fails within seconds if Redis isn't there. Once made, the connection is made again whenever it is lost. */
export async function connect(address: Address, onNotice: (message: string) => void): Promise<Redis> {
  let hasConnected = false;
  let firstError: unknown;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    // How long a closed connection may keep the process alive.
    disconnectTimeout: 200,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (hasConnected ? Math.min(attempt * 100, LONGEST_RETRY_MS) : null),
    // After a failover the address leads to the new primary, but an open connection stays with the old one.
    reconnectOnError: (error) => refusalOf(error) === "READONLY",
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
    const cause = isSilent
      ? `no answer came in ${CONNECT_MS / 1000} seconds`
      : causeOf(firstError ?? error, address.options.password);
    throw new InputError(`Can't connect to Redis at ${address.name}: ${cause}.`, { parameter: "queue" });
  }
  hasConnected = true;
  // A connection that comes back at the first try, as one that was dropped on purpose does, is not worth a notice.
  let tries = 0;
  redis.on("reconnecting", () => {
    if (++tries === 2) onNotice(`The connection to Redis at ${address.name} is lost. Trying again.`);
  });
  redis.on("ready", () => {
    if (tries >= 2) onNotice(`The connection to Redis at ${address.name} is back.`);
    tries = 0;
  });
  return redis;
}
