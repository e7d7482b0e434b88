import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { dismissTrouble, hasUnsavedWork, storageTrouble } from "./storage.ts";
import { useStorageReading } from "./use-stored.ts";

export function StorageWarning(): VNode | null {
  const trouble = useStorageReading(storageTrouble);
  useEffect(() => {
    const askBeforeLeaving = (event: Event): void => {
      if (hasUnsavedWork()) event.preventDefault();
    };
    addEventListener("beforeunload", askBeforeLeaving);
    return () => removeEventListener("beforeunload", askBeforeLeaving);
  }, []);
  if (!trouble) return null;
  return (
    <Notice tone="bad">
      <p>{trouble}</p>
      {!hasUnsavedWork() && <Button onClick={dismissTrouble}>Dismiss</Button>}
    </Notice>
  );
}
