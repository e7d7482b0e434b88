/** The real path of each algorithm that was loaded from a file, so that its faults can be placed. */
export const algorithmFiles = new Map<object, string>();
