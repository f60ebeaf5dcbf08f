import { callback, flag, numberBetween, type Rules, string, strings, wholeNumber } from "../../support/rules.js";

/** Credentials are no option: they come from PHRASERANK_USERNAME and PHRASERANK_PASSWORD, or PHRASERANK_API_KEY. */
export interface ServerOptions {
  /** A PEM file of the certificate authorities to trust in place of the public ones. */
  caFile?: string;
  /** Lets credentials travel to another machine without TLS. */
  allowHttpCredentials?: boolean;
  /** Seconds to wait for one answer. Default 120. */
  timeout?: number;
  /** How often to try again when the server is overloaded or out of reach. Default 6. */
  retries?: number;
  /** Seconds before the first retry, at most; it doubles with each one. Default 0.5. */
  retryDelay?: number;
  /** For an index that another program built: its fields of running text. */
  indexTextFields?: string[];
  /** For an index that another program built: its title field. */
  indexTitleField?: string;
  /** For an index that another program built: its keyword field of tags. */
  indexTagsField?: string;
  /** For an index that another program built: the language of its documents. Default "en". */
  indexLanguage?: string;
  /** Hears of each document that the server refuses. Without it, the first is thrown as an InputError. */
  onProblem?(problem: { place: string; cause: string }): void;
}

export const serverRules: Rules<ServerOptions> = {
  caFile: string,
  allowHttpCredentials: flag,
  timeout: numberBetween(0.001, 86_400),
  retries: wholeNumber(0, 100),
  retryDelay: numberBetween(0, 60),
  indexTextFields: strings,
  indexTitleField: string,
  indexTagsField: string,
  indexLanguage: string,
  onProblem: callback,
};
