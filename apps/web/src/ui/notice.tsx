import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

export type Tone = "info" | "hint" | "good" | "bad";

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={tone} />
      <div>{children}</div>
    </div>
  );
}

/** It fades in late, so quick work shows nothing. */
export function Working({ onStop, children }: { onStop?(): void; children: ComponentChildren }): VNode {
  return (
    <div class="working">
      <span class="spinner" />
      <span>{children}</span>
      {onStop && (
        <Button icon="stop" onClick={onStop}>
          Stop
        </Button>
      )}
    </div>
  );
}
