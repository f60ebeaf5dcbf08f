import { OptionError } from "../../support/errors.js";
import type { Address } from "./address.js";

export interface Credentials {
  authorization: string;
  /** Every form in which a server or proxy might repeat them, longest first. */
  secrets: string[];
}

export function credentialsFor(address: Address, allowHttp = false): Credentials | undefined {
  const credentials = fromEnvironment();
  if (credentials && !address.encrypted && !address.loopback && !allowHttp) {
    throw new OptionError(
      `${address.url} has no TLS, so the credentials would travel in the clear; use https, or accept that with --allow-http-credentials`,
    );
  }
  return credentials;
}

function fromEnvironment(): Credentials | undefined {
  const { PHRASERANK_USERNAME: username, PHRASERANK_PASSWORD: password } = process.env;
  const key = process.env.PHRASERANK_API_KEY?.trim();
  if (key) {
    if (username || password) {
      throw new OptionError("set either PHRASERANK_API_KEY, or PHRASERANK_USERNAME and PHRASERANK_PASSWORD, not both");
    }
    if (!/^[\w+/=-]+$/.test(key)) throw new OptionError("PHRASERANK_API_KEY must be the key in its encoded form");
    return { authorization: `ApiKey ${key}`, secrets: [key] };
  }
  if (!username && !password) return undefined;
  if (!username || !password) throw new OptionError("set both PHRASERANK_USERNAME and PHRASERANK_PASSWORD, or neither");
  const encoded = Buffer.from(`${username}:${password}`).toString("base64");
  return {
    authorization: `Basic ${encoded}`,
    secrets: [encoded, password, username].sort((a, b) => b.length - a.length),
  };
}
