import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../support/errors.js";
import type { ServerOptions } from "./options.js";

const LONGEST_DELAY = 60;

/** What a server said went wrong, or why it could not be asked. */
export class ServerError extends InputError {
  constructor(
    message: string,
    readonly details: {
      status?: number;
      /** The engine's name for the error, such as `index_not_found_exception`. */
      type?: string;
      /** The same request may succeed later. */
      transient?: boolean;
      /** Seconds that the server asked us to wait. */
      retryAfter?: number;
    } = {},
  ) {
    super(message);
  }
}

export function isTransient(status: number): boolean {
  return status === 429 || status >= 500;
}

/** Exponential back-off, with jitter so that clients turned away together do not come back together. */
export async function withRetries<Result>(attempt: () => Promise<Result>, options: ServerOptions): Promise<Result> {
  const { retries = 6, retryDelay = 0.5 } = options;
  for (let retry = 0; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ServerError && error.details.transient) || retries === 0) throw error;
      if (retry === retries) throw new ServerError(`${error.message} (tried ${retry + 1} times)`, error.details);
      const backOff = retryDelay * 2 ** retry * (0.5 + Math.random() / 2);
      await sleep(1000 * Math.min(LONGEST_DELAY, Math.max(backOff, error.details.retryAfter ?? 0)));
    }
  }
}
