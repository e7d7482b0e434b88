// The towers of Hanoi on four pegs, as nested arrays.
const DISCS = 11;
export const byHandKey = ({ pegs }) => pegs.join("|");
export default {
  compact: true,
  initial: { pegs: [Array.from({ length: DISCS }, (_, i) => DISCS - i), [], [], []] },
  isGoal: ({ pegs }) => pegs[3].length === DISCS,
  *successors({ pegs }) {
    for (let from = 0; from < 4; from++)
      for (let to = 0; to < 4; to++) {
        const disc = pegs[from].at(-1);
        if (from === to || disc === undefined || pegs[to].at(-1) < disc) continue;
        const next = pegs.slice();
        next[from] = pegs[from].slice(0, -1);
        next[to] = [...pegs[to], disc];
        yield { action: 4 * from + to, state: { pegs: next } };
      }
  },
};
