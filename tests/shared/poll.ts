import { setTimeout as pause } from "node:timers/promises";

export interface Patience {
  /** Milliseconds until the wait fails. On a busy machine, solving Yatzy in a browser can take 20 s. */
  timeout?: number;
  /** Milliseconds between two attempts. */
  interval?: number;
  /** Returns true for an error that means "not yet". Any other error ends the wait. */
  passing?: (error: unknown) => boolean;
}

/** Calls `look` until it returns something but `false`, `null` or `undefined`, and returns that. */
export async function poll<T>(
  description: string,
  look: () => T | false | null | undefined | Promise<T | false | null | undefined>,
  { timeout = 60_000, interval = 10, passing }: Patience = {},
): Promise<T> {
  const deadline = performance.now() + timeout;
  let cause: unknown;
  do {
    try {
      const found = await look();
      if (found !== false && found !== null && found !== undefined) return found;
      cause = undefined;
    } catch (error) {
      if (!passing?.(error)) throw error;
      cause = error;
    }
    await pause(interval);
  } while (performance.now() < deadline);
  const why = cause === undefined ? "" : ` (${cause})`;
  throw new Error(`Waited ${timeout / 1000} s in vain for ${description}${why}`, { cause });
}
