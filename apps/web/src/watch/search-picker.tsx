import { goalTestChoices, type Tuning, tiesChoices } from "@statespace/search/internal";
import type { VNode } from "preact";
import { type ListedAlgorithm, usePluggedIn } from "../shell/plugged-in.ts";
import type { SearchChoice } from "../shell/route.ts";

const labels = {
  alphabetical: "Ties: alphabetical",
  oldest: "Ties: oldest first",
  newest: "Ties: newest first",
  generate: "Goal test: when generated",
  expand: "Goal test: when expanded",
};

interface Props {
  /** Tells the labels of a second picker from those of the first. */
  prefix: string;
  search: SearchChoice;
  heuristics: string[];
  showsConventions: boolean;
  onChange(search: SearchChoice): void;
}

export function hasConventions({ ties, goalTest, tree }: SearchChoice): boolean {
  return Boolean(ties || goalTest || tree);
}

/** The search, less the settings that its algorithm doesn't take. */
function suitedTo({ usesHeuristic, options }: ListedAlgorithm, search: SearchChoice): SearchChoice {
  const taken = <Name extends Tuning & keyof SearchChoice>(name: Name): SearchChoice[Name] | undefined =>
    options.includes(name) ? search[name] : undefined;
  const heuristic = usesHeuristic ? search.heuristic : undefined;
  return { ...search, heuristic, ties: taken("ties"), goalTest: taken("goalTest"), tree: taken("tree") };
}

export function SearchPicker({ prefix, search, heuristics, showsConventions, onChange }: Props): VNode {
  const { algorithms } = usePluggedIn();
  const listed = (id: string): ListedAlgorithm => algorithms.get(id) as ListedAlgorithm;
  const { usesHeuristic, options } = listed(search.algorithm);
  const shows = (option: Tuning): boolean => showsConventions && options.includes(option);
  const menu = (name: "heuristic" | "ties" | "goalTest", label: string, choices: readonly string[]): VNode => (
    <select
      aria-label={prefix + label}
      value={search[name] ?? ""}
      onChange={(event) => onChange({ ...search, [name]: event.currentTarget.value || undefined })}
    >
      <option value="">Usual {label.toLowerCase()}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {name === "heuristic" ? choice : labels[choice as keyof typeof labels]}
        </option>
      ))}
    </select>
  );
  return (
    <div class={showsConventions ? "row picker with-conventions" : "row picker"}>
      {prefix && <span class="muted">against</span>}
      <select
        aria-label={`${prefix}Algorithm`}
        value={search.algorithm}
        onChange={({ currentTarget: { value } }) => onChange(suitedTo(listed(value), { ...search, algorithm: value }))}
      >
        {Array.from(algorithms, ([id, { name }]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {usesHeuristic && menu("heuristic", "Heuristic", heuristics)}
      {shows("ties") && menu("ties", "Ties", tiesChoices)}
      {shows("goalTest") && menu("goalTest", "Goal test", goalTestChoices)}
      {shows("tree") && (
        <label class="row" title="No check for repeated states">
          <input
            type="checkbox"
            aria-label={`${prefix}Tree search`}
            checked={search.tree === true}
            onChange={(event) => onChange({ ...search, tree: event.currentTarget.checked || undefined })}
          />
          Tree search
        </label>
      )}
    </div>
  );
}
