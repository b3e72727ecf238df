/** SQLite's files, in memory. It notes which blocks change, for the page to store. */
import { BLOCK_BYTES, type Blocks, type Changes, keyOf, placeOf } from "./blocks";

export class Disk {
  private blocks: Blocks = new Map();
  private readonly sizes = new Map<string, number>();
  private readonly changed = new Set<string>();

  /** Replaces all the files. */
  load(blocks: Blocks): void {
    this.blocks = blocks;
    this.sizes.clear();
    this.changed.clear();
    for (const [key, { length }] of blocks) {
      const { file, index } = placeOf(key);
      this.sizes.set(file, Math.max(this.size(file), index * BLOCK_BYTES + length));
    }
  }

  everything(): Blocks {
    return this.blocks;
  }

  /** Returns what has changed since the last call. */
  takeChanges(): Changes {
    const changes: Changes = new Map();
    for (const key of this.changed) changes.set(key, this.blocks.get(key) ?? null);
    this.changed.clear();
    return changes;
  }

  names(): string[] {
    return [...this.sizes.keys()];
  }

  size(file: string): number {
    return this.sizes.get(file) ?? 0;
  }

  /** Returns how many bytes the file had to give. */
  read(file: string, offset: number, into: Uint8Array): number {
    const length = Math.max(Math.min(into.length, this.size(file) - offset), 0);
    for (const [, part, at] of this.parts(file, offset, length)) into.set(part, at);
    return length;
  }

  write(file: string, offset: number, bytes: Uint8Array): void {
    if (offset + bytes.length > this.size(file)) this.resize(file, offset + bytes.length);
    for (const [key, part, at] of this.parts(file, offset, bytes.length)) {
      part.set(bytes.subarray(at, at + part.length));
      this.changed.add(key);
    }
  }

  /** A file grows by zeros, and one of no size is gone. */
  resize(file: string, size: number): void {
    const [from, to] = [Math.min(size, this.size(file)), Math.max(size, this.size(file))];
    for (let index = Math.floor(from / BLOCK_BYTES); index * BLOCK_BYTES < to; index++) {
      const key = keyOf(file, index);
      const length = Math.min(size - index * BLOCK_BYTES, BLOCK_BYTES);
      const old = this.blocks.get(key)?.subarray(0, length) ?? [];
      this.blocks.delete(key);
      this.changed.add(key);
      if (length <= 0) continue;
      const block = new Uint8Array(length);
      block.set(old);
      this.blocks.set(key, block);
    }
    if (size > 0) this.sizes.set(file, size);
    else this.sizes.delete(file);
  }

  /** Each block that a stretch of a file touches: its key, that part of it, and the bytes before. */
  private *parts(
    file: string,
    offset: number,
    length: number,
  ): Generator<[string, Uint8Array, number]> {
    for (let at = 0; at < length; ) {
      const key = keyOf(file, Math.floor((offset + at) / BLOCK_BYTES));
      const start = (offset + at) % BLOCK_BYTES;
      const end = Math.min(start + length - at, BLOCK_BYTES);
      // A block that the browser has lost reads as zeros, and SQLite then finds the file damaged.
      yield [key, (this.blocks.get(key) ?? new Uint8Array(end)).subarray(start, end), at];
      at += end - start;
    }
  }
}
