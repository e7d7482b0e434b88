import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Source } from "../worker/source.ts";
import { Connection, type Question } from "./connection.ts";

/** A worker for this puzzle that ends with the component. */
export function useConnection(source: Source): Connection {
  const connection = useMemo(() => new Connection(source), [source]);
  useLayoutEffect(() => () => connection.stop(), [connection]);
  return connection;
}

export interface Answer<Value> {
  /** While `isPending`, this is still the answer to the previous question. */
  value?: Value;
  error?: unknown;
  isPending: boolean;
  retry(): void;
}

/** Asks again whenever `inputs` change. Without a question it asks nothing, and has no value. */
export function useAnswer<Value>(
  connection: Connection,
  question: Question<Value> | undefined,
  inputs: unknown[],
): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const asked = useMemo(() => ({ question }), [connection, attempt, question === undefined, ...inputs]);
  const [latest, setLatest] = useState<{ asked?: object; value?: Value; error?: unknown }>({});
  useEffect(() => {
    if (!asked.question) return;
    let isWanted = true;
    connection.ask(asked.question).then(
      (value) => isWanted && setLatest({ asked, value }),
      (error) => isWanted && setLatest({ asked, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [asked, connection]);
  const isPending = question !== undefined && latest.asked !== asked;
  return {
    value: question && latest.value,
    error: latest.asked === asked ? latest.error : undefined,
    isPending,
    retry: () => setAttempt(attempt + 1),
  };
}

/** As `useAnswer`, for a search: one that is no longer wanted is ended, not waited for. */
export function useSearch<Value>(
  source: Source,
  question: Question<Value> | undefined,
  inputs: unknown[],
): Answer<Value> & { stop(): void } {
  const connection = useConnection(source);
  useEffect(() => () => connection.interrupt(), [connection, question === undefined, ...inputs]);
  const answer = useAnswer(connection, question, inputs);
  return { ...answer, value: answer.isPending ? undefined : answer.value, stop: () => connection.stop() };
}

/** One question, in a worker that ends as soon as it has answered. */
export function useOnce<Value>(source: Source, question: Question<Value>): Answer<Value> & { stop(): void } {
  const answer = useSearch(source, question, []);
  useEffect(() => {
    if (!answer.isPending) answer.stop();
  }, [answer.isPending]);
  return answer;
}
