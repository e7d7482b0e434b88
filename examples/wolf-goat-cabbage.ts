// Successors that leave out the unsafe states, and a river scene to draw them.
import { definePuzzle } from "statespace";

const cargo = [
  { name: "wolf", plural: "wolves", letter: "W", figure: "wolf" },
  { name: "goat", plural: "goats", letter: "G" },
  { name: "cabbage", plural: "cabbages", letter: "C" },
] as const;

export default definePuzzle({
  id: "wolf-goat-cabbage",
  title: "Wolf, goat and cabbage",
  rules: "Ferry all three across, one at a time. Left alone, the wolf eats the goat and the goat eats the cabbage.",
  problem: () => ({
    compact: true,
    // The bank that each is on: 0 is the near one and 1 the far one.
    initial: { farmer: 0, wolf: 0, goat: 0, cabbage: 0 },
    isGoal: (banks) => Object.values(banks).every((bank) => bank === 1),
    *successors(banks) {
      const other = 1 - banks.farmer;
      const beside = cargo.filter(({ name }) => banks[name] === banks.farmer);
      const crossings = [
        { action: "cross alone", state: { ...banks, farmer: other } },
        ...beside.map(({ name }) => ({
          action: `take the ${name}`,
          state: { ...banks, farmer: other, [name]: other },
        })),
      ];
      for (const crossing of crossings) {
        const { farmer, wolf, goat, cabbage } = crossing.state;
        if (goat === farmer || (goat !== wolf && goat !== cabbage)) yield crossing;
      }
    },
  }),
  scene: (banks) => ({
    kind: "river",
    groups: cargo.map((item) => ({ ...item, banks: [1 - banks[item.name], banks[item.name]] })),
    boat: { bank: banks.farmer === 0 ? 0 : 1, capacity: 1 },
  }),
  presets: { classic: { params: {}, cost: 7 } },
});
