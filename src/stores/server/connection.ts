import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { Agent as TlsAgent } from "node:https";
import { text } from "node:stream/consumers";
import { OptionError } from "../../support/errors.js";
import { parseAddress } from "./address.js";
import { type Credentials, credentialsFor } from "./credentials.js";
import type { ServerOptions } from "./options.js";
import { isTransient, ServerError, withRetries } from "./retry.js";

type Method = "GET" | "PUT" | "POST";

/** The engines' error object, in a whole response or in one item of it. */
export interface Failure {
  type?: string;
  reason?: string;
  caused_by?: Failure;
  root_cause?: Failure[];
}

const LONGEST_QUOTE = 400;
const NETWORK_FAULTS = /^E(CONNRESET|CONNREFUSED|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)$/;

/** JSON over HTTP to one index. Redirects are never followed, so credentials reach the given server alone. */
export class Connection {
  readonly url: string;
  readonly #options: ServerOptions;
  readonly #credentials: Credentials | undefined;
  readonly #agent: Agent;
  /** A server that has answered may be restarting; one that never has is more likely a wrong address. */
  #hasAnswered = false;

  constructor(url: string, options: ServerOptions) {
    const address = parseAddress(url);
    if (options.caFile !== undefined && !address.encrypted) {
      throw new OptionError(`a CA file was given, but ${address.url} is not https`);
    }
    this.url = address.url;
    this.#options = options;
    this.#credentials = credentialsFor(address, options.allowHttpCredentials);
    this.#agent = address.encrypted
      ? new TlsAgent({ keepAlive: true, rejectUnauthorized: true, ca: readAuthorities(options.caFile) })
      : new Agent({ keepAlive: true });
  }

  retrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
    return withRetries(attempt, this.#options);
  }

  /** One attempt. `path` follows the index's name; a string body is newline-delimited JSON. */
  async send<Answer>(method: Method, path: string, body?: object | string): Promise<Answer> {
    const { response, content } = await this.#exchange(method, path, body);
    this.#hasAnswered = true;
    const status = response.statusCode ?? 0;
    const answer = parseObject(content);
    if (status < 300 && answer) return answer as Answer;
    const failure = answer?.error;
    throw new ServerError(`${this.url}: ${this.#explain(status, failure)}`, {
      status,
      type: typeof failure === "object" ? failure?.type : undefined,
      transient: isTransient(status),
      retryAfter: Number(response.headers["retry-after"]) || undefined,
    });
  }

  /** The server's words for a failure, on one line and without the credentials. */
  quote(failure: Failure | string | undefined): string {
    const cause = typeof failure === "object" ? (failure?.root_cause?.[0] ?? failure) : { reason: failure };
    let words = [cause?.type, cause?.reason, cause?.caused_by?.reason].filter(Boolean).join(": ");
    for (const secret of this.#credentials?.secrets ?? []) words = words.replaceAll(secret, "***");
    return words.replace(/\p{Cc}+/gu, " ").slice(0, LONGEST_QUOTE) || "no reason given";
  }

  close(): void {
    this.#agent.destroy();
  }

  async #exchange(method: Method, path: string, body?: object | string) {
    const { timeout = 120 } = this.#options;
    const signal = AbortSignal.timeout(Math.ceil(timeout * 1000));
    const headers = {
      accept: "application/json",
      ...(body && { "content-type": typeof body === "string" ? "application/x-ndjson" : "application/json" }),
      ...(this.#credentials && { authorization: this.#credentials.authorization }),
    };
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request(this.url + path, { method, headers, signal, agent: this.#agent }, resolve)
          .on("error", reject)
          .end(typeof body === "object" ? JSON.stringify(body) : body);
      });
      return { response, content: await text(response) };
    } catch (error) {
      // Not retried: the server may still be at work on the request, and could apply it after a later one.
      if (signal.aborted) throw new ServerError(`${this.url}: no answer within ${timeout} s (see --timeout)`);
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new ServerError(`${this.url}: ${explainNetworkFault(code, this.quote(message || code))}`, {
        transient: this.#hasAnswered && NETWORK_FAULTS.test(code),
      });
    }
  }

  #explain(status: number, failure: Failure | string | undefined): string {
    if (status < 300) return "the answer is not JSON; is this OpenSearch or Elasticsearch?";
    if (status < 400) return `the server redirects (HTTP ${status}), which is not followed; give the final address`;
    if (status !== 401) return `HTTP ${status}: ${this.quote(failure)}`;
    return this.#credentials
      ? "the server refused the credentials (HTTP 401)"
      : "the server wants credentials (HTTP 401); set PHRASERANK_USERNAME and PHRASERANK_PASSWORD, or PHRASERANK_API_KEY";
  }
}

function explainNetworkFault(code: string, message: string): string {
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return `the server's certificate is not trusted (${message}); a private CA is given with --ca-file`;
  }
  if (code === "EPROTO") return "the TLS handshake failed; does the server speak plain http?";
  return `the connection failed (${message})`;
}

function readAuthorities(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  try {
    const pem = readFileSync(path, "utf8");
    // TLS itself passes over a file without certificates in silence.
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new OptionError(`${path} is not a readable PEM file of certificates (${(error as Error).message})`);
  }
}

function parseObject(content: string): { error?: Failure | string } | undefined {
  try {
    const value = JSON.parse(content);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
