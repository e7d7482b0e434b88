export { diskCache } from "./disk-cache.ts";
export { isFile } from "./is-file.ts";
