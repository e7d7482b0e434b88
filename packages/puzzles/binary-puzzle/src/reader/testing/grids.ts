import fc from "fast-check";

/** Rows are often all blank. There is always a 0, a 1 and a blank, without which some notations are ambiguous. */
export const gridOf = (width, height) => {
  const cells = fc.string({ unit: fc.constantFrom("_", "_", "0", "1"), minLength: width, maxLength: width });
  return fc
    .array(fc.oneof(cells, cells, cells, fc.constant("_".repeat(width))), { minLength: height, maxLength: height })
    .filter((rows) => [..."01_"].every((cell) => rows.join("").includes(cell)));
};
