// Which files of a folder go together, by the names that the planning competitions use.
import { InputError } from "@statespace/puzzle-kit";
import type { Part } from "./reader/expression.ts";

const ENDING = /\.pddl$/i;

function split(path: string): { folder: string; name: string } {
  const cut = path.lastIndexOf("/") + 1;
  return { folder: path.slice(0, cut), name: path.slice(cut).replace(ENDING, "").toLowerCase() };
}

/** A problem takes the domain that is named after it, or else its folder's only one, or else that of a folder above. */
export function tasksIn(paths: readonly string[]): Record<string, Record<Part, string>> {
  const files = paths.filter((path) => ENDING.test(path)).map((path) => ({ path, ...split(path) }));
  const domains = files.filter(({ name }) => /(^|[^a-z])domain|domain($|[^a-z])/.test(name));
  const domainFor = (name: string, folder: string): string | undefined => {
    const here = domains.filter((domain) => domain.folder === folder);
    const owners = [name, name.split(/[-_]/)[0], ""];
    const named = owners.map((owner) => here.find((domain) => domain.name.replace(/[-_.]?domain[-_.]?/, "") === owner));
    const found = named.find(Boolean) ?? (here.length === 1 ? here[0] : undefined);
    return found?.path ?? (folder === "" ? undefined : domainFor(name, split(folder.slice(0, -1)).folder));
  };
  return Object.fromEntries(
    files
      .filter((file) => !domains.includes(file))
      .map(({ path, name, folder }) => {
        const domain = domainFor(name, folder);
        if (domain) return [path, { domain, problem: path }];
        throw new InputError(`${path} has no domain. Put one beside it, called domain.pddl or ${name}-domain.pddl.`, {
          code: "missing",
        });
      }),
  );
}
