import { messageOf, shortened } from "@statespace/puzzle-kit/words";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useErrorBoundary } from "preact/hooks";
import { Stopped } from "../connection/connection.ts";
import { placeOf, placeText } from "../worker/source.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

const LONGEST_MESSAGE = 1000;

/** Told of each error that is shown, so that the editor can mark its line. */
export const FailureListener = createContext<((error: unknown) => void) | undefined>(undefined);

/** The file that the editor shows, whose lines need no name. */
export const OpenFile = createContext<string | undefined>(undefined);

export function briefMessage(error: unknown): string {
  return shortened(messageOf(error), LONGEST_MESSAGE);
}

export function Failure({ error, onRetry }: { error: unknown; onRetry?(): void }): VNode {
  const listener = useContext(FailureListener);
  useEffect(() => listener?.(error), [error, listener]);
  const place = placeOf(error);
  const openFile = useContext(OpenFile);
  const wasStopped = error instanceof Stopped;
  return (
    <Notice tone={wasStopped ? "info" : "bad"}>
      <p>
        {place && <strong>{place.file === openFile ? `Line ${place.line}` : placeText(place)}: </strong>}
        {briefMessage(error)}
      </p>
      {onRetry && (
        <Button once onClick={onRetry}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

/** Whatever goes wrong while drawing, such as a malformed scene, leaves a message in its place. */
export function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Notice tone="bad">This can't be shown: {briefMessage(error)}</Notice> : children;
}
