import stopLists from "../generated/stop-lists.js";
import type { Loaders } from "./tables.js";

/** What "#on-demand" means outside Node, where nothing loads synchronously and a bundle holds only what it imports. */
const loaders: Loaders = {
  stopLists: () => stopLists,
  tables: () => undefined,
  detector: () => undefined,
  snowball: () => undefined,
  compromise: () => undefined,
};

export default loaders;
