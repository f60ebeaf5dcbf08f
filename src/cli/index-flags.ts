import type { Store } from "../corpus/store.js";
import {
  type FlagValues,
  fileFlag,
  grouped,
  numberFlag,
  repeatedFlag,
  required,
  switchFlag,
  textFlag,
} from "./flags.js";
import { reportProblem } from "./messages.js";

const connectionFlags = grouped(
  "Server (credentials: PHRASERANK_USERNAME and PHRASERANK_PASSWORD, or PHRASERANK_API_KEY):",
  {
    caFile: fileFlag("PEM file of a private certificate authority"),
    allowHttpCredentials: switchFlag("Send the credentials to another machine without TLS"),
    timeout: numberFlag("Seconds to wait for one answer (default: 120)"),
    retries: numberFlag("Further tries when the server is busy or out of reach (default: 6)"),
  },
);

/** For a command that writes to an index. */
export const ownIndexFlags = {
  ...grouped("Index:", {
    index: required(fileFlag("Path of the index file, or URL of an OpenSearch or Elasticsearch index")),
  }),
  ...connectionFlags,
};

/** For a command that only reads, and so can also use an index that another program built. */
export const indexFlags = {
  ...ownIndexFlags,
  ...grouped("A server's index that another program built:", {
    indexTextFields: repeatedFlag("Its field of text; may be repeated", "index-text-field"),
    indexTitleField: textFlag("Its title field"),
    indexTagsField: textFlag("Its keyword field of tags"),
    indexLanguage: textFlag("The language of its documents (default: en)"),
  }),
};

export type IndexFlags = FlagValues<typeof ownIndexFlags> & Partial<FlagValues<typeof indexFlags>>;

async function storeFromFlags(flags: IndexFlags): Promise<Store> {
  const { openStore } = await import("../stores/open-store.js");
  const { caFile, allowHttpCredentials, timeout, retries } = flags;
  const { indexTextFields, indexTitleField, indexTagsField, indexLanguage } = flags;
  return openStore(flags.index, {
    ...{ caFile, allowHttpCredentials, timeout, retries },
    ...{ indexTextFields, indexTitleField, indexTagsField, indexLanguage },
    onProblem: reportProblem,
  });
}

export async function withStore(flags: IndexFlags, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await storeFromFlags(flags);
  try {
    await work(store);
  } finally {
    await store.close();
  }
}
