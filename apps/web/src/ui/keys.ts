/** The step in rows and columns that each arrow key stands for. */
export const arrowSteps: Readonly<Record<string, [rows: number, columns: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
