import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon?: IconName;
  primary?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A disabled one can still be focused, so that a keyboard doesn't lose its place when the button it is on runs out. */
export function Button({ icon, primary, disabled, onClick, children }: Props): VNode {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}
