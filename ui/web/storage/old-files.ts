/**
 * The files of the first release, which kept them in the browser's private file system. Each has a
 * random name there, and begins with a header that holds its own.
 */
import { BLOCK_BYTES, type Blocks, keyOf } from "../worker/blocks";

const FOLDER = "hotseat";
const [NAME_BYTES, HEADER_BYTES] = [512, 4096];

/** Resolves with none if there are none, or if a tab of that release has them open. */
export async function readOldFiles(): Promise<Blocks> {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER);
    const blocks: Blocks = new Map();
    for await (const handle of (await folder.getDirectoryHandle(".opaque")).values()) {
      if (handle.kind !== "file") continue;
      const bytes = new Uint8Array(await (await handle.getFile()).arrayBuffer());
      const [name] = new TextDecoder().decode(bytes.subarray(0, NAME_BYTES)).split("\0");
      for (let at = HEADER_BYTES, index = 0; name && at < bytes.length; at += BLOCK_BYTES) {
        blocks.set(keyOf(name, index++), bytes.slice(at, at + BLOCK_BYTES));
      }
    }
    return blocks;
  } catch {
    return new Map();
  }
}

/** If this fails they are merged again at the next visit, which adds nothing twice. */
export async function removeOldFiles(): Promise<void> {
  const root = await navigator.storage.getDirectory();
  await root.removeEntry(FOLDER, { recursive: true }).catch(() => {});
}
