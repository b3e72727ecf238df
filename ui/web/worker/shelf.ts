/**
 * Keeps the latest of Yahtzee's large tables in the browser's cache, so that a later visit need not
 * solve it again. Where that cache is refused, full or cleared, the table is simply solved.
 */
const CACHE = "hotseat-tables";
const ADDRESS = "solved-table";
const LABEL = "Table-Label";

let kept: { label: string | null; file: Blob } | undefined;

/**
 * This script's address changes with the solvers. The browser is named because an old one may have
 * computed wrongly.
 */
function labelOf(name: string): string {
  return encodeURIComponent(JSON.stringify([import.meta.url, navigator.userAgent, name]));
}

/** Rust cannot wait, so the file is looked up before it starts. It is read only if Rust asks for it. */
export async function openShelf(): Promise<void> {
  try {
    const found = await caches.match(ADDRESS, { cacheName: CACHE });
    kept = found && { label: found.headers.get(LABEL), file: await found.blob() };
  } catch {
    kept = undefined;
  }
}

export function findTable(name: string): Float32Array | undefined {
  if (kept?.label !== labelOf(name)) return undefined;
  try {
    return new Float32Array(new FileReaderSync().readAsArrayBuffer(kept.file));
  } catch {
    return undefined;
  }
}

export function keepTable(name: string, table: Float32Array<ArrayBuffer>): void {
  // A response copies its bytes at once, so Rust may go on to reuse them.
  const response = new Response(table, { headers: { [LABEL]: labelOf(name) } });
  const store = async (): Promise<void> => (await caches.open(CACHE)).put(ADDRESS, response);
  store().catch(() => {});
}
