import type { VNode } from "preact";
import { labelText } from "../ui/text.ts";
import type { Draft } from "./drafts.ts";
import { ALGORITHMS, examples } from "./examples.ts";

/** No draft has this name, as an id is never empty. */
const BLANK = "";

export function FilePicker({ draft, onOpen }: { draft: Draft; onOpen(): void }): VNode {
  const own = [...new Set([...draft.names, draft.name])].filter((name) => !examples.has(name));
  const exampleOptions = (areAlgorithms: boolean): VNode[] =>
    [...examples.keys()]
      .filter((name) => name.startsWith(ALGORITHMS) === areAlgorithms)
      .map((name) => (
        <option key={name} value={name}>
          {labelText(name.replace(ALGORITHMS, ""))}
          {draft.names.includes(name) && " (edited)"}
        </option>
      ));
  const open = (name: string): void => {
    if (name === BLANK) draft.openBlank();
    else draft.open(name);
    onOpen();
  };
  return (
    <select
      class="files"
      aria-label="Example or file of your own"
      value={draft.name}
      onChange={(event) => open(event.currentTarget.value)}
    >
      <optgroup label="Your own">
        <option value={BLANK}>Blank file</option>
        {own.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </optgroup>
      <optgroup label="Puzzles">{exampleOptions(false)}</optgroup>
      <optgroup label="Algorithms">{exampleOptions(true)}</optgroup>
    </select>
  );
}
