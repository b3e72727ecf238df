import { setTimeout as pause } from "node:timers/promises";

/** On a busy machine, solving Yatzy in a browser can take 20 s. */
export const PATIENCE_MS = 60_000;

export interface Patience {
  /** Milliseconds until the wait fails. */
  timeout?: number;
  /** Milliseconds between two attempts. By default they grow, so that a long wait costs little. */
  interval?: number;
  /** Returns true for an error that means "not yet". Any other error ends the wait. */
  passing?: (error: unknown) => boolean;
}

/** Calls `look` until it returns something but `false`, `null` or `undefined`, and returns that. */
export async function poll<T>(
  description: string | (() => string),
  look: () => T | false | null | undefined | Promise<T | false | null | undefined>,
  { timeout = PATIENCE_MS, interval, passing }: Patience = {},
): Promise<T> {
  const start = performance.now();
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
    await pause(interval ?? Math.min(5 + (performance.now() - start) / 5, 100));
  } while (performance.now() < start + timeout);
  const awaited = typeof description === "string" ? description : description();
  const why = cause === undefined ? "" : ` (${cause})`;
  throw new Error(`Waited ${timeout / 1000} s in vain for ${awaited}${why}`, { cause });
}
