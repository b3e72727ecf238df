/** SQLite's files as the browser stores them: cut into blocks, so that a move rewrites only a few. */

export const BLOCK_BYTES = 16_384;

/** By a key such as `hotseat-1.db:0`. All but the last block of a file are full. */
export type Blocks = Map<string, Uint8Array>;

/** The blocks that have been written, and as null those that have been removed. */
export type Changes = Map<string, Uint8Array | null>;

export function keyOf(file: string, index: number): string {
  return `${file}:${index}`;
}

export function placeOf(key: string): { file: string; index: number } {
  const colon = key.lastIndexOf(":");
  return { file: key.slice(0, colon), index: Number(key.slice(colon + 1)) };
}

export function withChanges(blocks: Blocks, changes: Changes): Blocks {
  const changed = new Map(blocks);
  for (const [key, block] of changes) {
    if (block) changed.set(key, block);
    else changed.delete(key);
  }
  return changed;
}
