export { diskCache, type TableProgress } from "./disk-cache.ts";
export { isFile } from "./is-file.ts";
