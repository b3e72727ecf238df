const DAY_MS = 24 * 60 * 60 * 1000;

/** The player's own date, in days since 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** Noon of a day that `today` has counted, in Unix milliseconds, for showing its date. */
export function noonOf(day: number): number {
  return new Date(1970, 0, 1 + day, 12).getTime();
}

/** How often the date is looked at. A timer set for midnight would not run while the device sleeps. */
const LOOK_MS = 30_000;

/** Calls `listener` whenever a new day has begun. Returns a function that stops that. */
export function onNewDay(listener: () => void): () => void {
  let day = today();
  const look = (): void => {
    if (day === today()) return;
    day = today();
    listener();
  };
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
    removeEventListener("focus", look);
  };
}
