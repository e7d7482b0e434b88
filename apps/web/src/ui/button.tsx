import type { ComponentChildren, VNode } from "preact";
import { isRepeatClick } from "./clicks.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon?: IconName;
  primary?: boolean;
  disabled?: boolean;
  /** A double click presses it once: for an action that changes what a second press would do. */
  once?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A disabled one can still be focused, so that a keyboard doesn't lose its place when the button it is on runs out. */
export function Button({ icon, primary, disabled, once, onClick, children }: Props): VNode {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : (event) => (once && isRepeatClick(event)) || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}
