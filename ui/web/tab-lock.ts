/**
 * Which tab's turn it is to have the saved games. The lock only settles whom to tell what: the
 * files themselves can be open in one tab only, whatever happens here.
 */

const NAME = "hotseat";
/** After a reload, the page that is going away may hold the lock for a moment yet. */
const PATIENCE_MS = 1200;

/**
 * Resolves with false if another tab has the lock, unless `steal` is set. `lost` is called if
 * another tab steals it later. Where a browser allows no locks, it allows no files either, so there
 * is nothing to guard and the answer is true.
 */
export function takeLock(steal: boolean, lost: () => void): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  const options = steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) };
  return new Promise((resolve) => {
    let held = false;
    const holdForEver = (): Promise<never> => {
      held = true;
      resolve(true);
      return new Promise(() => {});
    };
    navigator.locks.request(NAME, options, holdForEver).catch((error: Error) => {
      if (held) lost();
      else resolve(error.name === "SecurityError");
    });
  });
}
