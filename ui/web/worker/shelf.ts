/**
 * Keeps the latest of Yahtzee's large tables in the browser's cache, so that a later visit need not
 * solve it again. Where that cache is refused, full or cleared, the table is simply solved.
 */
const CACHE = "hotseat-tables";
const ADDRESS = "solved-table";
const LABEL = "Table-Label";

let kept: { label: string | null; table: Float32Array } | undefined;

/**
 * This script's address changes with the solvers. The browser is named because an old one may have
 * computed wrongly.
 */
function labelOf(name: string): string {
  return encodeURIComponent(JSON.stringify([import.meta.url, navigator.userAgent, name]));
}

/** Rust cannot wait, so the table is read before it starts. */
export async function openShelf(): Promise<void> {
  try {
    const found = await caches.match(ADDRESS, { cacheName: CACHE });
    if (!found) return;
    kept = { label: found.headers.get(LABEL), table: new Float32Array(await found.arrayBuffer()) };
  } catch {
    kept = undefined;
  }
}

export function findTable(name: string): Float32Array | undefined {
  return kept?.label === labelOf(name) ? kept.table : undefined;
}

export function keepTable(name: string, table: Float32Array<ArrayBuffer>): void {
  // A response copies its bytes at once, so Rust may go on to reuse them.
  const response = new Response(table, { headers: { [LABEL]: labelOf(name) } });
  const store = async (): Promise<void> => (await caches.open(CACHE)).put(ADDRESS, response);
  store().catch(() => {});
}
