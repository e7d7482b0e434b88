/** A grid as rows of 0, 1 and _, for comparing in tests. */
export function draw({ width, height, cells }) {
  const text = Array.from(cells, (cell) => "_01"[cell + 1]).join("");
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}
