/**
 * The blocks in IndexedDB. They have a version that changes with each write, and a write names the
 * version that it builds on. So a tab that has fallen behind cannot mix its blocks with another's.
 */
import type { Blocks, Changes } from "../worker/blocks";

/** Never change these: the players' games are in there. */
const [DATABASE, STORE, VERSION_KEY] = ["hotseat", "blocks", "version"];

/** It is null while nothing is stored. */
export type Version = string | null;

let connection: IDBDatabase | undefined;
/** After a failure, the empty frame whose IndexedDB stands in for the page's. */
let frame: HTMLIFrameElement | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = (frame?.contentWindow ?? window).indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return Object.assign(await resultOf(request), { onversionchange: disconnect });
}

export function disconnect(): void {
  connection?.close();
  connection = undefined;
}

/**
 * Once WebKit's storage process has ended, as it may under a sleeping app on iOS, a document can
 * never reach IndexedDB again. A new document can. Libraries for IndexedDB refuse another
 * document's objects, which is why we use none.
 */
function useNewDocument(): void {
  disconnect();
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { hidden: true });
  document.body.append(frame);
}

/** Does `work` in one transaction, and resolves once that is on the disk. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const attempt = async (): Promise<T> => {
    connection ??= await connect();
    const transaction = connection.transaction(STORE, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(STORE)), done]))[0];
  };
  return attempt().catch((thrown) => {
    if (thrown?.name === "QuotaExceededError") throw thrown;
    useNewDocument();
    return attempt();
  });
}

async function versionIn(store: IDBObjectStore): Promise<Version> {
  return (await resultOf(store.get(VERSION_KEY))) ?? null;
}

export function readVersion(): Promise<Version> {
  return transact("readonly", versionIn);
}

export function read(): Promise<{ version: Version; blocks: Blocks }> {
  return transact("readonly", async (store) => {
    const [keys, values] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf(store.getAll()),
    ]);
    const stored = new Map(keys.map((key, index) => [String(key), values[index]]));
    const version = stored.get(VERSION_KEY) ?? null;
    stored.delete(VERSION_KEY);
    return { version, blocks: stored };
  });
}

/**
 * Writes all of the changes or none. It writes none unless `base` is the stored version. Either way,
 * it returns the version that is stored now.
 */
export function write(
  base: Version,
  changes: Changes,
): Promise<{ isWritten: boolean; version: Version }> {
  return transact("readwrite", async (store) => {
    const found = await versionIn(store);
    if (found !== base) return { isWritten: false, version: found };
    const version = crypto.getRandomValues(new Uint32Array(2)).join("-");
    for (const [key, block] of changes) {
      if (block) store.put(block, key);
      else store.delete(key);
    }
    store.put(version, VERSION_KEY);
    return { isWritten: true, version };
  });
}
