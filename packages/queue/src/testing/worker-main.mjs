// A worker as its own process, so that a test can kill it, with locks short enough to wait for.
import { createJiti } from "jiti";

const { work } = await createJiti(import.meta.url).import("../worker.ts");
const { url, files, timings } = JSON.parse(process.argv[2]);
await work(url, { files, jobs: 1, onNotice: console.log }, timings);
