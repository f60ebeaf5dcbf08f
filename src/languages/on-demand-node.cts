import type { Loaders } from "./tables.js" with { "resolution-mode": "import" };

// CommonJS, because only `require` loads synchronously on first use and is still followed by bundlers.
const loaders: Loaders = {
  stopLists: () => require("../data/stop-lists.json"),
  tables: (code) => require(`../data/languages/${code}.json`),
  detector: () => require("../data/detector.cjs").eld,
  snowball: () => require("snowball-stemmers"),
  compromise: () => require("compromise/two"),
};

export = loaders;
