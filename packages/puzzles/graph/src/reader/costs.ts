// The one place that decides which figures are the costs, and that names those which are not.
import { unknownName } from "@statespace/puzzle-kit/reading";
import { setting } from "@statespace/puzzle-kit/words";
import { faultAt, quote } from "./faults.ts";
import type { Attribute, Listing, Role } from "./listing.ts";
import { isNumber, mayMean, readNumbers } from "./numbers.ts";

const NONE = "none";
export const NO_COST_FLAG: string = setting("cost", NONE);
const CLAIMS: Role[] = ["cost", "weight", "measure", "guess"];
const MOST_NAMED = 4;

export interface Costs {
  /** One for each edge. */
  costs: number[];
  doubts: (string | undefined)[];
}

/** `asked` is the name of an attribute, or `none`. Without it, the one with the strongest claim is the cost. */
export function chooseCosts(listing: Listing, asked: string | undefined): Costs {
  const filled = listing.attributes.filter(({ values }) => values.some(Boolean));
  const chosen = asked === undefined ? strongest(filled, listing) : named(asked, listing.attributes);
  const { costs, doubts } = chosen ? readCosts(chosen, listing) : { costs: listing.edges.map(() => 1), doubts: [] };
  const others = filled.filter((attribute) => attribute !== chosen && attribute.role !== "label");
  const unused = others.flatMap((attribute) => {
    // With no cost at all, a figure anywhere in a text may be what was meant.
    const figure = chosen ? /^\P{L}{0,3}\d/u : /\d/;
    const at = attribute.values.findIndex((value, index) => figure.test(value) && !mayMean(value, costs[index]));
    return at < 0 ? [] : [{ attribute, text: attribute.values[at], line: listing.edges[at].line }];
  });
  if (unused.length === 0) return { costs, doubts };

  const examples = unused
    .slice(0, MOST_NAMED)
    .map(({ attribute, text, line }) => `${title(attribute)} (${quote(text)} on line ${line})`);
  const more = unused.length > MOST_NAMED ? ` and ${unused.length - MOST_NAMED} more` : "";
  const outcome = chosen ? `The cost is ${title(chosen)}, so` : "Every edge costs 1, so";
  const usable = unused.find(({ text }) => isNumber(text))?.attribute ?? { name: "NAME" };
  const advice = asked === undefined ? ` To choose the cost, use ${costFlag(usable)}.` : "";
  return {
    costs,
    doubts: [...doubts, `${outcome} the figures in ${examples.join(" and ")}${more} are not used.${advice}`],
  };
}

function named(asked: string, attributes: readonly Attribute[]): Attribute | undefined {
  const folded = asked.toLowerCase();
  if (folded === NONE) return undefined;
  const found =
    attributes.find(({ name }) => name === asked) ?? attributes.find(({ name }) => name.toLowerCase() === folded);
  if (found) return found;
  const names = attributes.map(({ name }) => name).filter(Boolean);
  throw unknownName("column or attribute", asked, [...names, NONE], "cost");
}

function strongest(attributes: readonly Attribute[], { edges }: Listing): Attribute | undefined {
  const claim = CLAIMS.find((role) => attributes.some((attribute) => attribute.role === role));
  const rivals = attributes.filter(({ role }) => role === claim);
  const chosen = rivals.find(({ values }) => values.some(isNumber)) ?? rivals[0];
  for (const rival of rivals.filter((other) => other !== chosen)) {
    const clash = rival.values.findIndex((value, index) => isNumber(value) && !mayMean(value, chosen.values[index]));
    if (clash >= 0)
      throw faultAt(
        "graph",
        edges[clash].line,
        `The cost may be ${quote(chosen.name)} or ${quote(rival.name)}, which differ here. ` +
          `Use ${costFlag(chosen)} or ${costFlag(rival)}.`,
      );
  }
  return chosen;
}

function readCosts(attribute: Attribute, { edges, separator }: Listing): Costs {
  const { name, kind, values, defaultsToOne } = attribute;
  const { numbers, doubt } = readNumbers(
    values.map((value, index) => ({ text: value || (defaultsToOne ? "1" : ""), line: edges[index].line })),
    {
      source: "graph",
      what: kind === "column" ? "cost" : name,
      expectsCommas: separator === ";",
      advice: `If these are not costs, use ${NO_COST_FLAG}.`,
    },
  );
  const lacking = values.indexOf("");
  const defaulted =
    lacking < 0
      ? undefined
      : `An edge with no ${name}, as on line ${edges[lacking].line}, costs 1. ` +
        `If the others should too, use ${NO_COST_FLAG}.`;
  return { costs: numbers, doubts: [doubt, defaulted] };
}

function title({ name, kind }: Attribute): string {
  return `the ${kind} ${quote(name)}`;
}

export function costFlag({ name }: Pick<Attribute, "name">): string {
  return setting("cost", /^[\p{L}\d_.]+$/u.test(name) ? name : JSON.stringify(name));
}
