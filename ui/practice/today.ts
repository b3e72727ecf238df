const DAY_MS = 24 * 60 * 60 * 1000;

/** The player's own date, in days since 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}
