export { collectionStatistics } from "./collection-statistics.js";
export { openStore } from "./open-store.js";
export type { ServerOptions } from "./server/options.js";
