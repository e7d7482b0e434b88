import { lazy } from "../ui/lazy.tsx";

// The charting library is large, so it comes only with these pages.
export const CompareEverything = lazy(async () => (await import("./choices.tsx")).CompareEverything);
export const ComparePuzzle = lazy(async () => (await import("./choices.tsx")).ComparePuzzle);
