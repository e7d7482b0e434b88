// A message names a parameter, and a page calls it by its label. The page and each worker import this first.
import { kebabCase, setWording } from "@statespace/puzzle-kit/words";
import { labelText } from "../ui/text.ts";

/** These are chosen for a search. Any other parameter is the puzzle's own. */
const OF_A_SEARCH = ["algorithm", "heuristic", "ties", "goalTest", "tree"];

setWording({
  hasCommands: false,
  setting(parameter, value) {
    const label = labelText(kebabCase(parameter));
    const place = OF_A_SEARCH.includes(parameter) ? "Watch" : "Settings";
    return `“${value === undefined ? label : `${label}: ${value}`}” in ${place}`;
  },
});
