import type { Field } from "@statespace/puzzle-runner/params";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useConnection } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import { type Choices, Fields } from "./fields.tsx";
import { InstanceForm, type ToolProps } from "./instance-form.tsx";
import type { ViewProps } from "./view-props.ts";

/** A text is read once the typing pauses, so that a line half written isn't refused. */
const PAUSE_MS = 300;

/** A form for these parameters, which begins with the values in `params`. */
export function Settings({ fields, ...props }: ToolProps & { fields: Field[] }): VNode {
  const known = Object.entries(props.params).filter(([name]) => fields.some((field) => field.name === name));
  const [texts, setTexts] = useState<Texts>(Object.fromEntries(known));
  const { choices, error } = useChoices(props, texts);
  return (
    <InstanceForm {...props} action="Use this puzzle" choose={async () => texts} objection={error}>
      <Fields fields={fields} texts={texts} choices={choices} onChange={setTexts} />
    </InstanceForm>
  );
}

/** For a puzzle that has no preset, and a parameter with no default. */
export function FirstInstance(props: ViewProps): VNode {
  return (
    <div class="panel stack narrow">
      <h2>Choose the puzzle's settings</h2>
      <Settings {...props} fields={props.info.fields} close={() => {}} />
    </div>
  );
}

/** While the texts can't be read, the menus stay as they were. */
function useChoices({ source, info }: ToolProps, texts: Texts): { choices?: Choices; error?: unknown } {
  const [paused, setPaused] = useState(texts);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(texts), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [texts]);
  const { value, error } = useAnswer(
    useConnection(source),
    info.hasChoices ? (puzzle) => puzzle.choices(paused) : undefined,
    [paused],
  );
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return { choices: latest.current, error };
}
