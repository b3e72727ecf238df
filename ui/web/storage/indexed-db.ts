/**
 * The blocks in IndexedDB. They have a version that changes with each write, and a write names the
 * version that it builds on. So a tab that has fallen behind cannot mix its blocks with another's.
 */
import { type IDBPDatabase, openDB } from "idb";
import type { Blocks, Changes } from "../worker/blocks";

/** Never change these: the players' games are in there. */
const [DATABASE, STORE, VERSION_KEY] = ["hotseat", "blocks", "version"];

/** It is null while nothing is stored. */
export type Version = string | null;

let connection: IDBPDatabase | undefined;

/** A browser may close a connection at any time, as iOS does under a sleeping app. */
async function connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const isOld = connection !== undefined;
  try {
    connection ??= await openDB(DATABASE, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: disconnect,
    });
    return await work(connection);
  } catch (thrown) {
    disconnect();
    if (isOld) return connected(work);
    throw thrown;
  }
}

export function disconnect(): void {
  connection?.close();
  connection = undefined;
}

export function readVersion(): Promise<Version> {
  return connected(async (database) => (await database.get(STORE, VERSION_KEY)) ?? null);
}

export function read(): Promise<{ version: Version; blocks: Blocks }> {
  return connected(async (database) => {
    const { store, done } = database.transaction(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    const stored = new Map(keys.map((key, index) => [String(key), values[index]]));
    const version = stored.get(VERSION_KEY) ?? null;
    stored.delete(VERSION_KEY);
    return { version, blocks: stored };
  });
}

/**
 * Writes all of the changes or none, and resolves once they are on the disk. It writes none unless
 * `base` is the stored version. Either way, it returns the version that is stored now.
 */
export function write(
  base: Version,
  changes: Changes,
): Promise<{ isWritten: boolean; version: Version }> {
  return connected(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
    const put = async (): Promise<{ isWritten: boolean; version: Version }> => {
      const found: Version = (await store.get(VERSION_KEY)) ?? null;
      if (found !== base) return { isWritten: false, version: found };
      const version = crypto.getRandomValues(new Uint32Array(2)).join("-");
      const writes = [...changes].map(([key, it]) => (it ? store.put(it, key) : store.delete(key)));
      await Promise.all([...writes, store.put(version, VERSION_KEY)]);
      return { isWritten: true, version };
    };
    return (await Promise.all([put(), done]))[0];
  });
}
