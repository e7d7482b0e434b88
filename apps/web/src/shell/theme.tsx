import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { useStored } from "./use-stored.ts";

type Theme = "light" | "dark";

const isTheme = (data: unknown): data is Theme => data === "light" || data === "dark";
const systemTheme = (): Theme => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** The page follows the system until this is pressed. */
export function ThemeSwitch(): VNode {
  const [chosen, setChosen] = useStored("theme", isTheme);
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const other = (chosen ?? systemTheme()) === "dark" ? "light" : "dark";
  return (
    <button type="button" class="quiet" aria-label={`Use the ${other} theme`} onClick={() => setChosen(other)}>
      <Icon name={other} />
    </button>
  );
}
