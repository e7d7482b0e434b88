// For the other workspace packages. None of this is published, so it may change.
import { compile, type Model } from "./model.ts";
import { Store } from "./store.ts";

export type { Store };

/** The model's domains, for trying values and taking them back without a search. Nothing is propagated yet. */
export function storeOf(model: Model): Store {
  const { network, start } = compile(model);
  return new Store(network, start);
}
