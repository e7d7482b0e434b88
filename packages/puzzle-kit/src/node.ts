export { diskCache, type TableProgress } from "./disk-cache.ts";
