// Moves with costs, and a heuristic. The quickest crossing is not the obvious one.
import { defineProblem, definePuzzle, z } from "statespace";

export default definePuzzle({
  id: "bridge-and-torch",
  title: "Bridge and torch",
  rules: "Get everyone over the bridge in the least time. It bears two, who need the torch and go at the slower pace.",
  params: z.object({
    minutes: z.array(z.number().positive()).min(1).max(16).default([1, 2, 5, 10]).describe("each person's time"),
  }),
  problem: ({ minutes }) =>
    defineProblem({
      compact: true,
      initial: { torchIsOver: false, isOver: minutes.map(() => false) },
      isGoal: ({ isOver }) => isOver.every(Boolean),
      *successors({ torchIsOver, isOver }) {
        const byTorch = [...minutes.keys()].filter((person) => isOver[person] === torchIsOver);
        const parties = byTorch.flatMap((first, at) => [
          [first],
          ...byTorch.slice(at + 1).map((other) => [first, other]),
        ]);
        for (const party of parties) {
          const times = party.map((person) => minutes[person]);
          yield {
            action: `${times.join(" and ")} ${torchIsOver ? "back" : "over"}`,
            cost: Math.max(...times),
            state: { torchIsOver: !torchIsOver, isOver: isOver.map((over, person) => over !== party.includes(person)) },
          };
        }
      },
      // The slowest person who is still waiting must cross at some time, so this never overestimates.
      heuristic: ({ isOver }) => Math.max(0, ...minutes.filter((_, person) => !isOver[person])),
    }),
  stateText({ torchIsOver, isOver }, { minutes }) {
    const side = (over: boolean): string[] => [
      ...minutes.filter((_, person) => isOver[person] === over).map(String),
      ...(torchIsOver === over ? ["torch"] : []),
    ];
    return [...side(false), "=====", ...side(true)].join(" ");
  },
  presets: {
    classic: { params: { minutes: [1, 2, 5, 10] }, cost: 17 },
    family: { params: { minutes: [1, 3, 6, 8, 12] }, cost: 29 },
  },
});
