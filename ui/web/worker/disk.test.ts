import { expect, test } from "vitest";
import { BLOCK_BYTES, withChanges } from "./blocks";
import { Disk } from "./disk";

test("after any writes and cuts, the stored changes give back the file", () => {
  let [seed, file, stored] = [1, Buffer.alloc(0), new Map()];
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const resized = (size) => Buffer.concat([file], size);
  const disk = new Disk();
  for (let step = 0; step < 300; step++) {
    const offset = random(3) === 0 ? random(4) * BLOCK_BYTES : random(3 * BLOCK_BYTES);
    if (random(4) === 0) {
      disk.resize("a:b", offset);
      file = Buffer.from(resized(offset));
    } else {
      const bytes = Buffer.alloc(1 + random(2 * BLOCK_BYTES), step);
      disk.write("a:b", offset, bytes);
      file = resized(Math.max(file.length, offset + bytes.length));
      file.set(bytes, offset);
    }
    stored = withChanges(stored, structuredClone(disk.takeChanges()));

    const [reloaded, read] = [new Disk(), Buffer.alloc(file.length + 9)];
    reloaded.load(stored);
    expect(read.subarray(0, reloaded.read("a:b", 0, read)).equals(file), `step ${step}`).toBe(true);
  }
});
