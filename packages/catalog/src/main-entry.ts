// What `import ... from "statespace"` gives a user's file, but for zod.
export * from "@statespace/doctor";
export * from "@statespace/puzzle-kit";
export * from "@statespace/puzzle-runner";
export * from "@statespace/rules";
export * from "@statespace/search";
