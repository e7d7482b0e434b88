/** The step in rows and columns that each arrow key stands for. */
export const arrowSteps: Readonly<Record<string, [rows: number, columns: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Such as Alt+Left, which goes back. A page leaves these alone. */
export function isBrowserShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
