import module from "node:module";

/** Starts the command line. A domain command passes its puzzle's id. */
export async function launch(puzzleId?: string): Promise<void> {
  // Node has this from 22.1. It covers only what is loaded afterwards.
  (module as { enableCompileCache?(): unknown }).enableCompileCache?.();
  const { main } = await import("./main.ts");
  await main(process.argv.slice(2), puzzleId);
}
