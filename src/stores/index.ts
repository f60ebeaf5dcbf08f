export { collectionStatistics } from "./collection-statistics.js";
export { openStore } from "./open-store.js";
