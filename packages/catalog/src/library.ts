// What `import ... from "statespace"` gives a user's file, but for zod.
export * from "@statespace/puzzle-kit";
export * from "@statespace/search";
