import { unescape as unescapePath } from "node:querystring";
import { OptionError } from "../../support/errors.js";

export interface Address {
  /** The index's URL, without a closing slash. A path before the index's name is kept, for servers behind a proxy. */
  url: string;
  encrypted: boolean;
  loopback: boolean;
}

const EXAMPLE = "https://host:9200/name";

/** The engines' rule for names. It also keeps out lists, wildcards and `_all`, which would reach other indexes. */
const INDEX_NAME = /^(?![-_+])[^\p{Lu}\s\\/*?"<>|,#:]+$/u;

/** No message repeats the text given: it may hold a password. */
export function parseAddress(text: string): Address {
  if (text.includes("@")) {
    throw new OptionError(
      "the index URL must not hold credentials; set PHRASERANK_USERNAME and PHRASERANK_PASSWORD, or PHRASERANK_API_KEY",
    );
  }
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol) || url.search || url.hash) {
    throw new OptionError(`the index URL must look like ${EXAMPLE}, with nothing after the name`);
  }
  const path = url.pathname.replace(/\/$/, "");
  const name = unescapePath(path.slice(path.lastIndexOf("/") + 1));
  if (!INDEX_NAME.test(name)) {
    throw new OptionError(
      `the index URL must end in the name of one index, as in ${EXAMPLE}: lower case, not starting with _ - or +, and without spaces or \\ / * ? " < > | , # :`,
    );
  }
  return {
    url: url.origin + path,
    encrypted: url.protocol === "https:",
    loopback: /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname),
  };
}
