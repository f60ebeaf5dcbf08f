import type { Store } from "../corpus/store.js";
import { OptionError } from "../support/errors.js";
import { checkOptions, checkValue, type Rule } from "../support/rules.js";
import { type ServerOptions, serverRules } from "./server/options.js";

const PLACE: Rule = { expected: "a path or a URL", accepts: (value) => typeof value === "string" && value !== "" };

/** Also true of the usual slips, `https:/host/name` and `host:9200/name`, which must not become local files. */
export function isUrl(place: string): boolean {
  return /^\s*([a-z][a-z\d+.-]+:\/\/|https?:|[^/\\]+:\d+\/)/i.test(place);
}

/** The index at a local path, or at the URL of a server's index. Nothing is read or created until the store is used. */
export async function openStore(place: string, options: ServerOptions = {}): Promise<Store> {
  checkValue("place", place, PLACE);
  checkOptions(options, serverRules);
  if (isUrl(place)) return (await import("./server/server-store.js")).openServerStore(place, options);

  const { onProblem, ...forServers } = options;
  const [misplaced] = Object.entries(forServers).find(([, value]) => value !== undefined) ?? [];
  if (misplaced) throw new OptionError(`${misplaced} needs the URL of a server's index, and ${place} is a path`);
  return (await import("./embedded/embedded-store.js")).openEmbeddedStore(place);
}
