// A ring of letters, as a string, is put in another order by turning it and by swapping its first two.
export const byHandKey = (ring) => ring;
export default {
  compact: true,
  initial: "abcdefghij",
  isGoal: (ring) => ring === "bajihgfedc",
  successors: (ring) => [
    { action: "left", state: ring.slice(1) + ring[0] },
    { action: "right", state: ring.at(-1) + ring.slice(0, -1) },
    { action: "swap", state: ring[1] + ring[0] + ring.slice(2) },
  ],
};
